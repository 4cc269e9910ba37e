#include "pieces.h"

#include "adjutant/json.h"
#include "fortresses.h"
#include "stacks.h"

enum { AVERAGE_FORTRESS = 14 };

const struct field campaign_fields[] = {
	{FLAG_FIELD(campaign, swapped), .told = "is in the second half of the Turn",
	 .help = "the second half of the Turn"},
	{0},
};

static const struct field stack_fields[] = {
	{NUMBER_FIELD(stack, strength, 0, MOST_STRENGTH),
	 .use = FIELD_IN_FILE | FIELD_REQUIRED | FIELD_POSITIVE, .help = "its strength points"},
	{NUMBER_FIELD(stack, morale, -1, MOST_MORALE), .use = FIELD_IN_FILE | FIELD_REQUIRED,
	 .help = "1 less than its base while disordered"},
	{NUMBER_FIELD(stack, base_morale, 0, MOST_MORALE), .use = FIELD_UNTOLD,
	 .help = "its morale when in order"},
	{NUMBER_FIELD(stack, full_strength, 0, MOST_STRENGTH), .use = FIELD_UNTOLD,
	 .help = "before any losses"},
	{NUMBER_FIELD(stack, movement, 0, 99), .help = "as it was last rolled"},
	{FLAG_FIELD(stack, forced), .told = "is on a forced march",
	 .help = "it has declared a forced march"},
	{FLAG_FIELD(stack, fought), .use = FIELD_INTERNAL},
	{PIECE_FIELD(stack, besieging, TRAIT_TERRAIN), .help = "the fortress"},
	{PIECE_FIELD(stack, resting_in, TRAIT_TERRAIN),
	 .help = "the fortress it has been in since the Turn began"},
	{PIECE_FIELD(stack, starts_in, TRAIT_TERRAIN), .use = FIELD_IN_FILE | FIELD_INTERNAL,
	 .help = "the fortress that it garrisons"},
	{0},
};

static const struct field general_fields[] = {
	{NUMBER_FIELD(campaign_general, initiative, WORST_INITIATIVE, BEST_INITIATIVE),
	 .use = FIELD_IN_FILE | FIELD_REQUIRED, .help = "higher is better"},
	{0},
};

static const struct field fortress_fields[] = {
	{NUMBER_FIELD(fortress, fortress, 0, MOST_FORTRESS), .use = FIELD_IN_FILE,
	 .help = "what a siege must wear down; 14 is average"},
	{PIECE_FIELD(fortress, owner, TRAIT_SIDE), .told = "is held by", .use = FIELD_IN_FILE,
	 .help = "the side that holds it"},
	{NUMBER_FIELD(fortress, full_fortress, 0, MOST_FORTRESS),
	 .help = "the value it returns to when it falls"},
	{0},
};

static const struct field depot_fields[] = {
	{PIECE_FIELD(depot, side, TRAIT_SIDE), .told = "is held by",
	 .help = "the side that it supplies"},
	{PIECE_FIELD(depot, at, TRAIT_TERRAIN), .help = "the fortress that it is at"},
	{0},
};

const struct marker campaign_markers[] = {
	[MARKER_DISORDERED] = {"disordered", "Disordered", "Disorder", TRAIT_TROOPS, LASTS_GAME,
			       .is_badge = true},
	[MARKER_UNSUPPLIED] = {"unsupplied", "Unsupplied", "No supply", TRAIT_TROOPS, LASTS_GAME,
			       .is_badge = true},
	{.name = ""},
};

static const char *finish_stack(struct game *game, struct piece *piece)
{
	struct stack *stack = stack_of(piece);

	if (stack->morale < 0)
		return "morale must be 0 or more; only disorder takes it lower";
	if (stack->starts_in &&
	    !fortress_is_friendly(game, piece, piece_at(game, stack->starts_in)))
		return "a stack can start only in a fortress of its own side; check that "
		       "fortress's value and owner";
	piece->in = stack->starts_in;
	stack->full_strength = stack->strength;
	stack->base_morale = stack->morale;
	return NULL;
}

static const char *finish_terrain(struct game *game, struct piece *piece)
{
	fortress_of(piece)->full_fortress = fortress_of(piece)->fortress;
	return NULL;
}

