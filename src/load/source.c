#include "source.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/load_tree.h"
#include "adjutant/memory.h"

void source_error(const struct source *source, struct position at, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	problems_verror(source->problems, (struct location){source->file, at.line, at.column},
			format, values);
	va_end(values);
}

void source_warn(const struct source *source, struct position at, const char *format, ...)
{
	struct buffer message = {0};
	va_list values;

	va_start(values, format);
	buffer_vformat(&message, format, values);
	va_end(values);
	problems_warn(source->problems, (struct location){source->file, at.line, at.column}, "%s",
		      buffer_text(&message));
	buffer_free(&message);
}

bool source_is_swamped(const struct source *source)
{
	return source->problems->errors - source->errors_before > PROBLEMS_MAX;
}

void words_add(struct words *words, const char *word)
{
	int i = 0;

	while (words->items[i] && strcmp(words->items[i], word) != 0)
		i++;
	if (i < WORDS_MAX)
		words->items[i] = word;
}

struct phrase words_suggest(const char *word, const char *const *words)
{
	struct phrase likely = text_likely_words(word, words);

	if (*likely.text)
		return phrase_format("did you mean %s?", likely.text);
	return phrase_format("use %s", phrase_words(words).text);
}

bool value_text(const struct source *source, const struct node *value, const char *what,
		struct phrase *text)
{
	const char *start = value->text + strspn(value->text, " \n");
	size_t length = strlen(start);

	while (length > 0 && strchr(" \n", start[length - 1]))
		length--;
	if (value->type == NODE_LIST)
		source_error(source, value->at,
			     "%s takes one value, not a list; put text that has brackets in quotes",
			     what);
	else if (value->type == NODE_MAP)
		source_error(source, value->at,
			     "%s takes one value, not keys; check the indentation, and put text "
			     "that has a colon in quotes",
			     what);
	else if (length == 0 && value->cut_short)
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
		source_warn(source, value->at,
			    "a # begins a comment, which cuts %s short at '%s'; to keep the "
			    "rest, put it all in quotes",
			    what, phrase_excerpt(value->text).text);
}

void value_warn_of_run_on(const struct source *source, const struct node *value, const char *what)
{
	source_warn(source, value->at,
		    "%s runs on into the next line, as '%s'; indent that line less if it is a new "
		    "item, or else put it all in quotes",
		    what, phrase_excerpt(value->text).text);
}

bool value_wording(const struct source *source, const struct node *value, const char *what,
		   struct phrase *text)
{
	if (!value_text(source, value, what, text))
		return false;
	/* Prose may be wrapped, but a dash suggests an item that was indented too far. */
	if (value->took_item)
		value_warn_of_run_on(source, value, what);
	value_warn_if_cut(source, value, what);
	return true;
}

bool load_number(const char *what, const char *text, int least, int most, int *number,
		 struct phrase *error)
{
	int read;

	if (text_to_number(text, &read) && read >= least && read <= most) {
		*number = read;
		return true;
	}
	*error = phrase_format("%s cannot be '%s'; give a whole number from %d to %d", what,
			       phrase_excerpt(text).text, least, most);
	return false;
}

bool value_number(const struct source *source, const struct node *value, const char *what,
		  int least, int most, int *number)
{
	struct phrase text;
	struct phrase error;

	if (!value_text(source, value, what, &text))
		return false;
	if (load_number(what, text.text, least, most, number, &error))
		return true;
	source_error(source, value->at, "%s", error.text);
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

void mapping_allow_fields(struct mapping *mapping, const struct field *fields, unsigned use)
{
	for (const struct field *field = fields; field && field->name; field++)
		if (field->use & use)
			words_add(&mapping->keys, field->name);
}

void mapping_refuse_key(const struct mapping *mapping, const struct node *entry)
{
	source_error(mapping->source, entry->key_at, "%s has no key '%s'; %s", mapping->what,
		     phrase_excerpt(entry->key).text,
		     words_suggest(entry->key, mapping->keys.items).text);
}

void mapping_check_keys(const struct mapping *mapping)
{
	for (int i = 0; i < mapping->map->count && !source_is_swamped(mapping->source); i++)
		if (text_find_word(mapping->map->items[i]->key, mapping->keys.items) < 0)
			mapping_refuse_key(mapping, mapping->map->items[i]);
}

const struct node *mapping_require(const struct mapping *mapping, const char *key)
{
	const char *const only[] = {key, NULL};
	const struct node *map = mapping->map;
	const struct node *value = node_find(map, key);

	if (value || source_is_swamped(mapping->source))
		return value;
	for (int i = 0; map->type == NODE_MAP && i < map->count; i++)
		if (text_nearest_word(map->items[i]->key, only) &&
		    text_find_word(map->items[i]->key, mapping->keys.items) < 0)
			return NULL;
	source_error(mapping->source, map->at, "%s needs '%s:'; add it%s", mapping->what, key,
		     mapping->otherwise ? mapping->otherwise : "");
	return NULL;
}

void source_read_briefing(const struct source *source, char **briefing)
{
	const struct node *value = node_find(source->root, "briefing");

	if (!value)
		return;
	size_t length = strlen(value->text);

	while (length > 0 && strchr(" \n", value->text[length - 1]))
		length--;
	if (value->type != NODE_TEXT)
		source_error(source, value->at,
			     "the briefing must be text; write 'briefing: |', and indent the text "
			     "on the lines below");
	else if (length > BRIEFING_MAX_BYTES)
		source_error(source, value->at, "the briefing is longer than %d bytes; shorten it",
			     BRIEFING_MAX_BYTES);
	value_warn_if_cut(source, value, "the briefing");
	free(*briefing);
	*briefing = memory_copy_bytes(value->text, length);
}

bool value_paragraph(const struct source *source, const struct node *value, const char *what,
		     struct phrase *text)
{
	struct node joined = *value;
	bool is_read = false;

	joined.text = memory_copy_text(value->text);
	for (char *at = strchr(joined.text, '\n'); at; at = strchr(at, '\n'))
		*at = ' ';
	if (strlen(phrase_trimmed(joined.text).text) > NOTE_MAX_BYTES)
		source_error(source, value->at, "%s is longer than %d bytes; shorten it", what,
			     NOTE_MAX_BYTES);
	else
		is_read = value_wording(source, &joined, what, text);
	free(joined.text);
	return is_read;
}
