#include "effects.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "adjutant/memory.h"
#include "outline.h"

struct phrase effects_phrase(const struct rulebook *book, const struct result *row)
{
	static const struct result nothing;
	struct result silent = *row;

	silent.say[0] = '\0';
	if (!row->marks && !row->unmarks && memcmp(row->data, nothing.data, sizeof(row->data)) == 0)
		return (struct phrase){""};
	return result_phrase(book, &silent);
}

/* Each choice's label is an effect's name; its note and text are the key and value that give it. */
enum effect_sort { COUNTED, NAMED, TAKEN_OFF };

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
	for (const struct choice *effect = effects->items; effect < effects->items + effects->count;
	     effect++)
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

bool effects_read(const struct rulebook *book, struct result *row, const char *text,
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
