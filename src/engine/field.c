#include <string.h>

#include "adjutant/json.h"
#include "adjutant/piece.h"

const struct field *field_find(const struct field *fields, const char *name)
{
	for (; fields && fields->name; fields++)
		if (text_same_name(fields->name, name))
			return fields;
	return NULL;
}

const char *const *field_words(const struct setup *setup, const struct field *field)
{
	return field->use & FIELD_OPEN ? (const char *const *)setup->rulebook.open_words
				       : field->words;
}

/* Numbers, flags and texts can be read with no game. */
static const char *const *words_in(const struct game *game, const struct field *field)
{
	return field_words(game ? game->setup : NULL, field);
}

int field_most_asked(const struct field *field)
{
	return field->most_asked ? field->most_asked : field->most;
}

int field_get(const struct field *field, const void *record)
{
	int value;

	memcpy(&value, (const char *)record + field->offset, sizeof(value));
	return value;
}

void field_put(const struct field *field, void *record, int value)
{
	memcpy((char *)record + field->offset, &value, sizeof(value));
}

void fields_initialise(const struct field *fields, void *record)
{
	for (; fields && fields->name; fields++)
		if (fields->type != FIELD_TEXT)
			field_put(fields, record, fields->initial);
}

static bool means_none(const char *text)
{
	return text_same_name(text, "none") || text_same_name(text, "null");
}

struct phrase field_expects(const struct game *game, const struct field *field)
{
	switch (field->type) {
	case FIELD_NUMBER:
		return phrase_format("a whole number from %d to %d", field->least, field->most);
	case FIELD_FLAG:
		return phrase_format("yes or no");
	case FIELD_WORD:
		return phrase_format("%s%s", phrase_words(words_in(game, field)).text,
				     *words_in(game, field)[0] ? "" : ", or none");
	case FIELD_PIECE:
		return phrase_format("a piece on the table");
	case FIELD_TEXT:
		break;
	}
	return phrase_format("plain text of at most %zu bytes", field->size - 1);
}

static bool parse_word(const char *const *words, const char *text, int *value)
{
	*value = text_find_word(text, words);
	if (*value < 0 && !*words[0] && means_none(text))
		*value = 0;
	return *value >= 0;
}

static bool parse_open_word(const struct game *game, const char *text, int *value)
{
	*value = rulebook_find_word(&game->setup->rulebook, text);
	return *value >= 0;
}

static struct phrase likely_words(const struct game *game, const struct field *field,
				  const char *text)
{
	if (field->use & FIELD_OPEN)
		return rulebook_likely_words(&game->setup->rulebook, text);
	return field->words ? text_likely_words(text, field->words) : (struct phrase){""};
}

static bool parse_piece(const struct game *game, const struct field *field, void *record,
			const char *text, struct phrase *error)
{
	if (means_none(text) && !(field->use & FIELD_REQUIRED)) {
		field_put(field, record, 0);
		return true;
	}
	const struct piece *piece = piece_resolve(game, text, field->traits, error);

	if (!piece)
		return false;
	if (piece_is_gone(game, piece)) {
		*error = phrase_format("%s has left the table", piece_label(game, piece).text);
		return false;
	}
	field_put(field, record, piece->ref);
	return true;
}

static bool parse_plain(const struct game *game, const struct field *field, void *record,
			const char *text)
{
	int value = 0;
	bool flag = false;
	bool fits = false;

	if (field->type == FIELD_TEXT) {
		if (text_problem(text) || strlen(text) >= field->size)
			return false;
		text_copy((char *)record + field->offset, field->size, text);
		return true;
	}
	if (field->bias && means_none(text)) {
		field_put(field, record, 0);
		return true;
	}
	if (field->type == FIELD_NUMBER)
		fits = text_to_number(text, &value) && value >= field->least &&
		       value <= field->most;
	else if (field->use & FIELD_OPEN)
		fits = parse_open_word(game, text, &value);
	else if (field->type == FIELD_WORD)
		fits = parse_word(words_in(game, field), text, &value);
	else
		fits = text_to_flag(text, &flag);
	if (fits)
		field_put(field, record, field->type == FIELD_FLAG ? flag : value + field->bias);
	return fits;
}

bool field_parse(const struct game *game, const struct field *field, void *record, const char *text,
		 struct phrase *error)
{
	if (field->type == FIELD_PIECE)
		return parse_piece(game, field, record, text, error);
	if (parse_plain(game, field, record, text))
		return true;
	const char *advice = field->advice ? field->advice(text) : NULL;

	if (advice) {
		*error = phrase_format("%s cannot be '%s'; %s", field->name,
				       phrase_excerpt(text).text, advice);
		return false;
	}
	struct phrase likely = likely_words(game, field, text);

	*error = phrase_format("%s cannot be '%s'; it takes %s", field->name,
			       phrase_excerpt(text).text, field_expects(game, field).text);
	if (*likely.text)
		*error = phrase_format("%s (did you mean %s?)", error->text, likely.text);
	return false;
}

static bool is_null(const struct game *game, const struct field *field, const void *record)
{
	if (field->type == FIELD_WORD)
		return !*words_in(game, field)[field_get(field, record)];
	return (field->type == FIELD_PIECE || field->bias) && field_get(field, record) == 0;
}

struct phrase field_phrase(const struct game *game, const struct field *field, const void *record)
{
	if (is_null(game, field, record))
		return phrase_format("none");
	switch (field->type) {
	case FIELD_NUMBER:
		return phrase_format("%d", field_get(field, record) - field->bias);
	case FIELD_FLAG:
		return phrase_format("%s", field_get(field, record) ? "true" : "false");
	case FIELD_WORD:
		return phrase_format("%s", words_in(game, field)[field_get(field, record)]);
	case FIELD_PIECE:
		return piece_path(game, piece_at(game, field_get(field, record)));
	case FIELD_TEXT:
		break;
	}
	return phrase_format("%s", (const char *)record + field->offset);
}

struct phrase field_shown(const struct game *game, const struct field *field, const void *record)
{
	if (field->type == FIELD_PIECE && field_get(field, record))
		return piece_label(game, piece_at(game, field_get(field, record)));
	if (field->type == FIELD_FLAG)
		return phrase_format(field_get(field, record) ? "yes" : "no");
	struct phrase value = field_phrase(game, field, record);

	return field->type == FIELD_WORD ? phrase_spaced(value.text) : value;
}

struct phrase field_label(const struct field *field)
{
	struct phrase label = phrase_format("%s", field->label ? field->label : field->name);

	for (char *at = strchr(label.text, '_'); at; at = strchr(at, '_'))
		*at = ' ';
	return label;
}

void field_json(const struct game *game, const struct field *field, const void *record,
		struct buffer *json)
{
	if (is_null(game, field, record) ||
	    (field->type == FIELD_TEXT && !*((const char *)record + field->offset)))
		json_text(json, field->name, NULL);
	else if (field->type == FIELD_NUMBER)
		json_number(json, field->name, field_get(field, record) - field->bias);
	else if (field->type == FIELD_FLAG)
		json_flag(json, field->name, field_get(field, record));
	else
		json_text(json, field->name, field_phrase(game, field, record).text);
}
