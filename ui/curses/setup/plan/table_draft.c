#include "table_draft.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "effects.h"
#include "house.h"

static const struct rulebook *book_of(const struct table_draft *draft)
{
	return &draft->plan->setup->rulebook;
}

static bool are_alike(const struct result *one, const struct result *other)
{
	return one->marks == other->marks && one->unmarks == other->unmarks &&
	       strcmp(one->say, other->say) == 0 &&
	       memcmp(one->data, other->data, sizeof(one->data)) == 0;
}

static bool is_blank(const struct result *row)
{
	return are_alike(row, &(struct result){0});
}

/* Returns the row's index. */
static int insert(struct result_table *table, struct result row)
{
	int at = table->count;

	table->rows = memory_grow(table->rows, &table->capacity, table->count++, sizeof(row));
	for (; at > 0 && table->rows[at - 1].least > row.least; at--)
		table->rows[at] = table->rows[at - 1];
	table->rows[at] = row;
	return at;
}

static void remove_at(struct result_table *table, int at)
{
	memmove(&table->rows[at], &table->rows[at + 1],
		(size_t)(--table->count - at) * sizeof(*table->rows));
}

bool table_draft_row_fits(const struct table_draft *draft, int row)
{
	const struct result_table *table = &draft->table;

	return table->rows[row].least >= table->lowest && table->rows[row].most <= table->highest;
}

/* Gives each total that lacks one a blank row, and drops blank rows that the dice cannot give. */
static void fill_gaps(struct table_draft *draft)
{
	struct result_table *table = &draft->table;

	for (int i = table->count - 1; i >= 0; i--)
		if (!table_draft_row_fits(draft, i) && is_blank(&table->rows[i]))
			remove_at(table, i);
	for (int total = table->lowest; total <= table->highest; total++)
		if (!results_row(table, total))
			insert(table, (struct result){total, total});
}

/* The engine reads dice only as it begins a table, so this begins one in an empty rulebook. */
static bool put_dice(struct table_draft *draft, const char *text, struct phrase *error)
{
	struct rulebook scratch = {0};
	const struct result_table *tried = results_begin(&scratch, "table", "", text, error);

	if (tried) {
		draft->table.dice = tried->dice;
		draft->table.lowest = tried->lowest;
		draft->table.highest = tried->highest;
		fill_gaps(draft);
	}
	rulebook_free(&scratch);
	return tried != NULL;
}

void table_draft_begin(struct table_draft *draft, struct plan *plan,
		       const struct result_table *table)
{
	*draft = (struct table_draft){plan, .is_new = !table};
	if (!table) {
		put_dice(draft, "1d6", &(struct phrase){""});
		return;
	}
	draft->table = *table;
	draft->table.rows = NULL;
	draft->table.count = draft->table.capacity = 0;
	for (int i = 0; i < table->count; i++)
		insert(&draft->table, table->rows[i]);
}

void table_draft_free(struct table_draft *draft)
{
	free(draft->table.rows);
}

struct phrase table_draft_text(const struct table_draft *draft, int row, enum draft_column column)
{
	const struct result_table *table = &draft->table;

	if (row == DRAFT_TITLE)
		return phrase_format("%s", table->title);
	if (row == DRAFT_DICE)
		return dice_phrase(&table->dice);
	if (column == DRAFT_TOTALS)
		return result_totals(&table->rows[row]);
	if (column == DRAFT_DOES)
		return effects_phrase(book_of(draft), &table->rows[row]);
	return phrase_format("%s", table->rows[row].say);
}

