/* Edits to a plan's house rules. Each commits, or says why not. */
#pragma once

#include "plan.h"

/* The rows of a table or setting. One that is only on offer has a `count` of -1. */
struct house_rows {
	struct rule items[RULEBOOK_MAX_OPEN_WORDS];
	int count;
};

/* The rows point into the plan's set-up, so they last until the next commit. */
void house_list_rows(const struct plan *plan, const struct rule_spec *spec,
		     struct house_rows *rows);

/* How many values a row of this table or setting has; RULE_WORDS count as one. */
int house_columns(const struct rule_spec *spec);

/* A row's name as players read it: "team wiped out", "belt LMG". */
struct phrase house_row_label(const struct rule *rule);

/* A value as players read it. All of a row's words are one value. */
struct phrase house_value(const struct rule *rule, int column);

/* First edition if any of its rows is; otherwise house if any is. */
enum edition house_edition(const struct plan *plan, const struct rule_spec *spec);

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

/* The plan's house rules as a file of their own, with only what differs from their base. */
struct node *house_file(const struct plan *plan, const char *title);

/* Gives an army's tree the figures of each weapon that it uses and the game itself lacks. */
void house_add_army_rows(const struct plan *plan, int side, struct node *army);
