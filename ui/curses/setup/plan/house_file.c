#include "house_file.h"

#include <string.h>

#include "adjutant/load_tree.h"
#include "house_rows.h"

static struct node *row_node(const struct rule *rule)
{
	int count = rule->count < 0 ? house_columns(rule->spec) : rule->count;

	if (count == 1 && rule->spec->type != RULE_WORDS)
		return node_new_text(rule_value_phrase(rule, 0).text);
	struct node *list = node_new_list();

	for (int i = 0; i < count; i++)
		node_add(list, node_new_text(rule_value_phrase(rule, i).text));
	return list;
}

void house_file_put_row(struct node *file, const struct rule *rule)
{
	if (*rule->row)
		node_set(node_map_under(file, rule->spec->name), rule->row, row_node(rule));
	else
		node_set(file, rule->spec->name, row_node(rule));
}

void house_file_remove_row(struct node *file, const char *key, const char *row)
{
	struct node *table = node_find(file, key);

	if (table && *row)
		node_remove_key(table, row);
	if (table && (!*row || table->count == 0))
		node_remove(file, table);
}

struct setup *house_file_load_base(const struct node *rules)
{
	struct problems problems = {0};
	struct setup *base = load_rules_tree(node_find(rules, "base"), &problems);

	problems_free(&problems);
	return base;
}

/* The loader makes a house rule of whatever differs, so the same edition means the same figures. */
static void drop_unchanged(struct node *file, const struct rulebook *book,
			   const struct rulebook *base)
{
	for (const struct rule *was = base->rules; was < base->rules + base->rule_count; was++)
		if (rulebook_find(book, was->spec->name, was->row)->edition == was->edition)
			house_file_remove_row(file, was->spec->name, was->row);
	for (int i = 0; i < base->result_table_count; i++) {
		const struct result_table *was = &base->result_tables[i];
		const struct result_table *table = results_find(book, was->name);

		if (table->edition == was->edition && strcmp(table->title, was->title) == 0)
			house_file_remove_row(file, "tables", was->name);
	}
}

struct node *house_file(const struct plan *plan, const char *title)
{
	const struct node *rules = node_find(plan->tree, "rules");
	struct node *file = node_new_map();
	struct problems problems = {0};

	node_set_text(file, "title", title);
	for (int i = 0; i < rules->count; i++)
		if (!node_find(file, rules->items[i]->key))
			node_set(file, rules->items[i]->key, node_copy(rules->items[i]));
	struct setup *house = load_rules_tree(file, &problems);
	struct setup *base = house_file_load_base(file);

	if (house && base)
		drop_unchanged(file, &house->rulebook, &base->rulebook);
	setup_free(house);
	setup_free(base);
	problems_free(&problems);
	return file;
}

static bool army_uses(const struct outline *army, const char *word)
{
	for (const struct outline_entry *entry = army->entries; entry < army->entries + army->count;
	     entry++)
		for (const struct field *field = entry->fields; field && field->name; field++)
			if ((field->use & FIELD_OPEN) &&
			    text_same_name(node_find_text(entry->node, field->name), word))
				return true;
	return false;
}

void house_add_army_rows(const struct plan *plan, int force, struct node *army)
{
	const struct rulebook *book = &plan->setup->rulebook;
	struct node *game = node_new_map();

	node_set_text(game, "base", plan->ruleset->name);
	struct setup *base = house_file_load_base(game);

	for (const struct rule *rule = book->rules; rule < book->rules + book->rule_count; rule++)
		if (rule->spec->more_rows != NO_MORE_ROWS &&
		    army_uses(&plan->parts[force], rule->row) &&
		    text_find_word(rule->row, (const char *const *)base->rulebook.open_words) < 0)
			house_file_put_row(army, rule);
	setup_free(base);
	node_free(game);
}
