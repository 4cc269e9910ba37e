#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/odds.h"
#include "adjutant/ruleset.h"

const struct result_table *results_find(const struct rulebook *book, const char *name)
{
	for (int i = 0; i < book->result_table_count; i++)
		if (text_same_name(book->result_tables[i].name, name))
			return &book->result_tables[i];
	return NULL;
}

const struct result *results_row(const struct result_table *table, int total)
{
	FOR_EACH (row, table->rows, table->count)
		if (total >= row->least && total <= row->most)
			return row;
	return NULL;
}

static bool read_dice(struct result_table *table, const char *text, struct phrase *error)
{
	if (!dice_parse(&table->dice, text, error))
		return false;
	int count = dice_count(&table->dice);

	if (count < 1 || count > RESULTS_MAX_DICE) {
		*error = phrase_format("a table is rolled on 1 to %d dice, such as 2d6",
				       RESULTS_MAX_DICE);
		return false;
	}
	struct odds odds = odds_of(&table->dice);

	table->lowest = odds.lowest;
	table->highest = odds.lowest + odds.count - 1;
	odds_free(&odds);
	*error = phrase_format("%s has more than %d totals; use fewer dice",
			       dice_phrase(&table->dice).text, RESULTS_MAX_TOTALS);
	return table->highest - table->lowest < RESULTS_MAX_TOTALS;
}

struct result_table *results_begin(struct rulebook *book, const char *name, const char *title,
				   const char *dice, struct phrase *error)
{
	struct result_table *table = (struct result_table *)results_find(book, name);
	struct result_table fresh = {0};
	const char *problem = text_name_problem(name);

	if (problem)
		*error = phrase_format("the name '%s' %s", phrase_excerpt(name).text, problem);
	else if (strlen(text_id(name).text) > RESULTS_MAX_NAME)
		*error = phrase_format(
			"a table's name is at most %d bytes; put the rest in its title",
			RESULTS_MAX_NAME);
	else if (*title && text_name_problem(title))
		*error = phrase_format("the title '%s' %s", phrase_excerpt(title).text,
				       text_name_problem(title));
	else if (!table && book->result_table_count == RESULTS_MAX_TABLES)
		*error = phrase_format("a game has at most %d result tables, counting its own",
				       RESULTS_MAX_TABLES);
	else if (read_dice(&fresh, dice, error))
		text_copy(fresh.name, sizeof(fresh.name), text_id(name).text);
	if (!*fresh.name)
		return NULL;
	text_copy(fresh.title, sizeof(fresh.title), *title ? title : name);
	if (table) {
		free(table->rows);
	} else {
		book->result_tables = memory_grow(book->result_tables, &book->result_table_capacity,
						  book->result_table_count, sizeof(*table));
		table = &book->result_tables[book->result_table_count++];
	}
	*table = fresh;
	return table;
}

/* A range may have the dash that a word processor puts in. */
static bool read_totals(const struct result_table *table, const char *text, struct result *row)
{
	char *rest;
	long least = strtol(text, &rest, 10);
	long most = least;

	if (rest == text)
		return false;
	rest += strspn(rest, " ");
	size_t dash = *rest == '-' ? 1 : strncmp(rest, "–", strlen("–")) == 0 ? strlen("–") : 0;

	if (*rest == '+') {
		most = least > table->highest ? least : table->highest;
		rest++;
	} else if (dash && rest[dash]) {
		most = strtol(rest + dash, &rest, 10);
	}
	row->least = (int)least;
	row->most = (int)most;
	return !*rest && least <= most && least == row->least && most == row->most;
}

struct result *results_add_row(struct result_table *table, const char *totals, struct phrase *error)
{
	struct result row = {0};
	int at = 0;

	if (!read_totals(table, totals, &row)) {
		*error = phrase_format("'%s' is not a total; write it as 3, 2-6 or 5+",
				       phrase_excerpt(totals).text);
		return NULL;
	}
	if (row.least < table->lowest || row.most > table->highest) {
		*error = phrase_format("%s cannot give %d; its totals are %d to %d",
				       dice_phrase(&table->dice).text,
				       row.least < table->lowest || row.least > table->highest
					       ? row.least
					       : row.most,
				       table->lowest, table->highest);
		return NULL;
	}
	while (at < table->count && table->rows[at].most < row.least)
		at++;
	if (at < table->count && table->rows[at].least <= row.most) {
		*error = phrase_format("%s overlaps the row for %s; give each total once",
				       result_totals(&row).text,
				       result_totals(&table->rows[at]).text);
		return NULL;
	}
	table->rows = memory_grow(table->rows, &table->capacity, table->count, sizeof(row));
	memmove(&table->rows[at + 1], &table->rows[at],
		(size_t)(table->count++ - at) * sizeof(row));
	table->rows[at] = row;
	return &table->rows[at];
}

