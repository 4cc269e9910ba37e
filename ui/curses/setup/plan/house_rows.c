#include "house_rows.h"

#include <ctype.h>
#include <string.h>

#include "adjutant/memory.h"

static void add_to_list(struct house_rows *rows, struct rule rule)
{
	if (rows->count < COUNT_OF(rows->items))
		rows->items[rows->count++] = rule;
}

static struct rule on_offer(const struct rule_spec *spec, const char *row)
{
	struct rule rule = {spec, .count = -1};

	text_copy(rule.row, sizeof(rule.row), row);
	return rule;
}

void house_list_rows(const struct plan *plan, const struct rule_spec *spec, struct house_rows *rows)
{
	const struct rulebook *book = &plan->setup->rulebook;

	rows->count = 0;
	for (int i = 0; spec->more_rows != ROWS_FOR_OPEN_WORDS && i < book->rule_count; i++)
		if (book->rules[i].spec == spec)
			add_to_list(rows, book->rules[i]);
	for (int i = 1; spec->more_rows == ROWS_FOR_OPEN_WORDS && book->open_words[i]; i++) {
		const struct rule *rule = rulebook_find(book, spec->name, book->open_words[i]);

		add_to_list(rows, rule ? *rule : on_offer(spec, book->open_words[i]));
	}
	if (spec->unknown_row && !rulebook_find(book, spec->name, spec->unknown_row))
		add_to_list(rows, on_offer(spec, spec->unknown_row));
}

int house_columns(const struct rule_spec *spec)
{
	int count = 0;

	while (spec->columns && spec->columns[count])
		count++;
	return larger_of(count, 1);
}

/* A word with no vowel is an abbreviation, such as LMG. */
struct phrase house_word_label(const struct rule_spec *spec, const char *text)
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

const char *house_word_for(const struct rule_spec *spec, const char *label)
{
	for (const struct word_label *given = spec->labels; given && given->word; given++)
		if (text_same_name(given->label, label))
			return given->word;
	return label;
}

struct phrase house_words_phrase(const struct rule_spec *spec, const char *const *words)
{
	struct buffer list = {0};

	for (; *words; words++)
		buffer_list(&list, ", ", "%s", house_word_label(spec, *words).text);
	return phrase_take(&list);
}

bool house_is_choice(const struct rule_spec *spec)
{
	return spec->type == RULE_WORDS && spec->words && spec->most == 1;
}

struct phrase house_row_label(const struct rule *rule)
{
	return *rule->row ? house_word_label(rule->spec, rule->row)
			  : phrase_format("%s", rule->spec->title);
}

struct phrase house_value(const struct rule *rule, int column)
{
	if (rule_is_flag(rule))
		return phrase_format("%s", rule->values[0] ? "yes" : "no");
	if (rule->spec->type != RULE_WORDS)
		return rule->count < 0 ? phrase_format("·") : rule_value_phrase(rule, column);
	return house_words_phrase(rule->spec, (const char *const *)rule->words);
}

enum edition house_edition(const struct plan *plan, const struct rule_spec *spec)
{
	const struct rulebook *book = &plan->setup->rulebook;
	enum edition edition = EDITION_CURRENT;

	for (int i = 0; i < book->rule_count && edition != EDITION_FIRST; i++)
		if (book->rules[i].spec == spec && book->rules[i].edition != EDITION_CURRENT)
			edition = book->rules[i].edition;
	return edition;
}
