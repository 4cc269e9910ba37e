#include <assert.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/mission.h"
#include "adjutant/ruleset.h"

enum { LONGEST_REMINDER = 300 };

const char *const edition_words[] = {"current", "first", "house", "unchecked", NULL};
const char *const lifetime_words[] = {"phase", "next-phase", "turn", "game", NULL};

void rulebook_begin(struct rulebook *book, const struct ruleset *ruleset)
{
	*book = (struct rulebook){.ruleset = ruleset};
	for (const struct marker *marker = ruleset->markers; marker && *marker->name; marker++)
		book->markers[book->marker_count++] = *marker;
	for (int i = 0; ruleset->open_words && ruleset->open_words[i]; i++)
		book->open_words[i] = memory_copy_text(ruleset->open_words[i]);
}

static void free_words(struct rule *rule)
{
	for (int i = 0; rule->words[i]; i++)
		free(rule->words[i]);
}

void rulebook_free(struct rulebook *book)
{
	for (int i = 0; i < book->rule_count; i++)
		free_words(&book->rules[i]);
	for (int i = 0; i < book->reminder_count; i++)
		free(book->reminders[i]);
	for (int i = 0; i < book->result_table_count; i++)
		free(book->result_tables[i].rows);
	for (int i = 0; book->open_words[i]; i++)
		free(book->open_words[i]);
	for (int i = 0; i < book->real_name_count; i++)
		free(book->real_names[i].name);
	free(book->real_names);
	free(book->result_tables);
	free(book->rules);
	free(book->ratings);
	free(book->book_entries);
	*book = (struct rulebook){0};
}

const struct rule_spec *rule_spec_find(const struct ruleset *ruleset, const char *name)
{
	for (const struct rule_spec *spec = ruleset->rules; spec && spec->name; spec++)
		if (text_same_name(spec->name, name))
			return spec;
	return NULL;
}

static int index_of(const struct rulebook *book, const char *table, const char *row)
{
	for (int i = 0; i < book->rule_count; i++)
		if (*book->rules[i].spec->name == *table &&
		    !strcmp(book->rules[i].spec->name, table) && !strcmp(book->rules[i].row, row))
			return i;
	return -1;
}

const struct rule *rulebook_find(const struct rulebook *book, const char *table, const char *row)
{
	int index = index_of(book, table, row);

	return index < 0 ? NULL : &book->rules[index];
}

int rule_columns(const struct rule_spec *spec)
{
	int count = 0;

	while (spec->columns && spec->columns[count])
		count++;
	return larger_of(count, 1);
}

static bool count_fits(const struct rule *rule, struct phrase *error)
{
	const struct rule_spec *spec = rule->spec;

	if (spec->words) {
		*error = phrase_format(
			"%s takes %s%d words", spec->name,
			spec->least < spec->most ? phrase_format("%d to ", spec->least).text : "",
			spec->most);
		return rule->count >= spec->least && rule->count <= spec->most;
	}
	if (spec->type == RULE_WORDS) {
		*error = phrase_format("%s takes at most %d words", spec->name, RULE_MAX_VALUES);
		return rule->count <= RULE_MAX_VALUES;
	}
	*error = phrase_format("%s has %d where it needs %s", *rule->row ? rule->row : spec->name,
			       rule->count,
			       phrase_count(rule_columns(spec), "value", "values").text);
	return rule->count == rule_columns(spec);
}

bool rulebook_is_first_edition(const struct rulebook *book)
{
	return book->base && strcmp(book->base, book->ruleset->name) != 0;
}

bool rule_is_flag(const struct rule *rule)
{
	const struct rule_spec *spec = rule->spec;

	return spec->type == RULE_FLAG ||
	       (spec->flag_row && strcmp(spec->flag_row, rule->row) == 0);
}

/* A word with no vowel is an abbreviation, such as LMG. */
struct phrase rule_word_label(const struct rule_spec *spec, const char *text)
{
	struct phrase label = phrase_spaced(text);

	for (const struct word_label *given = spec->labels; given && given->word; given++)
		if (strcmp(given->word, text) == 0)
			return phrase_format("%s", given->label);
	for (char *word = label.text; *word; word += strspn(word, " ")) {
		size_t length = strcspn(word, " ");
		bool is_abbreviation = strspn(word, "bcdfghjklmnpqrstvwxz0123456789") == length;

		for (; length > 0; length--, word++)
			*word = (char)(is_abbreviation ? toupper(*word) : *word);
	}
	return label;
}

struct phrase rule_row_label(const struct rule *rule)
{
	return *rule->row ? rule_word_label(rule->spec, rule->row)
			  : phrase_format("%s", rule->spec->title);
}

struct bounds rule_bounds(const struct rule *rule)
{
	const struct rule_spec *spec = rule->spec;

	for (const struct word_label *given = spec->labels; given && given->word; given++)
		if (given->most && strcmp(given->word, rule->row) == 0)
			return (struct bounds){given->least, given->most};
	return (struct bounds){spec->least, spec->most};
}

