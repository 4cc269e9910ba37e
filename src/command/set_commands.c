/* `set`, `adjust`, `label`, `win` and `draw`: the players' word, which overrules the rules. */
#include <string.h>

#include "adjutant/marker.h"
#include "adjutant/record.h"
#include "common_commands.h"

/* What a key such as british/piat.status names. */
struct target {
	struct piece *piece; /* NULL for a key of the game's own */
	void *record;
	struct record_fields all;
	const struct field *field;
	bool markers;
};

static struct phrase settable_keys(const struct target *target)
{
	const char *names[RECORD_MAX_FIELDS + 1] = {0};
	int count = 0;

	for (const struct field *field = target->all.fields; field->name; field++)
		if (!(field->use & FIELD_FIXED))
			names[count++] = field->name;
	return count > 0 ? phrase_words(names) : phrase_format("nothing");
}

static bool find_target(const struct game *game, const char *key, struct target *target,
			struct phrase *error)
{
	const char *dot = strrchr(key, '.');

	*target = (struct target){.record = game->state};
	if (dot) {
		struct phrase path = phrase_format("%.*s", (int)(dot - key), key);

		target->record = target->piece = piece_resolve(game, path.text, TRAIT_ANY, error);
		if (!target->piece)
			return false;
		fields_of_piece(piece_kind(game, target->piece), &target->all);
		key = dot + 1;
	} else {
		fields_of_game(game->setup->ruleset, &target->all);
	}
	target->markers = dot && text_same_name(key, "markers");
	target->field = field_find(target->all.fields, key);
	if (target->markers || (target->field && !(target->field->use & FIELD_FIXED)))
		return true;
	if (piece_is(game, target->piece, TRAIT_SIDE) &&
	    side_has_platoons(game, target->piece->ref)) {
		*error = phrase_format("%s's numbers are its platoons'; try %s.%s",
				       target->piece->name,
				       piece_path(game, force_first(game, target->piece->ref)).text,
				       phrase_excerpt(key).text);
		return false;
	}
	*error = phrase_format("'%s' cannot be set; for %s, set %s", phrase_excerpt(key).text,
			       dot ? target->piece->name : "the game", settable_keys(target).text);
	return false;
}

static bool is_secret(const struct game *game, const struct target *target)
{
	return (target->piece && piece_is_secret(game, target->piece)) ||
	       (target->field && (target->field->use & FIELD_SECRET));
}

static bool key_is_secret(const struct game *game, const char *key)
{
	struct target target;
	struct phrase ignored;

	find_target(game, key, &target, &ignored);
	return is_secret(game, &target);
}

static bool set_markers(struct game *game, struct piece *piece, const char *list)
{
	struct phrase names = phrase_format("%s", text_same_name(list, "none") ? "" : list);
	char *rest = NULL;

	memset(piece->markers, 0, sizeof(piece->markers));
	for (char *name = strtok_r(names.text, ", ", &rest); name;
	     name = strtok_r(NULL, ", ", &rest)) {
		int marker = rulebook_find_marker(&game->setup->rulebook, name);

		if (marker < 0 || !piece_is(game, piece, marker_at(game, marker)->traits))
			return game_refuse(game, "%s takes no marker called '%s'", piece->name,
					   phrase_excerpt(name).text);
		marker_put(game, piece, marker);
	}
	if (!game->outcome->secret)
		game_log(game, TONE_PLAIN, "%s: markers are set to %s.",
			 piece_label(game, piece).text, list);
	return true;
}

static bool set_field(struct game *game, const struct target *target, const char *text)
{
	struct phrase was = field_shown(game, target->field, target->record);
	struct phrase owner = {"Corrected"};
	struct phrase error;

	if (!field_parse(game, target->field, target->record, text, &error)) {
		if (game->outcome->secret)
			error = phrase_format("give %s", field_expects(game, target->field).text);
		return game_refuse(game, "%s", error.text);
	}
	if (target->piece)
		owner = piece_label(game, target->piece);
	if (!game->outcome->secret)
		game_log(game, TONE_PLAIN, "%s: %s %s → %s.", owner.text,
			 field_label(target->field).text, was.text,
			 field_shown(game, target->field, target->record).text);
	return true;
}

static bool set_key(struct game *game, const char *key, const char *text)
{
	const struct ruleset_hooks *hooks = &game->setup->ruleset->hooks;
	struct target target;
	struct phrase error;

	if (!find_target(game, key, &target, &error))
		return game_refuse(game, "%s", error.text);
	if (target.markers ? !set_markers(game, target.piece, text)
			   : !set_field(game, &target, text))
		return false;
	game->outcome->secret_side = piece_side(game, target.piece);
	const void *member = target.markers
				     ? target.piece->markers
				     : (const void *)((char *)target.record + target.field->offset);

	return !hooks->corrected || hooks->corrected(game, target.piece, member);
}

static bool set(struct game *game, const struct args *args)
{
	return set_key(game, arg_text(args, "KEY"), arg_text(args, "VALUE"));
}

