#include "house_rows.h"

#include <ctype.h>
#include <string.h>

#include "adjutant/memory.h"

static void add_to_list(struct house_rows *rows, struct rule rule)
{
	if (rows->count < COUNT_OF(rows->items))
		rows->items[rows->count++] = rule;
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
		struct rule on_offer = {spec, .count = -1};

		text_copy(on_offer.row, sizeof(on_offer.row), book->open_words[i]);
		add_to_list(rows, rule ? *rule : on_offer);
	}
}

int house_columns(const struct rule_spec *spec)
{
	int count = 0;

	while (spec->columns && spec->columns[count])
		count++;
	return larger_of(count, 1);
}

/* A word with no vowel is an abbreviation, such as LMG. */
struct phrase house_row_label(const struct rule *rule)
{
	struct phrase label = phrase_spaced(rule->row);

	for (char *word = label.text; *word; word += strspn(word, " ")) {
		size_t length = strcspn(word, " ");
		bool is_abbreviation = strspn(word, "bcdfghjklmnpqrstvwxz0123456789") == length;

		for (; length > 0; length--, word++)
			*word = (char)(is_abbreviation ? toupper(*word) : *word);
	}
	return *rule->row ? label : phrase_format("%s", rule->spec->title);
}

struct phrase house_value(const struct rule *rule, int column)
{
	struct buffer words = {0};

	if (rule->spec->type == RULE_FLAG)
		return phrase_format("%s", rule->values[0] ? "yes" : "no");
	if (rule->spec->type != RULE_WORDS)
		return rule->count < 0 ? phrase_format("·") : rule_value_phrase(rule, column);
	for (int i = 0; i < rule->count; i++)
		buffer_list(&words, ", ", "%s", rule->words[i]);
	return phrase_take(&words);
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
