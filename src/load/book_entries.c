#include "book_entries.h"

#include "adjutant/figures.h"

/* Takes out of the book the markers or reminders that house rules give too, as they do when they
 * come from a copy of the book. */
static void share_list(struct rulebook *rules, struct node *book, const struct node *house,
		       const char *key)
{
	const struct node *theirs = node_find(house, key);
	struct node *ours = node_find(book, key);

	for (int i = 0; ours && theirs && i < theirs->count; i++)
		for (int at = ours->count - 1; at >= 0; at--) {
			const char *name = node_find_text(ours->items[at], "name");

			if (*name ? text_same_name(name, node_find_text(theirs->items[i], "name"))
				  : node_equal(ours->items[at], theirs->items[i]))
				node_remove(ours, ours->items[at]);
		}
	for (int i = 0; ours && i < ours->count; i++) {
		const char *name = node_find_text(ours->items[i], "name");

		rulebook_add_book_entry(rules, key, *name ? name : ours->items[i]->text, false);
	}
}

static bool gives_figures(const struct node *value)
{
	return value && !(value->type == NODE_TEXT && text_same_name(value->text, RULE_MISSING));
}

static void share_row(struct rulebook *rules, const char *key, const char *row,
		      const struct node *ours, const struct node *theirs)
{
	bool was_in_doubt = false;

	if (!gives_figures(ours) || gives_figures(theirs))
		return;
	FOR_EACH (rule, rules->rules, rules->rule_count)
		was_in_doubt |= rule_is_in_doubt(rule) && rule_has_key(rule, key) &&
				(!*row || text_same_name(rule->row, row));
	rulebook_add_book_entry(rules, key, row, was_in_doubt);
}

static void share_table(struct rulebook *rules, const struct node *book, const struct node *house,
			const char *key)
{
	const struct node *table = node_find(book, key);

	for (int i = 0; table && table->type == NODE_MAP && i < table->count; i++) {
		const struct node *row = table->items[i];

		share_row(rules, key, row->key, row, node_find(node_find(house, key), row->key));
	}
}

void book_entries_share_out(struct rulebook *rules, struct node *book, const struct node *house)
{
	for (const struct rule_spec *spec = rules->ruleset->rules; spec && spec->name; spec++)
		if (spec->type == RULE_TABLE)
			share_table(rules, book, house, spec->name);
		else
			share_row(rules, spec->name, "", node_find(book, spec->name),
				  node_find(house, spec->name));
	if (rules->ruleset->real_names_key)
		share_table(rules, book, house, rules->ruleset->real_names_key);
	share_table(rules, book, house, "tables");
	share_list(rules, book, house, "markers");
	share_list(rules, book, house, "reminders");
}

void book_entries_yield(struct rulebook *rules, const struct node *scenario)
{
	for (int i = rules->book_entry_count - 1; i >= 0; i--) {
		struct from_book *entry = &rules->book_entries[i];

		if (!*entry->row && gives_figures(node_find(scenario, entry->key)))
			*entry = rules->book_entries[--rules->book_entry_count];
	}
}
