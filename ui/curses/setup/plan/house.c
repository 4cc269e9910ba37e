#include "house.h"

#include <string.h>

#include "adjutant/load_tree.h"
#include "house_file.h"

/* The house rules to change. Built-in rules become their base. */
static struct node *open_rules(struct plan *plan)
{
	struct node *rules = node_find(plan->tree, "rules");

	node_set_text(node_map_under(plan->tree, PLAN_RULES), "unsaved", "true");
	if (rules && rules->type == NODE_MAP)
		return rules;
	struct node *house = node_new_map();

	node_remove_key(node_find(plan->tree, PLAN_RULES), "title");
	node_set_text(house, "base", rules ? rules->text : plan->ruleset->name);
	return node_set(plan->tree, "rules", house);
}

static struct phrase edition_key(const char *table, const char *row)
{
	return phrase_format("%s%s%s", table, *row ? "." : "", row);
}

/* A file's own `editions` would go on labelling a row that it gives unchanged. */
static void unlabel(const struct plan *plan, struct node *rules, const char *table, const char *row)
{
	struct node *editions = node_find(rules, "editions");

	if (!editions)
		return;
	if (editions->type == NODE_TEXT) {
		struct phrase all = phrase_format("%s", editions->text);

		editions = node_map_under(rules, "editions");
		for (const struct rule_spec *spec = plan->ruleset->rules; *all.text && spec->name;
		     spec++)
			node_set_text(editions, spec->name, all.text);
		if (*all.text)
			node_set_text(editions, "tables", all.text);
	}
	node_set_text(editions, edition_key(table, row).text, edition_words[EDITION_HOUSE]);
}

static void write_row(struct plan *plan, const struct rule *rule)
{
	const struct rulebook *book = &plan->setup->rulebook;
	struct node *rules = open_rules(plan);

	/* A weapon that only an army gives must be in the house rules before they can say more of
	 * it. */
	for (int i = 0; rule->spec->more_rows == ROWS_FOR_OPEN_WORDS && i < book->rule_count; i++) {
		const struct rule *first = &book->rules[i];

		if (first->spec->more_rows == ROWS_ADD_OPEN_WORDS &&
		    first->edition == EDITION_HOUSE && strcmp(first->row, rule->row) == 0)
			house_file_put_row(rules, first);
	}
	house_file_put_row(rules, rule);
	if (rule->edition == EDITION_FIRST)
		unlabel(plan, rules, rule->spec->name, rule->row);
	/* The scenario's own setting would win over the house rules. */
	if (!*rule->row)
		node_remove_key(plan->tree, rule->spec->name);
}

/* Words are separated by commas if there are any, so that one may have a space in it. */
static bool put_words(struct plan *plan, const struct rule *rule, const char *text)
{
	struct phrase title = phrase_format("%s", rule->spec->title);
	struct phrase words = phrase_format("%s", text);
	bool is_one_label = house_word_for(rule->spec, text) != text;
	const char *between = is_one_label || strchr(text, ',') ? "," : " ";
	char *rest = NULL;

	write_row(plan, rule);
	struct node *list = node_set(open_rules(plan), rule->spec->name, node_new_list());

	for (char *word = strtok_r(words.text, between, &rest); word;
	     word = strtok_r(NULL, between, &rest))
		if (*phrase_trimmed(word).text)
			node_add(list, node_new_text(house_word_for(rule->spec,
								    phrase_trimmed(word).text)));
	if (plan_commit(plan, "%s: %s.", title.text, list->count > 0 ? text : "none"))
		return true;
	/* The loader calls the setting by its key. */
	size_t key = strlen(rule->spec->name);

	if (strncmp(plan->message.text, phrase_heading(rule->spec->name).text, key) == 0)
		plan_refuse(plan, "This%s", plan->message.text + key);
	return false;
}

bool house_put(struct plan *plan, const struct rule *rule, int column, const char *text)
{
	const struct rule_spec *spec = rule->spec;
	struct rule changed = *rule;
	struct buffer values = {0};
	struct phrase error;

	if (spec->type == RULE_WORDS)
		return put_words(plan, rule, text);
	if (rule_is_flag(rule))
		changed.values[0] = strcmp(text, "yes") == 0;
	else if (!load_number(house_row_label(rule).text, text, spec->least, spec->most,
			      &changed.values[column], &error))
		return plan_refuse(plan, "%s.", phrase_heading(error.text).text);
	changed.count = house_columns(spec);
	write_row(plan, &changed);
	for (int i = 0; i < changed.count; i++)
		buffer_list(&values, " ", "%s", house_value(&changed, i).text);
	return plan_commit(plan, "%s: %s.", phrase_heading(house_row_label(rule).text).text,
			   phrase_take(&values).text);
}

bool house_add_row(struct plan *plan, const struct rule_spec *spec, const char *name)
{
	const char *const *taken = (const char *const *)plan->setup->rulebook.open_words;
	struct rule rule = {spec, .count = house_columns(spec)};

	if (text_name_problem(name))
		return plan_refuse(plan, "That name %s.", text_name_problem(name));
	if (strlen(text_id(name).text) > RESULTS_MAX_NAME)
		return plan_refuse(plan, "That name is longer than %d letters; shorten it.",
				   RESULTS_MAX_NAME);
	if (text_find_word(name, taken) >= 0)
		return plan_refuse(plan,
				   "The name %s is taken; change that row, or choose another name.",
				   name);
	text_copy(rule.row, sizeof(rule.row), text_id(name).text);
	for (int i = 0; i < rule.count; i++)
		rule.values[i] = spec->least;
	write_row(plan, &rule);
	return plan_commit(plan, "Added %s. Type its figures.", name);
}

