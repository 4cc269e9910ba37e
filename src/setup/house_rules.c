/* The tables and settings of a plan's rules: wording them, changing them and saving them. */
#include "adjutant/house_rules.h"

#include <string.h>

#include "adjutant/load_tree.h"
#include "adjutant/memory.h"
#include "adjutant/mission.h"
#include "adjutant/unload.h"
#include "plan_private.h"

static void add_to_list(struct house_rows *rows, struct rule rule)
{
	if (rows->count < COUNT_OF(rows->items))
		rows->items[rows->count++] = rule;
}

static struct rule unfilled_row(const struct rule_spec *spec, const char *row)
{
	struct rule rule = {spec, .count = -1};

	text_copy(rule.row, sizeof(rule.row), row);
	return rule;
}

void house_list_rows(const struct plan *plan, const struct rule_spec *spec, struct house_rows *rows)
{
	const struct rulebook *book = &plan->setup->rulebook;

	rows->count = 0;
	for (int i = 0; spec->more_rows != ROWS_FOR_OPEN_WORDS && i < book->rule_count; i++)
		if (book->rules[i].spec == spec)
			add_to_list(rows, book->rules[i]);
	for (int i = 1; spec->more_rows == ROWS_FOR_OPEN_WORDS && book->open_words[i]; i++) {
		const struct rule *rule = rulebook_find(book, spec->name, book->open_words[i]);

		add_to_list(rows, rule ? *rule : unfilled_row(spec, book->open_words[i]));
	}
}

const char *house_word_for(const struct rule_spec *spec, const char *label)
{
	for (const struct word_label *given = spec->labels; given && given->word; given++)
		if (text_same_name(given->label, label))
			return given->word;
	return label;
}

struct phrase house_words_phrase(const struct rule_spec *spec, const char *const *words)
{
	struct buffer list = {0};

	for (; *words; words++)
		buffer_list(&list, ", ", "%s", rule_word_label(spec, *words).text);
	return phrase_take(&list);
}

bool house_is_choice(const struct rule_spec *spec)
{
	return spec->type == RULE_WORDS && spec->words && spec->most == 1;
}

struct phrase house_value(const struct rule *rule, int column)
{
	if (rule_is_flag(rule))
		return phrase_format("%s", rule->values[0] ? "yes" : "no");
	if (rule->spec->type != RULE_WORDS)
		return column >= rule->count ? phrase_format("·") : rule_value_phrase(rule, column);
	return house_words_phrase(rule->spec, (const char *const *)rule->words);
}

bool house_needs_confirming(enum edition edition)
{
	return edition == EDITION_FIRST || edition == EDITION_UNCHECKED;
}

enum edition house_edition(const struct plan *plan, const struct rule_spec *spec)
{
	static const enum edition most_pressing[] = {EDITION_MISSING, EDITION_UNCHECKED,
						     EDITION_FIRST, EDITION_HOUSE};
	const struct rulebook *book = &plan->setup->rulebook;

	for (int rank = 0; rank < COUNT_OF(most_pressing); rank++)
		for (int i = 0; i < book->rule_count; i++)
			if (book->rules[i].spec == spec &&
			    book->rules[i].edition == most_pressing[rank])
				return most_pressing[rank];
	return EDITION_CURRENT;
}

static void put_row(struct node *file, const struct rule *rule)
{
	struct rule whole = *rule;

	if (whole.count < 0)
		whole.count = rule_columns(rule->spec);
	unload_rule(file, &whole);
}

/* Takes a row out of a file, or with "" all under the key; and the table, if that empties it. */
static void remove_row(struct node *file, const char *key, const char *row)
{
	struct node *table = node_find(file, key);

	if (table && *row)
		node_remove_key(table, row);
	if (table && (!*row || table->count == 0))
		node_remove(file, table);
}

/* A set-up with only the built-in rules of an edition, for the caller to free. */
static struct setup *load_base(const char *edition)
{
	struct problems problems = {0};
	struct setup *base = load_rules_tree(&(struct node){.text = (char *)edition}, &problems);

	problems_free(&problems);
	return base;
}

/* The scenario's own rules win over the book. So they give up, for this game, whatever the players
 * now change. */
static void take_from_scenario(struct plan *plan, const char *key, const char *row)
{
	if (plan_has_house_rules(plan))
		remove_row(node_find(plan->tree, "rules"), key, row);
	if (!*row)
		node_remove_key(plan->tree, key);
}

