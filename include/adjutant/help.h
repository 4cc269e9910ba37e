/* Help on a game: its rules in our own words, the tables in force, and its commands. */
#pragma once

#include "adjutant/game.h"

struct article {
	char *title;
	const char *section; /* "Rules", "In force" or "Commands", or the front end's own */
	struct view body;
	struct view table; /* shown below the body, with columns of its own */
};

/* A zeroed list is empty. */
struct articles {
	struct article *items;
	int count;
	int capacity;
};

struct article *articles_add(struct articles *articles, const char *section, const char *title);

/* Adds every article that the game has. */
void help_gather(const struct game *game, struct articles *articles);

/* How well an article answers a search: 0 unless it has every word, and more for its title. */
int help_score(const struct article *article, const char *search);

/* Adds the article's body, still to be wrapped, and its table, laid out to the view's width. */
void help_show(const struct article *article, struct view *view);
void articles_free(struct articles *articles);
