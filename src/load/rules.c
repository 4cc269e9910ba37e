#include "rules.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/games.h"
#include "adjutant/load_tree.h"
#include "adjutant/memory.h"
#include "book_entries.h"
#include "editions.h"
#include "open.h"
#include "ratings.h"
#include "result_tables.h"

struct rules_reader {
	struct rulebook *book;
	const struct source *source;
	bool defines; /* it is a built-in file, which says what rows there are */
	const struct node *editions;
	int words_before; /* how many open words there were before this file */
};

/* The built-in rules file of this name if it is a variant of a game, and not the game's own. */
static const struct builtin *variant_named(const char *name)
{
	const struct builtin *builtin = builtin_find(name);

	return builtin && builtin->type == FILE_RULES && !ruleset_find(builtin->name) ? builtin
										      : NULL;
}

const struct ruleset *rules_game_named(const struct source *source, const struct node *value)
{
	struct words names = {0};
	int index;

	for (int i = 0; ruleset_at(i); i++)
		words_add(&names, ruleset_at(i)->name);
	for (int i = 0; builtin_at(i); i++)
		if (builtin_at(i)->type == FILE_RULES)
			words_add(&names, builtin_at(i)->name);
	if (!value_word(source, value, value->key_id, names.items, &index))
		return NULL;
	if (!variant_named(names.items[index]))
		return ruleset_at(index);
	struct source variant;
	const struct ruleset *ruleset = NULL;

	if (source_open_builtin(&variant, variant_named(names.items[index]), source->problems))
		ruleset = ruleset_find(node_find_text(variant.root, "base"));
	source_close(&variant);
	return ruleset;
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

/* A copy of the built-in file may go on saying that a figure is missing. */
static bool is_missing(const struct rules_reader *reader, const struct rule_spec *spec,
		       const struct rule *rule, const char *text)
{
	return spec->type != RULE_WORDS && text_same_name(text, RULE_MISSING) &&
	       (reader->defines || rule);
}

/* To give an unchecked row is to keep it, unless the file itself still calls it unchecked. */
static bool keeps_label(const struct rule *rule, int listed)
{
	if (rule->edition == EDITION_UNCHECKED)
		return listed == EDITION_UNCHECKED;
	return rule->edition == EDITION_CURRENT || listed >= 0;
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
	bool labelled =
		!rule || keeps_label(rule, editions_find(reader->editions, spec->name, row));
	enum edition edition =
		rule && rule->edition != EDITION_MISSING ? rule->edition : EDITION_CURRENT;
	struct phrase error;

	if (count < 0)
		return;
	if (count == 1 && is_missing(reader, spec, rule, texts[0].text)) {
		rulebook_put_missing(reader->book, spec, row);
		return;
	}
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

static int count_open_words(const struct rulebook *book)
{
	int count = 0;

	while (book->open_words[count])
		count++;
	return count;
}

/* Any name makes a new row, so a slip of the fingers would otherwise pass unseen. */
static void warn_if_misspelt(const struct rules_reader *reader, const struct node *row)
{
	struct words known = {0};

	for (int i = 1; i < reader->words_before; i++)
		words_add(&known, reader->book->open_words[i]);
	const char *nearest = text_nearest_word(row->key, known.items);

	if (nearest && !text_same_name(nearest, row->key))
		source_warn(reader->source, row->key_at,
			    "'%s' adds a new row, and leaves %s as it is; did you mean %s?",
			    phrase_excerpt(row->key).text, nearest, nearest);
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

		if (known < 0 && !reader->defines && spec->more_rows == ROWS_ADD_OPEN_WORDS)
			warn_if_misspelt(reader, row);
		if (known >= 0)
			read_row(reader, spec, rows.items[known], row);
		else if (reader->defines)
			read_row(reader, spec, row->key, row);
		else if (spec->more_rows == ROWS_ADD_OPEN_WORDS || spec->more_rows == ROWS_NAMED)
			read_row(reader, spec, text_id(row->key).text, row);
		else
			source_error(reader->source, row->key_at, "%s has no row '%s'; %s",
				     spec->name, phrase_excerpt(row->key).text,
				     words_suggest(row->key, rows.items).text);
	}
	if (spec->fault && *spec->fault(book).text)
		source_error(reader->source, table->key_at, "%s", spec->fault(book).text);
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

static void read_real_name(const struct rules_reader *reader, const char *word,
			   const struct node *node)
{
	struct phrase name;
	struct phrase error;

	if (value_wording(reader->source, node, "a name", &name) &&
	    !rulebook_add_real_name(reader->book, word, name.text, !reader->defines, &error))
		source_error(reader->source, node->at, "%s", error.text);
}

/* Each row is an open word, with one name or a list of them. */
static void read_real_names(const struct rules_reader *reader, const char *key)
{
	const char *const *words = (const char *const *)reader->book->open_words;
	const struct node *table = node_find(reader->source->root, key);

	if (!table || node_is_blank(table) || !value_is_map(reader->source, table, key))
		return;
	for (int i = 0; i < table->count && !source_is_swamped(reader->source); i++) {
		const struct node *row = table->items[i];

		if (text_find_word(row->key, words) < 0)
			source_error(reader->source, row->key_at, "%s has no row '%s'; %s", key,
				     phrase_excerpt(row->key).text,
				     words_suggest(row->key, words).text);
		else if (row->type != NODE_LIST)
			read_real_name(reader, row->key, row);
		else
			for (int at = 0; at < row->count && !source_is_swamped(reader->source);
			     at++)
				read_real_name(reader, row->key, row->items[at]);
	}
}

static void read_file(struct rulebook *book, const struct source *source, bool defines)
{
	struct rules_reader reader = {book, source, defines, node_find(source->root, "editions"),
				      count_open_words(book)};
	struct mapping file = {
		source,
		source->root,
		"a rules file",
		{{"base", "title", "markers", "reminders", "tables", "editions", "ratings"}}};

	for (const struct rule_spec *spec = book->ruleset->rules; spec && spec->name; spec++)
		words_add(&file.keys, spec->name);
	if (book->ruleset->real_names_key)
		words_add(&file.keys, book->ruleset->real_names_key);
	mapping_check_keys(&file);
	if (node_find(source->root, "title"))
		value_wording(source, node_find(source->root, "title"), "the title",
			      &(struct phrase){""});
	/*
	 * The built-in file's editions come after its rows, which must exist first. A house file's
	 * come before, so that a row which it changes is still marked as a house rule.
	 */
	if (!defines)
		editions_apply(book, source, defines);
	read_rules(&reader, true);
	if (book->ruleset->real_names_key)
		read_real_names(&reader, book->ruleset->real_names_key);
	read_list(book, source, "markers", read_marker);
	result_tables_read(book, source, defines);
	if (defines)
		editions_apply(book, source, defines);
	editions_check(book, source);
	read_list(book, source, "reminders", read_reminder);
	ratings_read(book, source);
}

bool load_builtin_rules(struct rulebook *book, struct problems *problems)
{
	const struct builtin *builtin = builtin_find(book->ruleset->name);
	int errors = problems->errors;
	struct source source;

	if (!builtin) {
		problems_error(problems, (struct location){book->ruleset->name},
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

	setup->rulebook.base = ruleset->name;
	if (load_builtin_rules(&setup->rulebook, problems))
		return setup;
	setup_free(setup);
	return NULL;
}

/* A variant is read as a built-in file is, so its figures do not count as house rules. */
static struct setup *setup_for_variant(const struct builtin *builtin, struct problems *problems)
{
	struct setup *setup = NULL;
	struct source source;

	if (source_open_builtin(&source, builtin, problems))
		setup = rules_setup_for(ruleset_find(node_find_text(source.root, "base")),
					problems);
	if (setup) {
		setup->rulebook.base = builtin->name;
		read_file(&setup->rulebook, &source, true);
	}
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

void rules_read_book(struct rulebook *rules, const struct source *scenario,
		     const struct node *house)
{
	const struct node *found = node_find(scenario->books, rules->base);
	char file[] = "Your book";

	rules->uses_book = scenario->books && (!found || found->type != NODE_TEXT);
	if (found && found->type == NODE_TEXT)
		problems_warn(scenario->problems, (struct location){file},
			      "this game goes without it until this is put right: %s", found->text);
	if (!found || found->type == NODE_TEXT)
		return;
	struct node *book = node_copy(found);

	book_entries_share_out(rules, book, house);
	read_file(rules, &(struct source){file, book, .problems = scenario->problems}, false);
	for (int i = 0; i < rules->rating_count; i++)
		rules->ratings[i].is_from_book = true;
	node_free(book);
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
	if (!setup)
		return NULL;
	rules_read_book(&setup->rulebook, source, source->root);
	read_file(&setup->rulebook, source, false);
	return setup;
}

void rules_read_settings(struct rulebook *book, const struct source *source)
{
	read_rules(&(struct rules_reader){book, source}, false);
	book_entries_yield(book, source->root);
}

/* Whether the rules in force have this row, or a word of that name from before the army's own. */
static bool is_settled(const struct rules_reader *reader, const struct rule_spec *spec,
		       const char *row)
{
	const struct rulebook *book = reader->book;
	int word = text_find_word(row, (const char *const *)book->open_words);

	return word >= 0 && (word < reader->words_before || spec->more_rows == ROWS_ADD_OPEN_WORDS);
}

void rules_read_army_rows(struct rulebook *book, struct mapping *army)
{
	const struct rules_reader reader = {book, army->source,
					    .words_before = count_open_words(book)};

	for (const struct rule_spec *spec = book->ruleset->rules; spec && spec->name; spec++) {
		const struct node *written = node_find(army->map, spec->name);

		if (spec->more_rows == NO_MORE_ROWS || spec->more_rows == ROWS_NAMED || !written)
			continue;
		struct node *table = node_copy(written);

		words_add(&army->keys, spec->name);
		for (int i = table->count - 1; table->type == NODE_MAP && i >= 0; i--)
			if (is_settled(&reader, spec, table->items[i]->key))
				node_remove(table, table->items[i]);
		read_table(&reader, spec, table);
		node_free(table);
	}
}

struct setup *load_rules_tree(const struct node *rules, struct problems *problems)
{
	return load_rules_file("house rules", rules, problems);
}

struct setup *load_rules_file(const char *file, const struct node *rules, struct problems *problems)
{
	const struct source source = {memory_copy_text(file), rules, .problems = problems,
				      .errors_before = problems->errors};
	struct setup *setup = rules->type == NODE_TEXT ? rules_setup_named(rules->text, problems)
						       : rules_setup_from(&source);

	free(source.file);
	if (problems->errors == source.errors_before)
		return setup;
	setup_free(setup);
	return NULL;
}
