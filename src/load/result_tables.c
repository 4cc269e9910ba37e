#include "result_tables.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/ruleset.h"
#include "editions.h"

static void read_value(const struct rulebook *book, const struct source *source, struct result *row,
		       const char *key, const struct node *value)
{
	struct phrase text;
	struct phrase error;

	if (value_wording(source, value, key, &text) &&
	    !result_put(book, row, key, text.text, &error))
		source_error(source, value->at, "%s", error.text);
}

/* A row is a map of what it does; or only what it says; or blank, for no effect. */
static void read_row(const struct rulebook *book, const struct source *source, struct result *row,
		     const struct node *node)
{
	struct mapping mapping = {source, node, "a row", {{"say", "mark", "unmark"}}};

	if (node->type != NODE_MAP) {
		if (!node_is_blank(node))
			read_value(book, source, row, "say", node);
		return;
	}
	mapping_allow_fields(&mapping, book->ruleset->result_fields, FIELD_IN_FILE);
	for (int i = 0; i < node->count; i++) {
		const struct node *value = node->items[i];
		bool marks =
			text_same_name(value->key, "mark") || text_same_name(value->key, "unmark");

		/* In braces a comma ends a value, so the rest of a sentence reads as a key. */
		if (text_find_word(value->key, mapping.keys.items) < 0 && node_is_blank(value) &&
		    node_find(node, "say"))
			source_error(
				source, value->key_at,
				"a comma has cut off '%s'; put all that the row says in quotes",
				phrase_excerpt(value->key).text);
		else if (text_find_word(value->key, mapping.keys.items) < 0)
			mapping_refuse_key(&mapping, value);
		else if (marks && value->type == NODE_LIST)
			for (int item = 0; item < value->count; item++)
				read_value(book, source, row, value->key, value->items[item]);
		else
			read_value(book, source, row, value->key, value);
	}
}

static void add_value(void *text, const char *key, const char *value)
{
	buffer_format(text, "%s: %s\n", key, value);
}

/* All that decides a result, as text to compare. The caller frees it. */
static char *table_text(const struct rulebook *book, const struct result_table *table)
{
	struct buffer text = {0};

	buffer_add(&text, table ? dice_phrase(&table->dice).text : "");
	for (int i = 0; table && i < table->count; i++) {
		add_value(&text, "\nrow", result_totals(&table->rows[i]).text);
		result_each_value(book, &table->rows[i], add_value, &text);
	}
	return buffer_take(&text);
}

static void read_table(struct rulebook *book, const struct source *source, const struct node *node)
{
	const struct mapping mapping = {source, node, "a table", {{"title", "dice", "rows"}}};
	const struct node *titled = node_find(node, "title");
	const struct node *rolled = node_find(node, "dice");
	struct phrase title = {""};
	struct phrase dice = {"1d6"};
	struct phrase error;
	int errors = source->problems->errors;

	if (!value_is_map(source, node, node->key))
		return;
	mapping_check_keys(&mapping);
	const struct node *rows = mapping_require(&mapping, "rows");

	if ((titled && !value_wording(source, titled, "the title", &title)) ||
	    (rolled && !value_text(source, rolled, "dice", &dice)) ||
	    !value_is_map(source, rows, "rows"))
		return;
	if (rolled && !dice_parse(&(struct dice){0}, dice.text, &error)) {
		source_error(source, rolled->at, "%s", error.text);
		return;
	}
	struct result_table *table = results_begin(book, node->key, title.text, dice.text, &error);

	if (!table) {
		source_error(source, node->key_at, "%s", error.text);
		return;
	}
	for (int i = 0; i < rows->count && !source_is_swamped(source); i++) {
		struct result *row = results_add_row(table, rows->items[i]->key, &error);

		if (row)
			read_row(book, source, row, rows->items[i]);
		else
			source_error(source, rows->items[i]->key_at, "%s", error.text);
	}
	if (source->problems->errors == errors && !results_are_whole(table, &error))
		source_error(source, rows->key_at, "%s", error.text);
}

/* As with a row of numbers, a table keeps its edition only if it is unchanged, and that edition is
 * the current one or is given in the file's `editions`. */
static void read_house_table(struct rulebook *book, const struct source *source,
			     const struct node *node)
{
	const struct result_table *old = results_find(book, node->key);
	enum edition edition = old ? old->edition : EDITION_HOUSE;
	bool labelled =
		edition == EDITION_CURRENT ||
		editions_find(node_find(source->root, "editions"), "tables", node->key) >= 0;
	char *before = table_text(book, old);

	read_table(book, source, node);
	const struct result_table *table = results_find(book, node->key);
	char *after = table_text(book, table);

	if (table)
		book->result_tables[table - book->result_tables].edition =
			labelled && strcmp(before, after) == 0 ? edition : EDITION_HOUSE;
	free(before);
	free(after);
}

void result_tables_read(struct rulebook *book, const struct source *source, bool built_in)
{
	const struct node *tables = node_find(source->root, "tables");

	if (!tables || node_is_blank(tables) || !value_is_map(source, tables, "tables"))
		return;
	for (int i = 0; i < tables->count && !source_is_swamped(source); i++)
		(built_in ? read_table : read_house_table)(book, source, tables->items[i]);
}
