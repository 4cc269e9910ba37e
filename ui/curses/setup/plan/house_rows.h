/* The tables and settings of a plan's rules, as players read them. */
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

/* Whether a setting is one word, chosen from a few. */
bool house_is_choice(const struct rule_spec *spec);

/* A word of a table or setting as players read it; and the reverse, or else the label itself. */
struct phrase house_word_label(const struct rule_spec *spec, const char *text);
const char *house_word_for(const struct rule_spec *spec, const char *label);

/* The labels of some words, which end with NULL, with commas between. */
struct phrase house_words_phrase(const struct rule_spec *spec, const char *const *words);

/* A row's name as players read it: "team wiped out", "belt LMG". */
struct phrase house_row_label(const struct rule *rule);

/* A value as players read it. All of a row's words are one value. */
struct phrase house_value(const struct rule *rule, int column);

/* First edition if any of its rows is; otherwise house if any is. */
enum edition house_edition(const struct plan *plan, const struct rule_spec *spec);