/* A new table with the name or title of an old one takes its place. */
static bool put_title(struct table_draft *draft, const char *title, struct phrase *error)
{
	const struct rulebook *book = book_of(draft);
	struct result_table *table = &draft->table;

	if (text_name_problem(title)) {
		*error = *title ? phrase_format("that title %s", text_name_problem(title))
				: phrase_format("the table needs a title");
		return false;
	}
	text_copy(table->title, sizeof(table->title), title);
	if (!draft->is_new)
		return true;
	text_copy(table->name, sizeof(table->name), text_id(title).text);
	for (const struct result_table *old = book->result_tables;
	     old < book->result_tables + book->result_table_count; old++) {
		if (!text_same_name(old->name, table->name) && !text_same_name(old->title, title))
			continue;
		text_copy(table->name, sizeof(table->name), old->name);
		if (text_same_name(old->name, title))
			text_copy(table->title, sizeof(table->title), old->title);
		plan_say(draft->plan, "This will replace the table %s.", old->title);
	}
	return true;
}

/* A range takes the place of the blank rows that it covers, but not of any with something in it. */
static bool put_totals(struct table_draft *draft, int *index, const char *text,
		       struct phrase *error)
{
	struct result_table *table = &draft->table;
	struct result_table others = *table;
	struct result row = table->rows[*index];

	others.rows = NULL;
	others.count = others.capacity = 0;
	for (int i = 0; i < table->count; i++)
		if (i != *index && !is_blank(&table->rows[i]))
			insert(&others, table->rows[i]);
	const struct result *range = results_add_row(&others, text, error);
	bool fits = range != NULL;

	if (fits) {
		row.least = range->least;
		row.most = range->most;
		remove_at(table, *index);
		for (int i = table->count - 1; i >= 0; i--)
			if (table->rows[i].least <= row.most && table->rows[i].most >= row.least)
				remove_at(table, i);
		insert(table, row);
		fill_gaps(draft);
		*index = (int)(results_row(table, row.least) - table->rows);
	}
	free(others.rows);
	return fits;
}

static bool put_says(struct table_draft *draft, int row, const char *text, struct phrase *error)
{
	if (strlen(text) <= RESULTS_MAX_SAY)
		return result_put(book_of(draft), &draft->table.rows[row], "say", text, error);
	*error = phrase_format("a row says at most %d letters; shorten this by %d", RESULTS_MAX_SAY,
			       (int)strlen(text) - RESULTS_MAX_SAY);
	return false;
}

bool table_draft_put(struct table_draft *draft, int *row, enum draft_column column,
		     const char *text, struct phrase *error)
{
	struct phrase value = phrase_trimmed(text);
	bool put;

	if (*row == DRAFT_TITLE)
		put = put_title(draft, value.text, error);
	else if (*row == DRAFT_DICE)
		put = put_dice(draft, value.text, error);
	else if (column == DRAFT_TOTALS)
		put = put_totals(draft, row, value.text, error);
	else if (column == DRAFT_SAYS)
		put = put_says(draft, *row, value.text, error);
	else
		return effects_read(book_of(draft), &draft->table.rows[*row], value.text, error);
	if (!put)
		*error = phrase_format("%s.", phrase_heading(error->text).text);
	return put;
}

void table_draft_repeat(struct table_draft *draft, int row)
{
	struct result *rows = draft->table.rows;
	struct result copy = rows[row - 1];

	copy.least = rows[row].least;
	copy.most = rows[row].most;
	rows[row] = copy;
}

bool table_draft_keep(struct table_draft *draft, int *row)
{
	struct result_table *table = &draft->table;

	if (!*table->title) {
		*row = DRAFT_TITLE;
		return plan_refuse(draft->plan, "The table needs a title.");
	}
	fill_gaps(draft);
	for (int i = 0; i < table->count; i++) {
		if (table_draft_row_fits(draft, i))
			continue;
		*row = i;
		return plan_refuse(
			draft->plan,
			"%s gives only %d to %d. Give the row for %s other totals, or empty it.",
			dice_phrase(&table->dice).text, table->lowest, table->highest,
			result_totals(&table->rows[i]).text);
	}
	for (int i = table->count - 1; i > 0; i--) {
		if (!are_alike(&table->rows[i - 1], &table->rows[i]))
			continue;
		table->rows[i - 1].most = table->rows[i].most;
		remove_at(table, i);
	}
	*row = smaller_of(*row, table->count - 1);
	return house_put_table(draft->plan, table);
}
