/* Reading one word as the value of a typed argument. */
#include "value.h"

#include <string.h>

#include "adjutant/marker.h"
#include "adjutant/piece.h"

bool arg_is_option(const struct arg *arg)
{
	return arg->type == ARG_SWITCH || arg->keyword;
}

const char *arg_option_word(const struct arg *arg)
{
	return arg->keyword ? arg->keyword : arg->name;
}

int find_shortened(const char *text, const char *const *words)
{
	int found = text_find_word(text, words);
	struct phrase key = text_key(text);
	size_t length = strlen(key.text);

	if (found >= 0 || length == 0)
		return found;
	for (int i = 0; words[i]; i++) {
		if (strncmp(text_key(words[i]).text, key.text, length) != 0)
			continue;
		if (found >= 0)
			return -1;
		found = i;
	}
	return found;
}

static bool read_word(const char *const *words, const char *text, struct value *value,
		      struct phrase *error)
{
	value->number = find_shortened(text, words);
	if (value->number >= 0)
		return true;
	*error = phrase_format("'%s' does not fit here; give %s", phrase_excerpt(text).text,
			       phrase_words(words).text);
	return false;
}

static bool read_marker(const struct game *game, const char *text, struct value *value,
			struct phrase *error)
{
	const char *names[STATE_MAX_MARKERS + 1] = {0};

	int count = game->setup->rulebook.marker_count;

	/* A start that picks out one of the older markers goes on doing so, whatever has been
	 * added. */
	for (int marker = 0; marker < count; marker++)
		names[marker] =
			marker_at(game, marker)->yields ? "" : marker_at(game, marker)->name;
	value->number = *text ? find_shortened(text, names) : -1;
	if (value->number >= 0 && *names[value->number])
		return true;
	for (int marker = 0; marker < count; marker++)
		names[marker] = marker_at(game, marker)->name;
	if (names[0])
		return read_word(names, text, value, error);
	*error = phrase_format("this game has no markers; house rules can add some");
	return false;
}

static bool read_number(const struct arg *arg, const char *text, struct value *value,
			struct phrase *error)
{
	if (text_to_number(text, &value->number) && value->number >= arg->least &&
	    value->number <= arg->most)
		return true;
	*error = phrase_format("%s cannot be '%s'; give a whole number from %d to %d",
			       arg->label ? arg->label : arg->name, phrase_excerpt(text).text,
			       arg->least, arg->most);
	return false;
}

static bool read_piece(const struct game *game, const struct arg *arg, const char *text,
		       struct value *value, struct phrase *error)
{
	struct piece *piece = piece_resolve(game, text, arg->traits, error);

	if (!piece && arg->prefers)
		piece = piece_resolve(game, text, arg->prefers, &(struct phrase){""});
	if (!piece)
		return false;
	value->piece = piece;
	value->is_gone = piece_is_gone(game, piece);
	if (!arg->gone_too && !(arg->may_have_gone && game_repeats_step(game)) && value->is_gone) {
		*error = phrase_format("%s has left the table; if not, undo, or set its status",
				       piece_label(game, piece).text);
		return false;
	}
	value->number = piece->ref;
	return true;
}

bool arg_read(const struct game *game, const struct arg *arg, const char *text, struct value *value,
	      struct phrase *error)
{
	const char *const literal[] = {arg->name, NULL};

	switch (arg->type) {
	case ARG_LITERAL:
		return read_word(literal, text, value, error);
	case ARG_PIECE:
		return read_piece(game, arg, text, value, error);
	case ARG_NUMBER:
		return read_number(arg, text, value, error);
	case ARG_WORD:
		return read_word(arg->words, text, value, error);
	case ARG_MARKER:
		return read_marker(game, text, value, error);
	default:
		return true;
	}
}