/* A second marker under one key makes a list of them. */
static void add_value(void *context, const char *key, const char *text)
{
	struct node *row = context;
	struct node *old = node_find(row, key);

	if (!old) {
		node_set_text(row, key, text);
		return;
	}
	if (old->type == NODE_TEXT) {
		struct node *list = node_new_list();

		node_add(list, node_copy(old));
		old = node_set(row, key, list);
	}
	node_add(old, node_new_text(text));
}

static void write_table(struct plan *plan, const struct result_table *table)
{
	const struct rulebook *book = &plan->setup->rulebook;
	const struct result_table *old = results_find(book, table->name);
	struct node *rules = open_rules(plan);
	struct node *node = node_set(node_map_under(rules, "tables"), table->name, node_new_map());

	node_set_text(node, "title", table->title);
	node_set_text(node, "dice", dice_phrase(&table->dice).text);
	struct node *rows = node_map_under(node, "rows");

	for (const struct result *row = table->rows; row < table->rows + table->count; row++) {
		/* Keys match whatever their hyphens, so -1 is written as a range to tell it from 1.
		 */
		struct phrase totals = row->least < 0
					       ? phrase_format("%d-%d", row->least, row->most)
					       : result_totals(row);

		result_each_value(book, row, add_value, node_map_under(rows, totals.text));
	}
	if (old && old->edition == EDITION_FIRST)
		unlabel(plan, rules, "tables", table->name);
}

bool house_put_table(struct plan *plan, const struct result_table *table)
{
	write_table(plan, table);
	return plan_commit(plan, "%s is as you entered it.", table->title);
}

static bool refuse_unlabelled(struct plan *plan)
{
	return plan_refuse(plan, "That is not marked 1st ed., so it needs no confirming.");
}

bool house_confirm(struct plan *plan, const struct rule_spec *spec, const char *row)
{
	const struct rulebook *book = &plan->setup->rulebook;
	const struct rule *last = NULL;

	for (const struct rule *rule = book->rules; rule < book->rules + book->rule_count; rule++) {
		if (rule->spec != spec || rule->edition != EDITION_FIRST ||
		    (row && strcmp(row, rule->row) != 0))
			continue;
		write_row(plan, rule);
		last = rule;
	}
	if (!last)
		return refuse_unlabelled(plan);
	return plan_commit(plan, "%s: the same as in your book.",
			   row ? phrase_heading(house_row_label(last).text).text : spec->title);
}

bool house_confirm_table(struct plan *plan, const struct result_table *table)
{
	if (table->edition != EDITION_FIRST)
		return refuse_unlabelled(plan);
	write_table(plan, table);
	return plan_commit(plan, "%s: the same as in your book.", table->title);
}

static void take_back(struct plan *plan, const char *key, const char *row)
{
	struct node *rules = open_rules(plan);
	struct phrase label = edition_key(key, row);

	house_file_remove_row(rules, key, row);
	if (text_same_name(node_find_text(node_find(rules, "editions"), label.text),
			   edition_words[EDITION_HOUSE]))
		house_file_remove_row(rules, "editions", label.text);
}

static bool gives(const struct plan *plan, const char *key, const char *row)
{
	const struct node *value = node_find(node_find(plan->tree, "rules"), key);

	return *row ? node_find(value, row) != NULL : value != NULL;
}

static bool refuse_unchanged(struct plan *plan)
{
	return plan_refuse(plan, "Your house rules do not change that.");
}

bool house_restore(struct plan *plan, const struct rule_spec *spec, const char *row)
{
	struct house_rows rows;
	struct phrase what = phrase_format("%s", spec->title);

	if (!gives(plan, spec->name, row ? row : ""))
		return refuse_unchanged(plan);
	struct setup *base = house_file_load_base(open_rules(plan));

	house_list_rows(plan, spec, &rows);
	for (const struct rule *rule = rows.items; rule < rows.items + rows.count; rule++) {
		if (row && strcmp(row, rule->row) != 0)
			continue;
		bool goes = spec->more_rows == ROWS_ADD_OPEN_WORDS &&
			    text_find_word(rule->row,
					   (const char *const *)base->rulebook.open_words) < 0;

		take_back(plan, spec->name, rule->row);
		for (const struct rule_spec *other = plan->ruleset->rules; goes && other->name;
		     other++)
			if (other->more_rows == ROWS_FOR_OPEN_WORDS)
				take_back(plan, other->name, rule->row);
		if (row)
			what = phrase_heading(house_row_label(rule).text);
	}
	setup_free(base);
	return plan_commit(plan, "%s: taken out of your house rules.", what.text) ||
	       plan_refuse(plan, "An army has a weapon that would go. Change the army first.");
}

bool house_restore_table(struct plan *plan, const struct result_table *table)
{
	if (!gives(plan, "tables", table->name))
		return refuse_unchanged(plan);
	take_back(plan, "tables", table->name);
	return plan_commit(plan, "%s: taken out of your house rules.", table->title);
}
