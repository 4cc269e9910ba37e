/* The costs and ratings of all that is in one force's list, as a grid to fill in from the book. */
#pragma once

#include "adjutant/figures.h"
#include "adjutant/plan.h"

enum rating_source {
	RATING_NOT_TAKEN, /* this piece has no such rating */
	RATING_UNKNOWN,
	RATING_UNCHECKED,    /* the other edition's price */
	RATING_FROM_EDITION, /* this edition's price, which the book may replace */
	RATING_FROM_LIST,
	RATING_FROM_BOOK,
};

struct rating_row {
	char name[NAME_SIZE];
	bool is_support;
	bool is_whole_list; /* it has the list's own rating, in the first column */
	struct rating_cell {
		enum rating_source source;
		int value;
	} cells[MOST_RATING_FIELDS];
};

/* Any rating of the list itself comes first, and then the supports. Numbered copies of a piece
 * share a row. A zeroed grid is empty. */
struct list_ratings {
	struct rating_fields columns;
	struct rating_row *rows;
	int count;
	int capacity;
};

/* Fills the grid afresh. */
void list_ratings_gather(const struct plan *plan, int force, struct list_ratings *grid);
void list_ratings_free(struct list_ratings *grid);

/* EDITION_MISSING if any price is not known, or else EDITION_UNCHECKED if any is only offered. */
enum edition list_ratings_standing(const struct list_ratings *grid);

/* Puts a number in the players' book, or with "" takes it out. */
bool list_ratings_put(struct plan *plan, int force, const struct rating_row *row, int column,
		      const char *text);
