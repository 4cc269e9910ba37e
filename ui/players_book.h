/*
 * The players' book: a house-rules file in the data folder for each edition. New games on a screen
 * or on phones start from it, and whatever is looked up in them goes back into it.
 */
#pragma once

#include "adjutant/document.h"
#include "adjutant/session.h"

/* `edition` is the name of a built-in rules file. */
void players_book_path(const char *edition, struct buffer *path);
bool players_book_is(const char *path);

/* Every book that there is, as load_scenario_with_books takes them. The caller frees the tree. */
struct node *players_books_read(void);

/*
 * Makes in the file the changes that turn `kept` into `wanted`, and notes in `kept` those that were
 * made. Whatever somebody else has put in the file stays. Returns what went wrong, or "".
 */
struct phrase players_book_update(const char *edition, struct node *kept,
				  const struct node *wanted);

/* From now on the book follows what this game looks up, through undo and revisions too. */
void players_book_follow(struct session *session);
