/* The costs and ratings of all that is in one force's list, as a grid to fill in from the book. */
#pragma once

#include "adjutant/figures.h"
#include "adjutant/plan.h"

enum rating_source {
	RATING_NOT_TAKEN, /* this piece has no such rating */
	RATING_UNKNOWN,
	RATING_FROM_LIST,
	RATING_FROM_BOOK,
};

struct rating_row {
	char name[NAME_SIZE];
	bool is_support;
	struct rating_cell {
		enum rating_source source;
		int value;
	} cells[MOST_RATING_FIELDS];
};

/* The supports come first. Numbered copies of a piece share a row. A zeroed grid is empty. */
struct list_ratings {
	struct rating_fields columns;
	struct rating_row *rows;
	int count;
	int capacity;
};

/* Fills the grid afresh. */
void list_ratings_gather(const struct plan *plan, int force, struct list_ratings *grid);
void list_ratings_free(struct list_ratings *grid);

/* Whether any support has no cost. */
bool list_ratings_lack_costs(const struct list_ratings *grid);

/* Puts a number in the players' book, or with "" takes it out. */
bool list_ratings_put(struct plan *plan, int force, const struct rating_row *row, int column,
		      const char *text);
