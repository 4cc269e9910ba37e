/* A result table while it is being typed. What a row does is typed as a list of effects, each of
 * which may be abbreviated: "2 Shock, Gunner dead", or "2s gun d". */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "adjutant/house_rules.h"
#include "adjutant/memory.h"

/* What a row does, in words that effects_read reads back; "" if it does nothing. */
static struct phrase effects_phrase(const struct rulebook *book, const struct result *row)
{
	static const struct result nothing;
	struct result silent = *row;

	silent.say[0] = '\0';
	if (!row->marks && !row->unmarks && memcmp(row->data, nothing.data, sizeof(row->data)) == 0)
		return (struct phrase){""};
	return result_phrase(book, &silent);
}

/* An effect has a number, as "2 Shock" does; or is just named; or takes a marker off. */
enum effect_sort { COUNTED, NAMED, TAKEN_OFF };

/* Each choice's label is an effect's name; its note and text are the key and value that give it. */
static void list_effects(const struct rulebook *book, enum effect_sort sort,
			 struct choices *effects)
{
	const struct field *field = sort == TAKEN_OFF ? NULL : book->ruleset->result_fields;

	for (; field && field->name; field++) {
		struct phrase label = field_label(field);

		if ((field->type == FIELD_NUMBER) != (sort == COUNTED))
			continue;
		if (field->type != FIELD_WORD)
			choices_add(effects, "true", label.text, field->name);
		for (int i = 1; field->type == FIELD_WORD && field->words[i]; i++)
			choices_add(effects, field->words[i],
				    phrase_format("%s %s", label.text, field->words[i]).text,
				    field->name);
	}
	for (int i = 0; sort != COUNTED && i < book->marker_count; i++)
		choices_add(effects, book->markers[i].name, rulebook_marker_label(book, i),
			    sort == NAMED ? "mark" : "unmark");
}

/* Whether each typed word begins a word of the name, in order. */
static bool abbreviates(const char *typed, const char *name)
{
	struct phrase short_key = text_key(typed);
	struct phrase long_key = text_key(name);
	const char *word = short_key.text;

	for (const char *at = long_key.text; *at && *word; at += strspn(at, "-")) {
		size_t length = strcspn(word, "-");

		if (strncmp(at, word, length) == 0)
			word += length + (word[length] == '-');
		at += strcspn(at, "-");
	}
	return !*word;
}

static const struct choice *find_exactly(const struct choices *effects, const char *typed)
{
	FOR_EACH (effect, effects->items, effects->count)
		if (text_same_name(effect->label, typed) ||
		    (strstr(effect->note, "mark") && text_same_name(effect->text, typed)))
			return effect;
	return NULL;
}

static struct phrase refusal_of_unknown(const struct choices *effects, enum effect_sort sort,
					const char *typed)
{
	const char **names = memory_new((size_t)(effects->count + 1) * sizeof(*names));

	for (int i = 0; i < effects->count; i++)
		names[i] = effects->items[i].label;
	const char *nearest = text_nearest_word(typed, names);
	struct phrase advice = phrase_format("Words that are only to be read go under Says.");

	if (nearest)
		advice = phrase_format("Did you mean %s?", nearest);
	else if (sort == COUNTED && effects->count > 0)
		advice = phrase_format("A number goes with %s. %s", phrase_words(names).text,
				       advice.text);
	free(names);
	return phrase_format("There is no marker or effect '%s'. %s", phrase_excerpt(typed).text,
			     advice.text);
}

/* `number` is the count for a COUNTED effect, and otherwise NULL. */
static bool put_effect(const struct rulebook *book, struct result *row, enum effect_sort sort,
		       const char *typed, const char *number, struct phrase *error)
{
	struct choices effects = {0};
	struct buffer rivals = {0};
	int count = 0;

	list_effects(book, sort, &effects);
	const struct choice *exact = find_exactly(&effects, typed);
	const struct choice *found = exact;

	for (int i = 0; !exact && i < effects.count; i++) {
		if (!abbreviates(typed, effects.items[i].label))
			continue;
		found = &effects.items[i];
		buffer_list(&rivals, " or ", "%s", found->label);
		count++;
	}
	bool put = found && count <= 1 &&
		   result_put(book, row, found->note, number ? number : found->text, error);

	if (!found)
		*error = refusal_of_unknown(&effects, sort, typed);
	else if (count > 1)
		*error = phrase_format("'%s' could be %s. Type more of it.",
				       phrase_excerpt(typed).text, buffer_text(&rivals));
	else if (!put)
		*error = phrase_format("%s.", phrase_heading(error->text).text);
	buffer_free(&rivals);
	choices_free(&effects);
	return put;
}

