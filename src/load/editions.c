#include "editions.h"

#include "adjutant/ruleset.h"

int editions_find(const struct node *editions, const char *table, const char *row)
{
	if (!editions)
		return -1;
	if (editions->type == NODE_TEXT)
		return text_find_word(editions->text, edition_words);
	const struct node *value = node_find(editions, phrase_format("%s.%s", table, row).text);

	if (!value)
		value = node_find(editions, table);
	return value ? text_find_word(value->text, edition_words) : -1;
}

/* No label takes the place of looking a figure up, or disowns one from the players' book. Only the
 * built-in files can call a figure unchecked. */
static void label(enum edition *edition, int listed, bool defines)
{
	if (listed >= 0 && (defines || listed != EDITION_UNCHECKED) &&
	    (*edition == EDITION_CURRENT || *edition == EDITION_FIRST))
		*edition = (enum edition)listed;
}

void editions_apply(struct rulebook *book, const struct source *source, bool defines)
{
	const struct node *editions = node_find(source->root, "editions");

	for (int i = 0; i < book->result_table_count; i++)
		label(&book->result_tables[i].edition,
		      editions_find(editions, "tables", book->result_tables[i].name), false);
	for (int i = 0; i < book->rule_count; i++)
		label(&book->rules[i].edition,
		      editions_find(editions, book->rules[i].spec->name, book->rules[i].row),
		      defines);
}

static bool names_a_row(const struct rulebook *book, const char *key)
{
	for (int i = 0; i < book->rule_count; i++) {
		const struct rule *rule = &book->rules[i];

		if (text_same_name(key, phrase_format("%s.%s", rule->spec->name, rule->row).text))
			return true;
	}
	for (int i = 0; i < book->result_table_count; i++)
		if (text_same_name(key,
				   phrase_format("tables.%s", book->result_tables[i].name).text))
			return true;
	return false;
}

static void check_entry(const struct rulebook *book, const struct source *source,
			const struct node *entry, const struct words *names)
{
	value_word(source, entry, "an edition", edition_words, &(int){0});
	if (text_find_word(entry->key, names->items) < 0 && !names_a_row(book, entry->key))
		source_error(source, entry->key_at,
			     "'%s' is not a table, a table.row or a setting; %s",
			     phrase_excerpt(entry->key).text,
			     words_suggest(entry->key, names->items).text);
}

void editions_check(const struct rulebook *book, const struct source *source)
{
	const struct node *editions = node_find(source->root, "editions");
	struct words names = {{"tables"}};

	if (!editions || node_is_blank(editions))
		return;
	for (const struct rule_spec *spec = book->ruleset->rules; spec && spec->name; spec++)
		words_add(&names, spec->name);
	if (editions->type == NODE_TEXT)
		value_word(source, editions, "editions", edition_words, &(int){0});
	else if (value_is_map(source, editions, "editions"))
		for (int i = 0; i < editions->count && !source_is_swamped(source); i++)
			check_entry(book, source, editions->items[i], &names);
}
