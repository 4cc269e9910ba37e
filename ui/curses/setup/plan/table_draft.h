/* A result table while it is being typed. Every total of its dice always has a row. */
#pragma once

#include "plan.h"

enum draft_column { DRAFT_TOTALS, DRAFT_DOES, DRAFT_SAYS, DRAFT_COLUMNS };

/* Above the rows, which count from 0. */
enum { DRAFT_TITLE = -2, DRAFT_DICE = -1 };

struct table_draft {
	struct plan *plan;
	bool is_new; /* its name follows its title */
	/* It may have rows that its dice cannot give, if they were typed for other dice. */
	struct result_table table;
};

/* Begins with a copy of the table, or with NULL an empty one for a D6. */
void table_draft_begin(struct table_draft *draft, struct plan *plan,
		       const struct result_table *table);
void table_draft_free(struct table_draft *draft);

struct phrase table_draft_text(const struct table_draft *draft, int row, enum draft_column column);

/* Changes a cell, or says why not. Rows may come and go, so `row` follows the one that changed. */
bool table_draft_put(struct table_draft *draft, int *row, enum draft_column column,
		     const char *text, struct phrase *error);

/* Makes a row do and say the same as the row above it. */
void table_draft_repeat(struct table_draft *draft, int row);

bool table_draft_row_fits(const struct table_draft *draft, int row);

/* Puts the table in the house rules, with neighbours that are alike as one row. If it is refused,
 * `row` may be moved to the fault. */
bool table_draft_keep(struct table_draft *draft, int *row);
