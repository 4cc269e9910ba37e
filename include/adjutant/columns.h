/*
 * Fitting columns to a width, for a table whose headings, cursor or clicks need to know where each
 * column is. A table that only has to line up can leave that to view_layout.
 *
 * Add the columns, fit them, and then make each line of a view from left to right with column_put.
 */
#pragma once

#include "adjutant/view.h"

enum { MOST_COLUMNS = 16 };

enum column_sizing {
	COLUMN_FIXED,
	COLUMN_GIVES_WAY,  /* it narrows if the columns do not all fit */
	COLUMN_TAKES_REST, /* such columns share whatever room the others leave */
};

struct screen_column {
	const char *heading; /* or NULL */
	int gap;	     /* the blank space to its left */
	int width;
	int most; /* a limit to its width, or 0 */
	enum column_sizing sizing;
	bool aligns_right;
	int x; /* where it begins in a line, which columns_fit sets */
};

/* A zeroed one has no columns. */
struct column_layout {
	struct screen_column items[MOST_COLUMNS];
	int count;
};

struct screen_column *columns_add(struct column_layout *columns, struct screen_column column);

/* Makes a column wide enough for the text. */
void column_widen(struct screen_column *column, const char *text);

/* The width of all the columns and their gaps, as they stand. */
int columns_width(const struct column_layout *columns);
void columns_fit(struct column_layout *columns, int width);

/* Where something of this width begins in the column. */
int column_start(const struct screen_column *column, int width);
/* Pads the view's last line up to where something of this width goes in the column. */
void column_begin(const struct screen_column *column, struct view *lines, int width);

/* Adds text to the last line, in the column. Words are clipped to it, but a number never is. */
void column_put(const struct screen_column *column, struct view *lines, enum tone tone,
		const char *text);

/* Adds text to the last line, ending it with "…" if it is wider than `width`. */
void add_clipped(struct view *lines, enum tone tone, const char *text, int width);