static bool read_value(struct rule *rule, int index, const char *text, struct phrase *error)
{
	const struct rule_spec *spec = rule->spec;
	const struct field field = {
		.name = *rule->row ? rule->row : spec->name,
		.type = rule_is_flag(rule) ? FIELD_FLAG : FIELD_NUMBER,
		.least = rule_bounds(rule).least,
		.most = rule_bounds(rule).most,
	};

	if (spec->holds_dice)
		return allowance_pack(text, &rule->values[index], error);
	if (spec->type != RULE_WORDS)
		return field_parse(NULL, &field, &rule->values[index], text, error);
	const char *problem = text_name_problem(text);
	struct phrase unknown = phrase_format("is not one of %s",
					      spec->words ? phrase_words(spec->words).text : "");

	if (spec->words && text_find_word(text, spec->words) < 0)
		problem = unknown.text;
	else if (spec->words && !spec->words_repeat &&
		 text_find_word(text, (const char *const *)rule->words) >= 0)
		problem = "is given twice";
	if (problem)
		*error = phrase_format("'%s' %s", phrase_excerpt(text).text, problem);
	else
		rule->words[index] = memory_copy_text(text_id(text).text);
	return !problem;
}

bool rulebook_takes_row(const struct rulebook *book, const struct rule_spec *spec, const char *row)
{
	if (spec->more_rows == ROWS_FOR_OPEN_WORDS)
		return text_find_word(row, (const char *const *)book->open_words) > 0;
	return spec->more_rows != NO_MORE_ROWS || rulebook_find(book, spec->name, row);
}

const char *rule_name_problem(const char *row)
{
	if (text_name_problem(row))
		return text_name_problem(row);
	return strlen(row) > RESULTS_MAX_NAME || strcmp(row, text_id(row).text) != 0
		       ? "is too long, or is not in lower case with hyphens"
		       : NULL;
}

static bool accept_name(const char *name, const char *problem, struct phrase *error)
{
	if (problem)
		*error = phrase_format("the name '%s' %s; choose another",
				       phrase_excerpt(name).text, problem);
	return !problem;
}

/* The first word means "none", so it can have no figures. */
static bool add_open_word(struct rulebook *book, const char *word, struct phrase *error)
{
	const char *problem = rule_name_problem(word);
	int index = text_find_word(word, (const char *const *)book->open_words);

	if (!problem && (index == 0 || (index > 0 && strcmp(word, book->open_words[index]) != 0)))
		problem = "is taken";
	if (!accept_name(word, problem, error))
		return false;
	if (index > 0)
		return true;
	for (index = 0; book->open_words[index];)
		index++;
	*error = phrase_format("these tables have at most %d rows between them",
			       RULEBOOK_MAX_OPEN_WORDS - 1);
	if (index < RULEBOOK_MAX_OPEN_WORDS)
		book->open_words[index] = memory_copy_text(word);
	return index < RULEBOOK_MAX_OPEN_WORDS;
}

bool rulebook_put(struct rulebook *book, const struct rule_spec *spec, const char *row,
		  const char *const *values, int count, enum edition edition, struct phrase *error)
{
	struct rule rule = {.spec = spec, .edition = edition, .count = count};

	text_copy(rule.row, sizeof(rule.row), row);
	if (!count_fits(&rule, error) ||
	    (spec->more_rows == ROWS_NAMED && !accept_name(row, rule_name_problem(row), error)) ||
	    (spec->more_rows == ROWS_ADD_OPEN_WORDS && !add_open_word(book, row, error)))
		return false;
	for (int i = 0; i < count; i++) {
		if (!read_value(&rule, i, values[i], error)) {
			free_words(&rule);
			return false;
		}
	}
	int index = index_of(book, spec->name, rule.row);

	if (index >= 0) {
		free_words(&book->rules[index]);
	} else {
		book->rules = memory_grow(book->rules, &book->rule_capacity, book->rule_count,
					  sizeof(*book->rules));
		index = book->rule_count++;
	}
	book->rules[index] = rule;
	return true;
}

void rulebook_put_missing(struct rulebook *book, const struct rule_spec *spec, const char *row)
{
	struct rule rule = {.spec = spec, .edition = EDITION_MISSING, .count = -1};

	if (index_of(book, spec->name, row) >= 0)
		return;
	text_copy(rule.row, sizeof(rule.row), row);
	for (int i = 0; i < rule_columns(spec); i++)
		rule.values[i] = rule_bounds(&rule).least;
	book->rules = memory_grow(book->rules, &book->rule_capacity, book->rule_count,
				  sizeof(*book->rules));
	book->rules[book->rule_count++] = rule;
}

int rulebook_find_marker(const struct rulebook *book, const char *name)
{
	for (int marker = 0; marker < book->marker_count; marker++)
		if (text_same_name(book->markers[marker].name, name))
			return marker;
	return -1;
}

