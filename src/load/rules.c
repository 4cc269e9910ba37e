#include "rules.h"

#include <string.h>

#include "adjutant/games.h"
#include "adjutant/load_tree.h"
#include "open.h"
#include "result_tables.h"

struct rules_reader {
	struct rulebook *book;
	const struct source *source;
	bool defines; /* it is a built-in file, which says what rows there are */
	const struct node *editions;
};

const struct ruleset *rules_game_named(const struct source *source, const struct node *value)
{
	struct words names = {0};
	int index;

	for (int i = 0; ruleset_at(i); i++)
		words_add(&names, ruleset_at(i)->name);
	return value_word(source, value, value->key_id, names.items, &index) ? ruleset_at(index)
									     : NULL;
}

/* The edition that `editions` gives a row, its table or everything; -1 if it gives none of them. */
static int listed_edition(const struct node *editions, const char *table, const char *row)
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

static struct phrase rule_text(const struct rule *rule)
{
	struct phrase text = {""};

	for (int i = 0; i < rule->count; i++)
		text = phrase_format("%s\n%s", text.text, rule_value_phrase(rule, i).text);
	return text;
}

/* A row is a list of values, or a single value. Returns how many, or -1 after an error. */
static int read_values(const struct source *source, const struct node *node, struct phrase *texts)
{
	if (node->type != NODE_LIST)
		return value_text(source, node, node->key, texts) ? 1 : -1;
	if (node->count > RULE_MAX_VALUES) {
		source_error(source, node->at, "%s has %d values; no row has more than %d",
			     node->key, node->count, RULE_MAX_VALUES);
		return -1;
	}
	for (int i = 0; i < node->count; i++)
		if (!value_text(source, node->items[i], node->key, &texts[i]))
			return -1;
	return node->count;
}

/*
 * A row that a house file gives is marked as a house rule. It keeps its edition only if its values
 * are unchanged, and that edition is the current one or is given in the file's `editions`.
 */
static void read_row(const struct rules_reader *reader, const struct rule_spec *spec,
		     const char *row, const struct node *node)
{
	struct phrase texts[RULE_MAX_VALUES];
	const char *values[RULE_MAX_VALUES];
	int count = read_values(reader->source, node, texts);
	const struct rule *rule = rulebook_find(reader->book, spec->name, row);
	struct phrase before = rule ? rule_text(rule) : (struct phrase){""};
	bool labelled = !rule || rule->edition == EDITION_CURRENT ||
			listed_edition(reader->editions, spec->name, row) >= 0;
	enum edition edition = rule ? rule->edition : EDITION_CURRENT;
	struct phrase error;

	if (count < 0)
		return;
	for (int i = 0; i < count; i++)
		values[i] = texts[i].text;
	if (!rulebook_put(reader->book, spec, row, values, count, edition, &error)) {
		source_error(reader->source, node->at, "%s", error.text);
		return;
	}
	rule = rulebook_find(reader->book, spec->name, row);
	if (!reader->defines && (!labelled || strcmp(before.text, rule_text(rule).text) != 0))
		reader->book->rules[rule - reader->book->rules].edition = EDITION_HOUSE;
}

static void read_table(const struct rules_reader *reader, const struct rule_spec *spec,
		       const struct node *table)
{
	const struct rulebook *book = reader->book;
	char names[WORDS_MAX][WORD_SIZE];
	struct words rows = {0};

	if (node_is_blank(table) || !value_is_map(reader->source, table, spec->name))
		return;
	/* The names are copied, since adding a row may move the others. */
	for (int i = 0, count = 0; i < book->rule_count && count < WORDS_MAX; i++)
		if (book->rules[i].spec == spec)
			words_add(&rows, memcpy(names[count++], book->rules[i].row, WORD_SIZE));
	for (int i = 1; spec->more_rows == ROWS_FOR_OPEN_WORDS && book->open_words[i]; i++)
		words_add(&rows, book->open_words[i]);
	for (int i = 0; i < table->count && !source_is_swamped(reader->source); i++) {
		const struct node *row = table->items[i];

		int known = text_find_word(row->key, rows.items);

		if (known >= 0)
			read_row(reader, spec, rows.items[known], row);
		else if (reader->defines || spec->more_rows == ROWS_ADD_OPEN_WORDS)
			read_row(reader, spec, text_id(row->key).text, row);
		else
			source_error(reader->source, row->key_at, "%s has no row '%s'; %s",
				     spec->name, phrase_excerpt(row->key).text,
				     words_suggest(row->key, rows.items).text);
	}
}