/* A house marker's name may begin with a digit or with "no". */
static bool is_whole_name(const struct rulebook *book, const char *item)
{
	return isalnum((unsigned char)*item) && rulebook_find_marker(book, item) >= 0;
}

/* Returns what follows a way of saying that a marker comes off; or NULL. */
static const char *after_negative(const char *item)
{
	static const char *const negatives[] = {"no longer ", "no ", "-"};

	for (int i = 0; i < COUNT_OF(negatives); i++)
		if (strncasecmp(item, negatives[i], strlen(negatives[i])) == 0)
			return item + strlen(negatives[i]);
	return NULL;
}

/* Splits "2 shock" or "2s" off the front of an item, and returns the rest. */
static const char *take_count(const char *item, struct phrase *number, struct phrase *word)
{
	int digits = (int)strspn(item, "0123456789");
	const char *at = item + digits + strspn(item + digits, " ");
	int letters = (int)strcspn(at, " ");

	*number = phrase_format("%.*s", digits, item);
	*word = phrase_format("%.*s", letters, at);
	return at + letters + strspn(at + letters, " ");
}

static bool begins_with_count(const struct rulebook *book, const char *item)
{
	return isdigit((unsigned char)*item) && !is_whole_name(book, item);
}

static bool read_item(const struct rulebook *book, struct result *row, const char *item,
		      struct phrase *error)
{
	struct phrase number;
	struct phrase word;

	while (begins_with_count(book, item)) {
		item = take_count(item, &number, &word);
		if (!put_effect(book, row, COUNTED, *word.text ? word.text : number.text,
				number.text, error))
			return false;
	}
	if (!*item)
		return true;
	const char *marker = is_whole_name(book, item) ? NULL : after_negative(item);

	return put_effect(book, row, marker ? TAKEN_OFF : NAMED, marker ? marker : item, NULL,
			  error);
}

/* Replaces what the row does. If the text is refused, the row is left as it was. */
static bool effects_read(const struct rulebook *book, struct result *row, const char *text,
			 struct phrase *error)
{
	struct result fresh = {row->least, row->most};
	struct phrase items = phrase_format("%s", text);
	char *rest = NULL;

	memcpy(fresh.say, row->say, sizeof(fresh.say));
	for (char *item = strtok_r(items.text, ",;", &rest); item;
	     item = strtok_r(NULL, ",;", &rest))
		if (!read_item(book, &fresh, phrase_trimmed(item).text, error))
			return false;
	*row = fresh;
	return true;
}

static void offer_sort(const struct rulebook *book, enum effect_sort sort, const char *before,
		       const char *typed, struct buffer *list)
{
	struct choices effects = {0};

	list_effects(book, sort, &effects);
	for (int i = 0; i < effects.count; i++)
		if (abbreviates(typed, effects.items[i].label))
			buffer_list(list, ", ", "%s%s", before, effects.items[i].label);
	choices_free(&effects);
}

void effects_offer(const struct rulebook *book, const char *text, struct buffer *list)
{
	const char *item = strrchr(text, ',') ? strrchr(text, ',') + 1 : text;
	struct phrase number = {"2"};
	struct phrase word = {""};
	bool counted = false;

	for (item += strspn(item, " "); begins_with_count(book, item); counted = true)
		item = take_count(item, &number, &word);
	if (!*item)
		offer_sort(book, COUNTED, phrase_format("%s ", number.text).text, word.text, list);
	if (after_negative(item))
		offer_sort(book, TAKEN_OFF, "no longer ", after_negative(item), list);
	else if (*item || !counted)
		offer_sort(book, NAMED, "", item, list);
}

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
	FOR_EACH (old, book->result_tables, book->result_table_count) {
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