static bool put_marker(const struct rulebook *book, uint64_t *set, const char *name,
		       struct phrase *error)
{
	const char *names[STATE_MAX_MARKERS + 1] = {0};
	int marker = rulebook_find_marker(book, name);

	if (marker >= 0) {
		*set |= UINT64_C(1) << marker;
		return true;
	}
	for (int i = 0; i < book->marker_count; i++)
		names[i] = book->markers[i].name;
	struct phrase likely = text_likely_words(name, names);

	*error = phrase_format("there is no marker '%s'; %s", phrase_excerpt(name).text,
			       *likely.text ? phrase_format("did you mean %s?", likely.text).text
					    : "add it under the house rules' markers");
	return false;
}

bool result_put(const struct rulebook *book, struct result *row, const char *key, const char *text,
		struct phrase *error)
{
	static const struct field say = {TEXT_FIELD(result, say)};
	const struct field *field = field_find(book->ruleset->result_fields, key);

	if (text_same_name(key, "mark"))
		return put_marker(book, &row->marks, text, error);
	if (text_same_name(key, "unmark"))
		return put_marker(book, &row->unmarks, text, error);
	if (text_same_name(key, say.name))
		return field_parse(NULL, &say, row, text, error);
	if (field)
		return field_parse(NULL, field, row->data, text, error);
	*error = phrase_format("a row has no key '%s'", phrase_excerpt(key).text);
	return false;
}

bool results_are_whole(const struct result_table *table, struct phrase *error)
{
	struct result gap = {table->lowest};

	while (gap.least <= table->highest && results_row(table, gap.least))
		gap.least++;
	for (gap.most = gap.least; gap.most < table->highest && !results_row(table, gap.most + 1);)
		gap.most++;
	*error = phrase_format("%s has no row for %s; give every total of %s a row", table->name,
			       result_totals(&gap).text, dice_phrase(&table->dice).text);
	return gap.least > table->highest;
}

void result_each_value(const struct rulebook *book, const struct result *row,
		       void (*visit)(void *context, const char *key, const char *text),
		       void *context)
{
	for (const struct field *field = book->ruleset->result_fields; field && field->name;
	     field++)
		if (field_get(field, row->data) != 0)
			visit(context, field->name, field_phrase(NULL, field, row->data).text);
	for (int marker = 0; marker < book->marker_count; marker++) {
		if (row->marks >> marker & 1)
			visit(context, "mark", book->markers[marker].name);
		if (row->unmarks >> marker & 1)
			visit(context, "unmark", book->markers[marker].name);
	}
	if (*row->say)
		visit(context, "say", row->say);
}

struct phrase result_totals(const struct result *row)
{
	if (row->least == row->most)
		return phrase_format("%d", row->least);
	return phrase_format("%d-%d", row->least, row->most);
}

static struct phrase effect_phrase(const struct field *field, const struct result *row)
{
	int value = field_get(field, row->data);
	struct phrase label = field_label(field);

	if (field->type == FIELD_NUMBER)
		return phrase_count(value, field->singular ? field->singular : label.text,
				    label.text);
	if (field->type == FIELD_WORD)
		return phrase_format("%s %s", label.text, field->words[value]);
	return label;
}

struct phrase result_phrase(const struct rulebook *book, const struct result *row)
{
	struct buffer text = {0};

	for (const struct field *field = book->ruleset->result_fields; field && field->name;
	     field++)
		if (field_get(field, row->data) != 0)
			buffer_list(&text, ", ", "%s", effect_phrase(field, row).text);
	for (int marker = 0; marker < book->marker_count; marker++) {
		if (row->marks >> marker & 1)
			buffer_list(&text, ", ", "%s", rulebook_marker_label(book, marker));
		if (row->unmarks >> marker & 1)
			buffer_list(&text, ", ", "no longer %s",
				    rulebook_marker_label(book, marker));
	}
	if (*row->say)
		buffer_list(&text, ". ", "%s", row->say);
	if (text.length == 0)
		buffer_add(&text, "No effect");
	return phrase_take(&text);
}

void results_show(const struct rulebook *book, const struct result_table *table, struct view *view)
{
	struct odds odds = odds_of(&table->dice);

	FOR_EACH (row, table->rows, table->count) {
		double chance = 0;

		for (int total = row->least; total <= row->most; total++)
			chance += odds_exactly(&odds, total);
		view_line(view, TONE_STRONG, "%s", result_totals(row).text);
		view_cell(view);
		view_add(view, TONE_PLAIN, "%4s", phrase_percent(chance).text);
		view_cell(view);
		view_add(view, TONE_PLAIN, "%s", result_phrase(book, row).text);
	}
	odds_free(&odds);
}