static void stack_json(const struct game *game, const struct piece *stack, struct buffer *json)
{
	const struct piece *general = stack_general(game, stack);

	json_text(json, "general", general ? piece_path(game, general).text : NULL);
	if (general)
		json_number(json, "initiative", stack_initiative(game, stack));
	else
		json_text(json, "initiative", NULL);
}

const struct kind campaign_kinds[KIND_COUNT] = {
	[KIND_SIDE] = {.name = "side", .traits = TRAIT_SIDE | TRAIT_FORCE},
	[KIND_STACK] = {.name = "unit",
			.traits = TRAIT_TROOPS,
			.listed = LISTED_IN_UNITS | LISTED_IN_SUPPORTS,
			.fields = stack_fields,
			.statuses = unit_statuses,
			.first_gone = UNIT_REMOVED,
			.adjusts = "strength",
			.finish = finish_stack,
			.json = stack_json},
	[KIND_GENERAL] = {.name = "leader",
			  .traits = TRAIT_LEADER,
			  .listed = LISTED_IN_LEADERS | LISTED_IN_SUPPORTS,
			  .fields = general_fields,
			  .statuses = unit_statuses,
			  .first_gone = UNIT_REMOVED},
	[KIND_TERRAIN] = {.name = "terrain",
			  .traits = TRAIT_TERRAIN,
			  .listed = LISTED_IN_TERRAIN,
			  .fields = fortress_fields,
			  .adjusts = "fortress",
			  .finish = finish_terrain},
	[KIND_DEPOT] = {.name = "depot", .traits = TRAIT_PLACED, .fields = depot_fields},
};

static bool run_add_stack(struct game *game, const struct args *args)
{
	struct piece *stack =
		units_join(game, KIND_STACK, arg_piece(args, "SIDE"), arg_text(args, "NAME"));

	if (!stack)
		return false;
	stack_of(stack)->strength = arg_number(args, "STRENGTH");
	stack_of(stack)->morale = arg_number(args, "MORALE");
	finish_stack(game, stack);
	return true;
}

static bool run_add_general(struct game *game, const struct args *args)
{
	struct piece *general =
		units_join(game, KIND_GENERAL, arg_piece(args, "SIDE"), arg_text(args, "NAME"));

	if (general)
		general_of(general)->initiative = arg_number(args, "INITIATIVE");
	return general != NULL;
}

static bool run_add_fortress(struct game *game, const struct args *args)
{
	const struct piece *side = arg_piece(args, "SIDE");
	int value = arg_number(args, "VALUE");
	struct piece *fortress = piece_add(game, KIND_TERRAIN, 0, arg_text(args, "NAME"));

	if (!fortress)
		return false;
	*fortress_of(fortress) = (struct fortress){value, value, side->ref};
	game_log(game, TONE_NOTICE, "%s holds %s, a fortress of %d.", side->name, fortress->name,
		 value);
	return true;
}

static struct phrase suggests_fortress(const struct game *game, const struct args *args)
{
	return phrase_format("%d", AVERAGE_FORTRESS);
}

const struct command campaign_piece_commands[] = {

	{"add", "Add a new stack", "A stack that is in no list joins a side.",
	 .args = {JOINING_ARGS("stack"),
		  {ARG_NUMBER, "STRENGTH", "Strength", .least = 1, .most = MOST_STRENGTH},
		  {ARG_NUMBER, "MORALE", "Morale", .least = 0, .most = MOST_MORALE}},
	 .run = run_add_stack},
	{"add", "Add a new general",
	 "A general who is in no list joins a side, as its most junior.",
	 .args = {JOINING_ARGS("general"),
		  {ARG_NUMBER, "INITIATIVE", "Initiative", .least = WORST_INITIATIVE,
		   .most = BEST_INITIATIVE}},
	 .run = run_add_general},
	{"add", "Add a fortress", "Puts a fortress on the map, held by a side.",
	 .args = {JOINING_ARGS("fortress"),
		  {ARG_NUMBER, "VALUE", "Value", .least = 1, .most = MOST_FORTRESS,
		   .suggests = suggests_fortress}},
	 .run = run_add_fortress},
	{0},
};
