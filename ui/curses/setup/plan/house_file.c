#include "house_file.h"

#include <string.h>

#include "adjutant/load_tree.h"
#include "adjutant/unload.h"
#include "house_rows.h"

void house_file_put_row(struct node *file, const struct rule *rule)
{
	struct rule whole = *rule;

	if (whole.count < 0)
		whole.count = house_columns(rule->spec);
	unload_rule(file, &whole);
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
