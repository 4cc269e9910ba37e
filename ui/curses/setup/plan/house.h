/* Edits to a plan's house rules. Each commits, or says why not. */
#pragma once

#include "house_rows.h"

/* Changes one value. For RULE_WORDS, the text has all the words. */
bool house_put(struct plan *plan, const struct rule *rule, int column, const char *text);

/* Adds a row of the lowest values to a table that is ROWS_ADD_OPEN_WORDS. */
bool house_add_row(struct plan *plan, const struct rule_spec *spec, const char *name);

/* Adds a result table, or replaces the one of that name. */
bool house_put_table(struct plan *plan, const struct result_table *table);

/* These take first-edition figures as the players' own. A `row` of NULL is every row. */
bool house_confirm(struct plan *plan, const struct rule_spec *spec, const char *row);
bool house_confirm_table(struct plan *plan, const struct result_table *table);

/* These put back what is built in, or delete what the house rules added. */
bool house_restore(struct plan *plan, const struct rule_spec *spec, const char *row);
bool house_restore_table(struct plan *plan, const struct result_table *table);
