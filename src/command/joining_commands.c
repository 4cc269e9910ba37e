/* `add` and `remove`: pieces that join or leave a game in play. */
#include "adjutant/picks.h"
#include "adjutant/prices.h"
#include "adjutant/ruleset.h"
#include "common_commands.h"

static bool add_support(struct game *game, const struct args *args)
{
	struct phrase error;
	const struct piece *support =
		support_find(game, arg_piece(args, "SIDE")->ref, arg_text(args, "SUPPORT"), &error);

	if (!support)
		return game_refuse(game, "%s", error.text);
	return support_may_be_added(game, support->parent) && support_bring_on(game, support);
}

static void list_supports(const struct game *game, const struct args *args, struct choices *choices)
{
	const struct game list = {.setup = game->setup, .state = game->setup->supports};
	int force = arg_piece(args, "SIDE")->ref;

	FOR_PIECES (support, &list, force, TRAIT_ANY)
		if (support->parent == force)
			choices_add(choices, support->id, support->name,
				    *price_phrase(&list, support).text
					    ? phrase_format("cost %s",
							    price_phrase(&list, support).text)
						      .text
					    : "");
}

static bool has_supports(const struct game *game)
{
	const struct game list = {.setup = game->setup, .state = game->setup->supports};

	return piece_next(&list, NULL, 0, TRAIT_ON_TABLE) != NULL;
}

static int terrain_kind(const struct game *game)
{
	const struct ruleset *ruleset = game->setup->ruleset;

	for (int kind = 1; kind < ruleset->kind_count; kind++)
		if (ruleset->kinds[kind].listed & LISTED_IN_TERRAIN)
			return kind;
	return 0;
}

static const struct field *terrain_field(const struct game *game, const char *key)
{
	const struct field *fields = game->setup->ruleset->kinds[terrain_kind(game)].fields;
	const struct field *field = field_find(fields, key);

	return field && (field->use & FIELD_IN_FILE) ? field : NULL;
}

static void list_terrain_keys(const struct game *game, const struct args *args,
			      struct choices *choices)
{
	const struct field *field = game->setup->ruleset->kinds[terrain_kind(game)].fields;

	for (; field && field->name; field++)
		if (field->use & FIELD_IN_FILE)
			choices_add(choices, field->name, field_label(field).text,
				    field->help ? field->help : "");
}

static void list_terrain_values(const struct game *game, const struct args *args,
				struct choices *choices)
{
	const struct field *field = NULL;

	if (args->round_count > 0)
		field = terrain_field(game, round_text(args, args->round_count - 1, "KEY"));
	if (field)
		choices_add_values(choices, game, field);
}

static bool refuse_terrain_key(struct game *game, const char *key)
{
	struct choices keys = {0};

	list_terrain_keys(game, NULL, &keys);
	game_refuse(game, "terrain has no key '%s'; it has", phrase_excerpt(key).text);
	for (int i = 0; i < keys.count; i++)
		buffer_format(&game->outcome->error, "%s %s", i ? "," : "", keys.items[i].text);
	buffer_format(&game->outcome->error, "%s (quote a name of several words)",
		      keys.count ? "" : " none");
	choices_free(&keys);
	return false;
}

static bool describe_terrain(struct game *game, struct piece *terrain, const struct args *args)
{
	const struct kind *kind = piece_kind(game, terrain);
	struct phrase error;

	for (int round = 0; round < args->round_count; round++) {
		const char *key = round_text(args, round, "KEY");
		const struct field *field = terrain_field(game, key);

		if (!field)
			return refuse_terrain_key(game, key);
		if (!field_parse(game, field, terrain->data, round_text(args, round, "VALUE"),
				 &error))
			return game_refuse(game, "%s", error.text);
	}
	for (const struct field *field = kind->fields; field && field->name; field++)
		if ((field->use & FIELD_REQUIRED) && field_get(field, terrain->data) == 0)
			return game_refuse(game, "%s needs its %s: %s", terrain->name, field->name,
					   field_expects(game, field).text);
	const char *fault = kind->finish ? kind->finish(game, terrain) : NULL;

	return !fault || game_refuse(game, "%s", fault);
}

static bool add_terrain(struct game *game, const struct args *args)
{
	bool (*added)(struct game *, struct piece *) = game->setup->ruleset->hooks.added;
	int kind = terrain_kind(game);

	if (!kind)
		return game_refuse(game, "%s keeps no terrain", game->setup->ruleset->title);
	struct piece *terrain = piece_add(game, kind, 0, arg_text(args, "NAME"));

	if (!terrain || !describe_terrain(game, terrain, args))
		return false;
	game_log(game, TONE_PLAIN, "%s is added to the terrain.", terrain->name);
	return !added || added(game, terrain);
}

static void take_off(struct game *game, struct piece *piece)
{
	if (!piece_is(game, piece, TRAIT_GROUP) && !piece_kind(game, piece)->first_gone) {
		piece_erase(game, piece);
		return;
	}
	FOR_STANDING (part, game, piece->ref, TRAIT_ANY)
		if (piece_kind(game, part)->first_gone)
			piece_retire(game, part, piece_kind(game, part)->first_gone);
}

static bool remove_piece(struct game *game, const struct args *args)
{
	bool (*removing)(struct game *, struct piece *) = game->setup->ruleset->hooks.removing;
	struct piece *piece = arg_piece(args, "PATH");

	game->outcome->secret |= piece_is_secret(game, piece);
	if (!game->outcome->secret)
		game_log(game, TONE_NOTICE, "%s is taken off the table.",
			 piece_label(game, piece).text);
	if (removing && !removing(game, piece))
		return false;
	/* The game's own hook may have done it already. */
	if (piece->kind && !piece_is_gone(game, piece))
		take_off(game, piece);
	return true;
}

const struct command joining_commands[] = {
	{"add", "Add a support",
	 "Brings in a support from the side's list, so it can stay secret until "
	 "then.",
	 .args = {{ARG_PIECE, "SIDE", "Side", .traits = TRAIT_FORCE},
		  {ARG_NAME, "SUPPORT", "Support", .choices = list_supports}},
	 .run = add_support, .offered = has_supports},
	{"add", "Add terrain",
	 "Adds a terrain feature, with the keys that a terrain file gives it.", COMMAND_REVIEW,
	 .args = {{ARG_LITERAL, "terrain"},
		  {ARG_NAME, "NAME", "Name"},
		  {ARG_TOKEN, "KEY", "Has", .optional = true, .repeats = true,
		   .choices = list_terrain_keys},
		  {ARG_TOKEN, "VALUE", "Value", .repeats = true, .choices = list_terrain_values}},
	 .run = add_terrain},
	{"remove", "Remove from the table", "Takes a piece off the table, with no test.",
	 COMMAND_QUIET, .args = {{ARG_PIECE, "PATH", "Remove", .traits = TRAIT_ON_TABLE}},
	 .run = remove_piece},
	{0},
};