static void read_rules(const struct rules_reader *reader, bool with_tables)
{
	for (const struct rule_spec *spec = reader->book->ruleset->rules; spec && spec->name;
	     spec++) {
		const struct node *value = node_find(reader->source->root, spec->name);

		if (value && spec->type != RULE_TABLE)
			read_row(reader, spec, "", value);
		else if (value && with_tables)
			read_table(reader, spec, value);
	}
}

static bool names_a_row(const struct rulebook *book, const char *key)
{
	for (int i = 0; i < book->rule_count; i++) {
		const struct rule *rule = &book->rules[i];

		if (text_same_name(key, phrase_format("%s.%s", rule->spec->name, rule->row).text))
			return true;
	}
	return false;
}

static void check_edition(const struct rules_reader *reader, const struct node *entry)
{
	const struct ruleset *ruleset = reader->book->ruleset;
	struct words names = {0};
	int index;

	value_word(reader->source, entry, "an edition", edition_words, &index);
	if (text_same_name(entry->key, "tables") || rule_spec_find(ruleset, entry->key) ||
	    names_a_row(reader->book, entry->key))
		return;
	for (const struct rule_spec *spec = ruleset->rules; spec && spec->name; spec++)
		words_add(&names, spec->name);
	source_error(reader->source, entry->key_at,
		     "'%s' is not a table, a table.row or a setting; %s",
		     phrase_excerpt(entry->key).text, words_suggest(entry->key, names.items).text);
}

static void apply_editions(const struct rules_reader *reader)
{
	const struct node *editions = reader->editions;
	struct rulebook *book = reader->book;

	if (!editions || node_is_blank(editions))
		return;
	if (editions->type == NODE_TEXT
		    ? !value_word(reader->source, editions, "editions", edition_words, &(int){0})
		    : !value_is_map(reader->source, editions, "editions"))
		return;
	int of_results = listed_edition(editions, "tables", "");

	for (int i = 0; of_results >= 0 && i < book->result_table_count; i++)
		book->result_tables[i].edition = (enum edition)of_results;
	for (int i = 0; i < editions->count && !source_is_swamped(reader->source); i++)
		check_edition(reader, editions->items[i]);
	for (int i = 0; i < book->rule_count; i++) {
		struct rule *rule = &book->rules[i];
		int edition = listed_edition(editions, rule->spec->name, rule->row);

		if (edition >= 0)
			rule->edition = (enum edition)edition;
	}
}

static void read_marker(struct rulebook *book, const struct source *source, const struct node *node)
{
	const struct mapping marker = {source, node, "a marker", {{"name", "lasts"}}};
	struct phrase name;
	struct phrase error;
	int lasts;

	if (node->type != NODE_MAP) {
		source_error(
			source, node->at,
			"a marker needs a name and a lifetime; write {name: dug-in, lasts: turn}");
		return;
	}
	mapping_check_keys(&marker);
	const struct node *named = mapping_require(&marker, "name");
	const struct node *lasting = mapping_require(&marker, "lasts");
	bool has_name = named && value_wording(source, named, "the name", &name);
	bool has_life = lasting && value_word(source, lasting, "lasts", lifetime_words, &lasts);

	if (has_name && has_life &&
	    !rulebook_add_marker(book, name.text, (enum lifetime)lasts, &error))
		source_error(source, named->at, "%s", error.text);
}

static void read_reminder(struct rulebook *book, const struct source *source,
			  const struct node *node)
{
	struct phrase text;
	struct phrase error;

	if (value_wording(source, node, "a reminder", &text) &&
	    !rulebook_add_reminder(book, text.text, &error))
		source_error(source, node->at, "%s", error.text);
}