static struct phrase edition_key(const char *table, const char *row)
{
	return phrase_format("%s%s%s", table, *row ? "." : "", row);
}

/* Marks a row as the players' own, or the file's `editions` would still call it first edition. */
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

/* The scenario's label too, for the sake of a copy that is saved of both. */
static void unlabel_everywhere(struct plan *plan, const char *table, const char *row)
{
	unlabel(plan, plan_open_book(plan), table, row);
	unlabel(plan, node_find(plan->tree, "rules"), table, row);
}

static void write_row(struct plan *plan, const struct rule *rule)
{
	const struct rulebook *book = &plan->setup->rulebook;
	struct node *rules = plan_open_book(plan);

	/* House rules can give figures only for a weapon that they define, so one that an army
	 * defined is copied in first. */
	for (int i = 0; rule->spec->more_rows == ROWS_FOR_OPEN_WORDS && i < book->rule_count; i++) {
		const struct rule *first = &book->rules[i];

		if (first->spec->more_rows == ROWS_ADD_OPEN_WORDS &&
		    first->edition == EDITION_HOUSE && strcmp(first->row, rule->row) == 0)
			put_row(rules, first);
	}
	put_row(rules, rule);
	if (house_needs_confirming(rule->edition))
		unlabel_everywhere(plan, rule->spec->name, rule->row);
	take_from_scenario(plan, rule->spec->name, rule->row);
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
	struct node *list = node_set(plan_open_book(plan), rule->spec->name, node_new_list());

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

bool house_read_value(struct plan *plan, struct rule *rule, int column, const char *text)
{
	struct phrase error;
	bool is_read =
		rule->spec->holds_dice
			? allowance_pack(text, &rule->values[column], &error)
			: load_number(rule_row_label(rule).text, text, rule_bounds(rule).least,
				      rule_bounds(rule).most, &rule->values[column], &error);

	return is_read || plan_refuse(plan, "%s.", phrase_heading(error.text).text);
}

bool house_put(struct plan *plan, const struct rule *rule, int column, const char *text)
{
	const struct rule_spec *spec = rule->spec;
	struct rule changed = *rule;
	struct buffer values = {0};

	if (spec->type == RULE_WORDS)
		return put_words(plan, rule, text);
	if (rule_is_flag(rule))
		changed.values[0] = strcmp(text, "yes") == 0;
	else if (!house_read_value(plan, &changed, column, text))
		return false;
	changed.count = rule_columns(spec);
	write_row(plan, &changed);
	for (int i = 0; i < changed.count; i++)
		buffer_list(&values, " ", "%s", house_value(&changed, i).text);
	return plan_commit(plan, "%s: %s.", phrase_heading(rule_row_label(rule).text).text,
			   phrase_take(&values).text);
}

bool house_add_row(struct plan *plan, const struct rule_spec *spec, const char *name)
{
	const char *const *taken = (const char *const *)plan->setup->rulebook.open_words;
	struct rule rule = {spec, .count = rule_columns(spec)};

	if (text_name_problem(name))
		return plan_refuse(plan, "That name %s.", text_name_problem(name));
	if (strlen(text_id(name).text) > RESULTS_MAX_NAME)
		return plan_refuse(plan, "That name is longer than %d letters; shorten it.",
				   RESULTS_MAX_NAME);
	if (spec->more_rows == ROWS_NAMED
		    ? rulebook_find(&plan->setup->rulebook, spec->name, text_id(name).text) != NULL
		    : text_find_word(name, taken) >= 0)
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
	struct node *rules = plan_open_book(plan);
	struct node *node = node_set(node_map_under(rules, "tables"), table->name, node_new_map());

	node_set_text(node, "title", table->title);
	node_set_text(node, "dice", dice_phrase(&table->dice).text);
	struct node *rows = node_map_under(node, "rows");

	FOR_EACH (row, table->rows, table->count) {
		/* Keys ignore hyphens, so -1 is written as a range to differ from 1. */
		struct phrase totals = row->least < 0
					       ? phrase_format("%d-%d", row->least, row->most)
					       : result_totals(row);

		result_each_value(book, row, add_value, node_map_under(rows, totals.text));
	}
	if (old && old->edition == EDITION_FIRST)
		unlabel_everywhere(plan, "tables", table->name);
	take_from_scenario(plan, "tables", table->name);
}

bool house_put_table(struct plan *plan, const struct result_table *table)
{
	write_table(plan, table);
	return plan_commit(plan, "%s is as you entered it.", table->title);
}

static bool refuse_unlabelled(struct plan *plan)
{
	return plan_refuse(plan,
			   "That is not marked 1st ed. or unchecked, so it needs no confirming.");
}

bool house_confirm(struct plan *plan, const struct rule_spec *spec, const char *row)
{
	const struct rulebook *book = &plan->setup->rulebook;
	const struct rule *last = NULL;

	FOR_EACH (rule, book->rules, book->rule_count) {
		if (rule->spec != spec || !house_needs_confirming(rule->edition) ||
		    (row && strcmp(row, rule->row) != 0))
			continue;
		write_row(plan, rule);
		last = rule;
	}
	if (!last)
		return refuse_unlabelled(plan);
	return plan_commit(plan, "%s: the same as in your book.",
			   row ? phrase_heading(rule_row_label(last).text).text : spec->title);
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
	struct node *rules = plan_open_book(plan);
	struct phrase label = edition_key(key, row);

	remove_row(rules, key, row);
	take_from_scenario(plan, key, row);
	if (text_same_name(node_find_text(node_find(rules, "editions"), label.text),
			   edition_words[EDITION_HOUSE]))
		remove_row(rules, "editions", label.text);
}

static bool file_gives(const struct node *file, const char *key, const char *row)
{
	const struct node *value = node_find(file, key);

	return *row ? node_find(value, row) != NULL : value != NULL;
}

static bool gives(const struct plan *plan, const char *key, const char *row)
{
	return file_gives(plan_book(plan), key, row) ||
	       file_gives(node_find(plan->tree, "rules"), key, row);
}

static bool refuse_unchanged(struct plan *plan)
{
	return plan_refuse(plan, "Your book does not change that.");
}

bool house_restore(struct plan *plan, const struct rule_spec *spec, const char *row)
{
	struct house_rows rows;
	struct phrase what = phrase_format("%s", spec->title);

	if (!gives(plan, spec->name, row ? row : ""))
		return refuse_unchanged(plan);
	struct setup *base = load_base(plan->setup->rulebook.base);

	house_list_rows(plan, spec, &rows);
	FOR_EACH (rule, rows.items, rows.count) {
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
			what = phrase_heading(rule_row_label(rule).text);
	}
	setup_free(base);
	return plan_commit(plan, "%s: taken out of your book.", what.text) ||
	       plan_refuse(plan, "An army has a weapon that would go. Change the army first.");
}

bool house_restore_table(struct plan *plan, const struct result_table *table)
{
	if (!gives(plan, "tables", table->name))
		return refuse_unchanged(plan);
	take_back(plan, "tables", table->name);
	return plan_commit(plan, "%s: taken out of your book.", table->title);
}

/* The loader makes a house rule of whatever differs, so the same edition means the same figures. */
static void drop_unchanged(struct node *file, const struct rulebook *book,
			   const struct rulebook *base)
{
	FOR_EACH (was, base->rules, base->rule_count)
		if (rulebook_find(book, was->spec->name, was->row)->edition == was->edition)
			remove_row(file, was->spec->name, was->row);
	for (int i = 0; i < base->result_table_count; i++) {
		const struct result_table *was = &base->result_tables[i];
		const struct result_table *table = results_find(book, was->name);

		if (table->edition == was->edition && strcmp(table->title, was->title) == 0)
			remove_row(file, "tables", was->name);
	}
}

struct node *house_file_to_save(const struct plan *plan, const char *title)
{
	const struct node *layers[] = {node_find(plan->tree, "rules"), plan_book(plan)};
	struct node *file = node_new_map();
	struct problems problems = {0};

	node_set_text(file, "title", title);
	node_set_text(file, "base", plan->setup->rulebook.base);
	for (int i = 0; i < COUNT_OF(layers); i++) {
		struct node *added = node_new_map();

		if (layers[i] && layers[i]->type == NODE_MAP)
			node_merge(file, added, layers[i], RULE_MISSING);
		node_free(added);
	}
	struct setup *house = load_rules_tree(file, &problems);
	struct setup *base = load_base(plan->setup->rulebook.base);

	if (house && base)
		drop_unchanged(file, &house->rulebook, &base->rulebook);
	setup_free(house);
	setup_free(base);
	problems_free(&problems);
	return file;
}
