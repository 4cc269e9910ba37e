/* A result table while it is being typed. Every total of its dice always has a row. */
#pragma once

#include "plan.h"

enum sheet_column { SHEET_TOTALS, SHEET_DOES, SHEET_SAYS, SHEET_COLUMNS };

/* Above the rows, which count from 0. */
enum { SHEET_TITLE = -2, SHEET_DICE = -1 };

struct sheet {
	struct plan *plan;
	bool is_new; /* its name follows its title */
	/* It may have rows that its dice cannot give, if they were typed for other dice. */
	struct result_table table;
};

/* Begins with a copy of the table, or with NULL an empty one for a D6. */
void sheet_begin(struct sheet *sheet, struct plan *plan, const struct result_table *table);
void sheet_free(struct sheet *sheet);

struct phrase sheet_text(const struct sheet *sheet, int row, enum sheet_column column);

/* Changes a cell, or says why not. Rows may come and go, so `row` follows the one that changed. */
bool sheet_put(struct sheet *sheet, int *row, enum sheet_column column, const char *text,
	       struct phrase *error);

/* Makes a row do and say the same as the row above it. */
void sheet_repeat(struct sheet *sheet, int row);

bool sheet_row_fits(const struct sheet *sheet, int row);

/* Puts the table in the house rules, with neighbours that are alike as one row. If it is refused,
 * `row` may be moved to the fault. */
bool sheet_keep(struct sheet *sheet, int *row);
