/*
 * Reading and changing the tables and settings of a plan's rules. Each change goes into the
 * players' book, and can be undone. One that is refused changes nothing, and the plan's message
 * says why.
 */
#pragma once

#include "adjutant/plan.h"

/* The rows of a table or setting. A row that has no figures yet has a `count` of -1. */
struct house_rows {
	struct rule items[RULEBOOK_MAX_OPEN_WORDS];
	int count;
};

/* The rows point into the plan's set-up, so they last until the next change. */
void house_list_rows(const struct plan *plan, const struct rule_spec *spec,
		     struct house_rows *rows);

/* Whether a setting is one word, chosen from a few. */
bool house_is_choice(const struct rule_spec *spec);

/* The word that rule_word_label gives this label; or else the label itself. */
const char *house_word_for(const struct rule_spec *spec, const char *label);

/* The labels of some words, which end with NULL, with commas between. */
struct phrase house_words_phrase(const struct rule_spec *spec, const char *const *words);

/* A value as players read it. All of a row's words are one value. */
struct phrase house_value(const struct rule *rule, int column);

/* Whether the figures are first edition, or unchecked. */
bool house_needs_confirming(enum edition edition);

/* That of its rows which most needs the players' attention. */
enum edition house_edition(const struct plan *plan, const struct rule_spec *spec);

/* Changes one value. For RULE_WORDS, the text has all the words. */
bool house_put(struct plan *plan, const struct rule *rule, int column, const char *text);
/* Only reads the number or the dice into a copy of a row, or refuses them. */
bool house_read_value(struct plan *plan, struct rule *rule, int column, const char *text);

/* Adds a row of the lowest values to a table that is ROWS_ADD_OPEN_WORDS. */
bool house_add_row(struct plan *plan, const struct rule_spec *spec, const char *name);

/* Adds a result table, or replaces the one of that name. */
bool house_put_table(struct plan *plan, const struct result_table *table);

/* These take first-edition or unchecked figures as the players' own. A `row` of NULL is every row.
 */
bool house_confirm(struct plan *plan, const struct rule_spec *spec, const char *row);
bool house_confirm_table(struct plan *plan, const struct result_table *table);

/* These put back what is built in, or delete what the house rules added. */
bool house_restore(struct plan *plan, const struct rule_spec *spec, const char *row);
bool house_restore_table(struct plan *plan, const struct result_table *table);

/* The book and any house rules as one file's tree, with only what differs from their base. The
 * caller frees it. */
struct node *house_file_to_save(const struct plan *plan, const char *title);

enum draft_column { DRAFT_TOTALS, DRAFT_DOES, DRAFT_SAYS, DRAFT_COLUMNS };

/* Above the rows, which count from 0. */
enum { DRAFT_TITLE = -2, DRAFT_DICE = -1 };

/* A result table while it is being typed. Every total of its dice always has a row. */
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

/* Adds a list of the effects that the last item of a row's text could be the beginning of. */
void effects_offer(const struct rulebook *book, const char *text, struct buffer *list);