/* It is saved as an amount, so that mending an earlier step carries through it. */
static bool adjust(struct game *game, const struct args *args)
{
	const char *key = arg_text(args, "KEY");
	struct target target;
	struct phrase error;

	if (!find_target(game, key, &target, &error))
		return game_refuse(game, "%s", error.text);
	if (!target.field || target.field->type != FIELD_NUMBER)
		return game_refuse(game, "'%s' is not a number, so use set",
				   phrase_excerpt(key).text);
	int held = field_get(target.field, target.record);
	int value = (held ? held - target.field->bias : 0) + arg_number(args, "N");

	return set_key(game, key, phrase_format("%d", value).text);
}

static void list_keys_of(const struct game *game, const struct piece *piece,
			 struct choices *choices)
{
	const void *record = piece ? (const void *)piece : game->state;
	struct phrase path = {""};
	struct phrase label = {""};
	struct record_fields all;

	if (piece) {
		fields_of_piece(piece_kind(game, piece), &all);
		path = phrase_format("%s.", piece_path(game, piece).text);
		label = phrase_format("%s: ", piece_label(game, piece).text);
	} else {
		fields_of_game(game->setup->ruleset, &all);
	}
	for (const struct field *field = all.fields; field->name; field++) {
		if (field->use & FIELD_FIXED)
			continue;
		choices_add(choices, phrase_format("%s%s", path.text, field->name).text,
			    phrase_format("%s%s", label.text, field_label(field).text).text,
			    field->use & FIELD_SECRET ? ""
						      : field_phrase(game, field, record).text);
	}
}

static void list_keys(const struct game *game, const struct args *args, struct choices *choices)
{
	list_keys_of(game, NULL, choices);
	FOR_PIECES (piece, game, 0, TRAIT_ANY)
		list_keys_of(game, piece, choices);
}

static void list_values(const struct game *game, const struct args *args, struct choices *choices)
{
	struct target target;
	struct phrase ignored;

	if (find_target(game, arg_text(args, "KEY"), &target, &ignored) && target.field)
		choices_add_values(choices, game, target.field);
}

/* A side of 0 is for a draw. */
static bool declare(struct game *game, int side)
{
	const struct ruleset_hooks *hooks = &game->setup->ruleset->hooks;

	if (hooks->declare) {
		hooks->declare(game, side);
	} else if (side) {
		game->state->winner = side;
		game_log(game, TONE_STRONG, "%s wins.", side_name(game, side));
	} else {
		game->state->drawn = true;
		game_log(game, TONE_STRONG, "The game is a draw.");
	}
	return true;
}

static bool win(struct game *game, const struct args *args)
{
	return declare(game, arg_piece(args, "SIDE")->ref);
}

static bool draw(struct game *game, const struct args *args)
{
	return declare(game, 0);
}

static bool label(struct game *game, const struct args *args)
{
	struct piece *piece = arg_piece(args, "PATH");
	struct phrase name = piece_label(game, piece);
	const char *text = arg_text(args, "TEXT");
	bool (*in_secret)(struct game *, struct piece *, const char *) =
		game->setup->ruleset->hooks.label_in_secret;

	if (text_width(text) > NAME_MAX_CHARACTERS || strlen(text) >= sizeof(piece->label))
		return game_refuse(game, "a label is at most %d characters; a note can hold more",
				   NAME_MAX_CHARACTERS);
	if (in_secret && in_secret(game, piece, text)) {
		game->outcome->secret = true;
		return !game->outcome->refused;
	}
	if (!*text && !*piece->label)
		return game_refuse(game, "%s has no label to take off", name.text);
	text_copy(piece->label, sizeof(piece->label), text);
	game->outcome->secret |= piece_is_secret(game, piece);
	if (game->outcome->secret)
		return true;
	if (*text)
		game_log(game, TONE_NOTICE, "%s is labelled: %s", name.text, text);
	else
		game_log(game, TONE_PLAIN, "%s loses its label.", name.text);
	return true;
}

const struct command set_commands[] = {
	{"set", "Correct the record",
	 "Corrects any stored value, such as turn or british/piat.status. No "
	 "question opens.",
	 COMMAND_QUIET | COMMAND_TYPED,
	 .args = {{ARG_TOKEN, "KEY", "What", .choices = list_keys, .is_secret = key_is_secret},
		  {ARG_NAME, "VALUE", "Value", .choices = list_values}},
	 .run = set},
	{"adjust", "Correct a number", "Corrects a stored number by an amount. No question opens.",
	 COMMAND_QUIET | COMMAND_TYPED | COMMAND_HIDDEN,
	 .args = {{ARG_TOKEN, "KEY", "What", .choices = list_keys, .is_secret = key_is_secret},
		  {ARG_NUMBER, "N", "By", .least = -STATE_MAX_COUNT, .most = STATE_MAX_COUNT}},
	 .run = adjust},
	{"win", "Declare the winner", "Ends the game, for an objective taken or a concession.",
	 .args = {{ARG_PIECE, "SIDE", "Winner", .traits = TRAIT_SIDE}}, .run = win},
	{"draw", "Declare a draw", "Ends the game with no winner.", .run = draw},
	{"label", "Label a piece",
	 "Puts your own words on a piece's row. With no words it takes them off.",
	 .args = {{ARG_PIECE, "PATH", "On", .gone_too = true, .traits = TRAIT_ON_TABLE},
		  {ARG_TEXT, "TEXT", "Words", .optional = true, .asked = arg_always_asked}},
	 .run = label},
	{0},
};
