/* A set-up as a scenario's tree again, so that it can be played with other armies. */
#include <limits.h>
#include <string.h>

#include "adjutant/load.h"
#include "adjutant/unload.h"
#include "rules.h"

static bool rules_agree(const struct rule *one, const struct rule *other)
{
	if (!other || one->count != other->count || one->edition != other->edition)
		return false;
	for (int i = 0; i < one->count; i++)
		if (strcmp(rule_value_phrase(one, i).text, rule_value_phrase(other, i).text) != 0)
			return false;
	return true;
}

/* How many rows, house rules apart, differ from a built-in file's; INT_MAX for another game's. */
static int distance_from(const struct rulebook *book, const char *name)
{
	struct problems problems = {0};
	struct setup *base = rules_setup_named(name, &problems);
	int rows = base && base->ruleset == book->ruleset ? 0 : INT_MAX;

	for (int i = 0; i < book->rule_count && rows < INT_MAX; i++) {
		const struct rule *rule = &book->rules[i];

		rows += rule->edition != EDITION_HOUSE &&
			!rules_agree(rule,
				     rulebook_find(&base->rulebook, rule->spec->name, rule->row));
	}
	setup_free(base);
	problems_free(&problems);
	return rows;
}

/* An older save does not name its edition, and may have figures that were since corrected. */
const char *unload_edition(const struct rulebook *book)
{
	if (book->base)
		return book->base;
	const char *nearest = book->ruleset->name;
	int least = distance_from(book, nearest);

	for (int i = 0; builtin_at(i) && least > 0; i++) {
		int rows = builtin_at(i)->type == FILE_RULES
				   ? distance_from(book, builtin_at(i)->name)
				   : INT_MAX;

		if (rows < least) {
			least = rows;
			nearest = builtin_at(i)->name;
		}
	}
	return nearest;
}

static struct node *list_under(struct node *map, const char *key)
{
	return node_find(map, key) ? node_find(map, key) : node_set(map, key, node_new_list());
}

static void add_result_value(void *row, const char *key, const char *text)
{
	if (strcmp(key, "mark") == 0 || strcmp(key, "unmark") == 0)
		node_add(list_under(row, key), node_new_text(text));
	else
		node_set_text(row, key, text);
}

static void add_result_table(struct node *rules, const struct rulebook *book,
			     const struct result_table *table)
{
	struct node *tree = node_map_under(node_map_under(rules, "tables"), table->name);

	node_set_text(tree, "title", table->title);
	node_set_text(tree, "dice", dice_phrase(&table->dice).text);
	FOR_EACH (row, table->rows, table->count)
		result_each_value(
			book, row, add_result_value,
			node_map_under(node_map_under(tree, "rows"), result_totals(row).text));
}

/* The name of built-in rules, or else house rules. What the players' book gave is left out, since
 * the next game takes the book as it is by then. */
static struct node *rules_tree(const struct rulebook *book)
{
	const char *base = unload_edition(book);
	struct node *rules = node_new_map();

	for (int i = 0; i < book->rule_count; i++)
		if (book->rules[i].edition == EDITION_HOUSE &&
		    !rulebook_book_entry(book, book->rules[i].spec->name, book->rules[i].row))
			unload_rule(rules, &book->rules[i]);
	for (int i = 0; i < book->marker_count; i++) {
		if (!book->markers[i].is_house ||
		    rulebook_book_entry(book, "markers", book->markers[i].name))
			continue;
		struct node *marker = node_add(list_under(rules, "markers"), node_new_map());

		node_set_text(marker, "name", book->markers[i].name);
		node_set_text(marker, "lasts", lifetime_words[book->markers[i].lasts]);
	}
	for (int i = 0; i < book->result_table_count; i++)
		if (book->result_tables[i].edition == EDITION_HOUSE &&
		    !rulebook_book_entry(book, "tables", book->result_tables[i].name))
			add_result_table(rules, book, &book->result_tables[i]);
	for (int i = 0; i < book->real_name_count; i++)
		if (book->real_names[i].is_house &&
		    !rulebook_book_entry(book, book->ruleset->real_names_key,
					 book->open_words[book->real_names[i].word]))
			node_add(list_under(node_map_under(rules, book->ruleset->real_names_key),
					    book->open_words[book->real_names[i].word]),
				 node_new_text(book->real_names[i].name));
	for (int i = 0; i < book->reminder_count; i++)
		if (!rulebook_book_entry(book, "reminders", book->reminders[i]))
			node_add(list_under(rules, "reminders"), node_new_text(book->reminders[i]));
	if (rules->count == 0) {
		node_free(rules);
		return node_new_text(base);
	}
	node_set_text(rules, "base", base);
	node_set_text(rules, "title", "As in the last game");
	return rules;
}

static struct node *owner_tree(const struct game *opening, const struct piece *owner)
{
	/* The pieces as listed have nothing that a mission gave out as the game opened. */
	const struct state *as_listed = opening->setup->as_listed;
	const struct piece *given = as_listed ? &as_listed->pieces[owner->ref] : owner;
	struct node *tree = node_new_map();

	node_set_text(tree, "name", owner->name);
	if (opening->state->attacker == owner->ref)
		node_set_text(tree, "attacker", "true");
	unload_fields(tree, opening, piece_kind(opening, owner)->fields, FIELD_IN_FILE,
		      given->data);
	FOR_PIECES (platoon, opening, owner->ref, TRAIT_PLATOON)
		if (platoon != owner)
			node_add(list_under(tree, "platoons"), owner_tree(opening, platoon));
	return tree;
}

struct node *unload_scenario(const struct setup *setup, const struct mission *mission)
{
	const struct game opening = {.setup = setup, .state = setup->opening};
	struct node *tree = node_new_map();

	node_set_text(tree, "scenario", setup->title);
	node_set_text(tree, "briefing", setup->briefing);
	node_set(tree, "rules", rules_tree(&setup->rulebook));
	unload_mission(tree, setup, mission);
	if (opening.state->first)
		node_set_text(tree, "first", side_name(&opening, opening.state->first));
	unload_fields(tree, &opening, setup->ruleset->fields, FIELD_IN_FILE, opening.state->data);
	unload_pieces(tree, "terrain", &opening, 0, LISTED_IN_TERRAIN);
	FOR_PIECES (side, &opening, 0, TRAIT_SIDE)
		node_add(list_under(tree, "sides"), owner_tree(&opening, side));
	return tree;
}
