/* Keys and values of the shapes that files need, and what to say when they are not. */
#include <string.h>

#include "adjutant/memory.h"
#include "source.h"

void words_add(struct words *words, const char *word)
{
	for (int i = 0; i < words->count; i++)
		if (strcmp(words->items[i], word) == 0)
			return;
	if (words->count < WORDS_MAX)
		words->items[words->count++] = word;
}

struct phrase words_suggest(const char *word, const char *const *words)
{
	const char *nearest = text_nearest_word(word, words);

	if (nearest)
		return phrase_format("did you mean %s?", nearest);
	return phrase_format("use %s", phrase_words(words).text);
}

static bool is_single(const struct source *source, const struct node *value, const char *what)
{
	if (value->type == NODE_LIST)
		source_error(source, value->at,
			     "%s takes one value, not a list; put text that has brackets in quotes",
			     what);
	else if (value->type == NODE_MAP)
		source_error(source, value->at,
			     "%s takes one value, not keys; check the indentation, and put text "
			     "that has a colon in quotes",
			     what);
	return value->type == NODE_TEXT;
}

bool value_text(const struct source *source, const struct node *value, const char *what,
		struct phrase *text)
{
	if (!is_single(source, value, what))
		return false;
	const char *start = value->text + strspn(value->text, " \n");
	size_t length = strlen(start);

	while (length > 0 && strchr(" \n", start[length - 1]))
		length--;
	if (length == 0 && value->cut_short)
		source_error(source, value->at,
			     "%s is blank, as a # begins a comment; put the text in quotes", what);
	else if (length == 0)
		source_error(source, value->at, "%s is blank; give it a value, or remove it", what);
	else if (length > VALUE_MAX_BYTES)
		source_error(source, value->at, "%s is longer than %d bytes; shorten it", what,
			     VALUE_MAX_BYTES);
	else if (memchr(start, '\n', length))
		source_error(
			source, value->at,
			"%s has a line break, which is a control character; keep it to one line",
			what);
	else {
		*text = phrase_format("%.*s", (int)length, start);
		return true;
	}
	return false;
}

void value_warn_if_cut(const struct source *source, const struct node *value, const char *what)
{
	if (value->cut_short)
		problems_warn(source->problems,
			      (struct place){source->file, value->at.line, value->at.column},
			      "a # begins a comment, which cuts %s short at '%s'; to keep the "
			      "rest, put it all in quotes",
			      what, phrase_excerpt(value->text).text);
}

void value_refuse_run_on(const struct source *source, const struct node *value, const char *what)
{
	source_error(source, value->at,
		     "%s runs on into the next line, as '%s'; indent that line less, or use quotes",
		     what, phrase_excerpt(value->text).text);
}

bool value_wording(const struct source *source, const struct node *value, const char *what,
		   struct phrase *text)
{
	if (!value_text(source, value, what, text))
		return false;
	/* Prose may be wrapped, but this is the next item of a list, indented too far. */
	if (value->runs_on && strstr(value->text, " - ")) {
		value_refuse_run_on(source, value, what);
		return false;
	}
	value_warn_if_cut(source, value, what);
	return true;
}

bool value_number(const struct source *source, const struct node *value, const char *what,
		  int least, int most, int *number)
{
	struct phrase text;
	int read;

	if (!value_text(source, value, what, &text))
		return false;
	if (text_to_number(text.text, &read) && read >= least && read <= most) {
		*number = read;
		return true;
	}
	source_error(source, value->at, "%s cannot be '%s'; give a whole number from %d to %d",
		     what, phrase_excerpt(text.text).text, least, most);
	return false;
}

bool value_flag(const struct source *source, const struct node *value, const char *what, bool *flag)
{
	struct phrase text;

	if (!value_text(source, value, what, &text))
		return false;
	if (text_to_flag(text.text, flag))
		return true;
	source_error(source, value->at, "%s cannot be '%s'; use true or false", what,
		     phrase_excerpt(text.text).text);
	return false;
}

bool value_word(const struct source *source, const struct node *value, const char *what,
		const char *const *words, int *index)
{
	struct phrase text;

	if (!value_text(source, value, what, &text))
		return false;
	*index = text_find_word(text.text, words);
	if (*index < 0)
		source_error(source, value->at, "%s cannot be '%s'; %s", what,
			     phrase_excerpt(text.text).text, words_suggest(text.text, words).text);
	return *index >= 0;
}

bool value_is_list(const struct source *source, const struct node *value, const char *what)
{
	if (!value)
		return false;
	if (value->type == NODE_LIST || node_is_blank(value))
		return true;
	const struct node *first = value->count > 0 ? value->items[0] : NULL;
	const char *text = first ? first->key : value->text;

	if (text[0] == '-')
		source_error(source, value->at, "a space is missing after the dash; write '- %s'",
			     phrase_excerpt(text + 1).text);
	else
		source_error(source, value->at,
			     "%s must be a list; begin each item on a new line with '- ', or "
			     "write [one, another]",
			     what);
	return false;
}

bool value_is_map(const struct source *source, const struct node *value, const char *what)
{
	if (!value)
		return false;
	if (value->type != NODE_MAP)
		source_error(source, value->at,
			     "%s must be written as 'key: value', with a space after each colon%s",
			     what, value->type == NODE_LIST ? " and no dash in front" : "");
	return value->type == NODE_MAP;
}

void key_refuse(const struct source *source, const struct node *entry, const char *what,
		const struct words *keys)
{
	source_error(source, entry->key_at, "%s has no key '%s'; %s", what,
		     phrase_excerpt(entry->key).text, words_suggest(entry->key, keys->items).text);
}

void keys_check(const struct source *source, const struct node *map, const char *what,
		const struct words *keys)
{
	for (int i = 0; i < map->count && !source_is_swamped(source); i++)
		if (text_find_word(map->items[i]->key, keys->items) < 0)
			key_refuse(source, map->items[i], what, keys);
}

/* Whether the map has an unknown key that keys_check takes for a slip for this one. */
static bool has_slip_for(const struct node *map, const char *key, const struct words *keys)
{
	const char *const only[] = {key, NULL};

	for (int i = 0; map->type == NODE_MAP && i < map->count; i++) {
		const char *written = map->items[i]->key;

		if (text_nearest_word(written, only) && text_find_word(written, keys->items) < 0)
			return true;
	}
	return false;
}

const struct node *key_require(const struct source *source, const struct node *map,
			       const char *what, const char *key, const struct words *keys)
{
	const struct node *value = node_find(map, key);

	if (!value && !source_is_swamped(source) && !has_slip_for(map, key, keys))
		source_error(source, map->at, "%s needs '%s:'; add it", what, key);
	return value;
}
