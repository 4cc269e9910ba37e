/* Writing and reading one entry of a save. history.h gives its syntax. */
#pragma once

#include "history.h"

void entry_write_words(struct journal *journal, const char *kind, const char *first,
		       const char *second, const char *third);
/* Adds an item that has one word to it. */
void entry_write_item(struct journal *journal, const char *kind, const char *word);
/* Adds the words that begin an entry, up to its log and its dice. */
void entry_write(struct journal *journal, uint64_t draws, const char *command,
		 const struct outcome *outcome);
/* Adds what later commands need in order to reach back to a step, which led to this game. */
void entry_write_links(struct journal *journal, const struct game *game,
		       const struct outcome *outcome);
/* Adds the words of an aside that tells a side, and nobody else, that this entry is cancelled. */
void entry_write_cancelling(struct journal *journal, const struct session *session, uint64_t draws,
			    int number);
/* Adds the signature, if it is a phone's. */
void entry_sign(struct journal *journal, struct signature signature);

/* Reads an entry, whether it stands or not. */
void entry_read(const struct session *session, enum viewer viewer, int number, struct entry *entry);
/* What a step or a revision did, in a couple of lines at most, for undo to quote. */
struct phrase entry_summary(const struct session *session, int number);
/* The same in one sentence, which is enough to know it by. */
struct phrase entry_gist(const struct session *session, int number);
