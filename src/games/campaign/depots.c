#include "depots.h"

#include "records.h"
#include "steps.h"

/* A depot's name is its place, " depot" and perhaps a number, all within the limit on names. */
enum { LONGEST_PLACE = NAME_MAX_CHARACTERS - 12 };

bool depot_serves(const struct game *game, const struct piece *stack)
{
	int besieged = stack_of(stack)->besieging;

	FOR_PIECES (depot, game, 0, TRAIT_PLACED)
		if (besieged && depot_of(depot)->at == besieged &&
		    depot_of(depot)->side == stack->parent)
			return true;
	return false;
}

struct phrase depot_phrase(const struct game *game, const struct piece *depot)
{
	const struct piece *side = piece_at(game, depot_of(depot)->side);
	const struct piece *place = piece_at(game, depot_of(depot)->at);

	return phrase_format("%s is a depot%s%s%s%s", depot->name, side ? " of " : "",
			     side ? side->name : "", place ? " at " : "", place ? place->name : "");
}

static bool run_depot(struct game *game, const struct args *args)
{
	const struct piece *side = arg_piece(args, "SIDE");
	const char *place = arg_text(args, "PLACE");
	const struct piece *terrain = piece_namesake(game, KIND_TERRAIN, 0, place);

	if (terrain)
		place = terrain->name;
	struct phrase name = phrase_format("%s depot", phrase_shortened(place, LONGEST_PLACE).text);
	struct piece *depot = piece_add(game, KIND_DEPOT, 0,
					piece_free_name(game, KIND_DEPOT, 0, name.text).text);

	if (!depot)
		return false;
	*depot_of(depot) = (struct depot){side->ref, terrain ? terrain->ref : 0};
	campaign_heading(game);
	game_log(game, TONE_NOTICE, "%s places a depot at %s.", side->name, place);
	return true;
}

static bool run_place_depot(struct game *game, const struct args *args)
{
	const struct piece *depot = piece_add(game, KIND_DEPOT, 0, arg_text(args, "NAME"));

	if (!depot)
		return false;
	campaign_heading(game);
	game_log(game, TONE_NOTICE, "A depot goes on the map: %s.", depot->name);
	return true;
}

static void list_places(const struct game *game, const struct args *args, struct choices *choices)
{
	FOR_PIECES (terrain, game, 0, TRAIT_TERRAIN)
		choices_add(choices, terrain->name, terrain->name, "");
}

const struct command depot_commands[] = {
	{"depot", "Place a depot",
	 "Records a side's depot, at a fortress or at any other place that you name.",
	 .args = {{ARG_PIECE, "SIDE", "Side", .traits = TRAIT_SIDE},
		  {ARG_NAME, "PLACE", "Place", .choices = list_places}},
	 .run = run_depot},
	{"place", "Place a depot by name", "Records a depot that has only a name.", COMMAND_HIDDEN,
	 .args = {{ARG_LITERAL, "depot"}, {ARG_NAME, "NAME", "Name"}}, .run = run_place_depot},
	{0},
};