const char *rulebook_marker_label(const struct rulebook *book, int marker)
{
	const struct marker *type = &book->markers[marker];

	if (type->other_label_if && rulebook_find(book, type->other_label_if, "")->values[0])
		return type->other_label;
	return type->label ? type->label : type->name;
}

bool rulebook_add_marker(struct rulebook *book, const char *name, enum lifetime lasts,
			 struct phrase *error)
{
	const char *problem = text_name_problem(name);
	int index = rulebook_find_marker(book, name);
	int added = 0;

	if (!problem && index >= 0 && !book->markers[index].yields)
		problem = "is taken; give it another name";
	if (problem) {
		*error = phrase_format("the marker name '%s' %s", phrase_excerpt(name).text,
				       problem);
		return false;
	}
	for (int marker = 0; marker < book->marker_count; marker++)
		added += book->markers[marker].is_house;
	if (added == RULEBOOK_MAX_HOUSE_MARKERS) {
		*error = phrase_format("house rules may add at most %d markers",
				       RULEBOOK_MAX_HOUSE_MARKERS);
		return false;
	}
	struct marker *marker = &book->markers[index >= 0 ? index : book->marker_count++];

	*marker = (struct marker){
		.traits = TRAIT_TROOPS | TRAIT_LEADER, .lasts = lasts, .is_house = true};
	text_copy(marker->name, sizeof(marker->name), text_id(name).text);
	return true;
}

bool rulebook_add_reminder(struct rulebook *book, const char *text, struct phrase *error)
{
	if (!*text || text_problem(text) || strlen(text) > LONGEST_REMINDER) {
		*error = phrase_format("a reminder is one line of plain text, of at most %d bytes",
				       LONGEST_REMINDER);
		return false;
	}
	if (book->reminder_count == RULEBOOK_MAX_REMINDERS) {
		*error = phrase_format("house rules may have at most %d reminders",
				       RULEBOOK_MAX_REMINDERS);
		return false;
	}
	book->reminders[book->reminder_count++] = memory_copy_text(text);
	return true;
}

struct phrase rule_value_phrase(const struct rule *rule, int index)
{
	if (rule->spec->type == RULE_WORDS)
		return phrase_format("%s", rule->words[index]);
	if (rule_is_flag(rule))
		return phrase_format("%s", rule->values[index] ? "true" : "false");
	if (rule->spec->holds_dice)
		return allowance_unpack(rule->values[index]);
	return phrase_format("%d", rule->values[index]);
}

static const struct rule *in_force(const struct game *game, const char *table, const char *row)
{
	const struct rule *rule = rulebook_find(&game->setup->rulebook, table, row);

	assert(rule);
	return rule;
}

int rule_value(const struct game *game, const char *table, const char *row, int column)
{
	const struct looked_up *given = state_looked_up(game->state, 0, table, row);
	const struct rule *rule = in_force(game, table, row);

	if (given)
		return looked_up_value(given, column);
	assert(column >= 0 && column < rule->count);
	return rule->values[column];
}

int rule_figure(const struct game *game, const char *table, const char *row)
{
	return rule_value(game, table, row, 0);
}

int rule_setting(const struct game *game, const char *name)
{
	return rule_figure(game, name, "");
}

const char *const *rule_words(const struct game *game, const char *name)
{
	return (const char *const *)in_force(game, name, "")->words;
}

const char *edition_label(enum edition edition)
{
	if (edition == EDITION_UNCHECKED)
		return " (unchecked)";
	return edition == EDITION_FIRST ? " (1st ed.)" : "";
}

const char *rule_label(const struct game *game, const char *table, const char *row)
{
	if (state_looked_up(game->state, 0, table, row))
		return "";
	return edition_label(in_force(game, table, row)->edition);
}

static void show_rule(const struct rule *rule, struct view *view)
{
	static const char *const notes[] = {"", "1st ed.", "house rule", "unchecked", "missing"};

	view_line(view, TONE_PLAIN, "%s", *rule->row ? rule->row : rule->spec->name);
	/* Words run on in the last cell, where they can wrap. */
	bool runs_on = rule->spec->type == RULE_WORDS;

	for (int i = 0; i < larger_of(rule->count, 1); i++) {
		if (i == 0 || !runs_on)
			view_cell(view);
		view_add(view, TONE_STRONG, "%s%s",
			 rule->count > 0 ? rule_value_phrase(rule, i).text
			 : rule->count	 ? "?"
					 : "none",
			 runs_on ? "  " : "");
	}
	if (!runs_on)
		view_cell(view);
	view_add(view, TONE_FAINT, "%s", notes[rule->edition]);
}

void rulebook_show(const struct rulebook *book, const struct rule_spec *spec, struct view *view)
{
	if (spec->columns) {
		view_line(view, TONE_HEADING, "%s", spec->name);
		for (const char *const *column = spec->columns; *column; column++) {
			view_cell(view);
			view_add(view, TONE_HEADING, "%s", *column);
		}
	}
	for (int i = 0; i < book->rule_count; i++)
		if (book->rules[i].spec == spec)
			show_rule(&book->rules[i], view);
}