static void read_list(struct rulebook *book, const struct source *source, const char *key,
		      void (*read)(struct rulebook *, const struct source *, const struct node *))
{
	const struct node *list = node_find(source->root, key);

	if (!value_is_list(source, list, key))
		return;
	for (int i = 0; i < list->count && !source_is_swamped(source); i++)
		read(book, source, list->items[i]);
}

static void read_file(struct rulebook *book, const struct source *source, bool defines)
{
	struct rules_reader reader = {book, source, defines, node_find(source->root, "editions")};
	struct mapping file = {source,
			       source->root,
			       "a rules file",
			       {{"base", "markers", "reminders", "tables", "editions"}}};

	for (const struct rule_spec *spec = book->ruleset->rules; spec && spec->name; spec++)
		words_add(&file.keys, spec->name);
	mapping_check_keys(&file);
	/*
	 * The built-in file's editions come after its rows, which must exist first. A house file's
	 * come before, so that a row which it changes is still marked as a house rule.
	 */
	if (!defines)
		apply_editions(&reader);
	read_rules(&reader, true);
	read_list(book, source, "markers", read_marker);
	result_tables_read(book, source, defines ? EDITION_CURRENT : EDITION_HOUSE);
	if (defines)
		apply_editions(&reader);
	read_list(book, source, "reminders", read_reminder);
}

bool load_builtin_rules(struct rulebook *book, struct problems *problems)
{
	const struct builtin *builtin = builtin_find(book->ruleset->name);
	int errors = problems->errors;
	struct source source;

	if (!builtin) {
		problems_error(problems, (struct place){book->ruleset->name},
			       "this game was built without its rules file; list it in "
			       "scenarios/meson.build");
		return false;
	}
	if (source_open_builtin(&source, builtin, problems))
		read_file(book, &source, true);
	source_close(&source);
	return problems->errors == errors;
}

struct setup *rules_setup_for(const struct ruleset *ruleset, struct problems *problems)
{
	struct setup *setup = setup_new(ruleset);

	if (load_builtin_rules(&setup->rulebook, problems))
		return setup;
	setup_free(setup);
	return NULL;
}

/* The built-in rules file of this name that is a variant of a game, and not the game's own; or
 * NULL. */
static const struct builtin *variant_named(const char *name)
{
	const struct builtin *builtin = builtin_find(name);

	return builtin && builtin->type == FILE_RULES && !ruleset_find(name) ? builtin : NULL;
}

/* A variant is read as a built-in file is, so its figures do not count as house rules. */
static struct setup *setup_for_variant(const struct builtin *builtin, struct problems *problems)
{
	struct setup *setup = NULL;
	struct source source;

	if (source_open_builtin(&source, builtin, problems))
		setup = rules_setup_for(ruleset_find(node_find_text(source.root, "base")),
					problems);
	if (setup)
		read_file(&setup->rulebook, &source, true);
	source_close(&source);
	return setup;
}

struct setup *rules_setup_named(const char *name, struct problems *problems)
{
	if (strlen(name) > VALUE_MAX_BYTES || strchr(name, '/'))
		return NULL;
	if (variant_named(name))
		return setup_for_variant(variant_named(name), problems);
	return ruleset_find(name) ? rules_setup_for(ruleset_find(name), problems) : NULL;
}

struct setup *rules_setup_from(const struct source *source)
{
	const struct node *base = node_find(source->root, "base");

	if (!base) {
		source_error(source, source->root->at,
			     "house rules must say which game they change; add 'base: %s'",
			     ruleset_at(0)->name);
		return NULL;
	}
	struct setup *setup = rules_setup_named(base->text, source->problems);
	const struct ruleset *ruleset = setup ? NULL : rules_game_named(source, base);

	if (ruleset)
		setup = rules_setup_for(ruleset, source->problems);
	if (setup)
		read_file(&setup->rulebook, source, false);
	return setup;
}

void rules_read_settings(struct rulebook *book, const struct source *source)
{
	read_rules(&(struct rules_reader){book, source}, false);
}
