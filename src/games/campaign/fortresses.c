/* Sheltering in fortresses, besieging them, and the depots that a siege needs. */
#include "adjutant/odds.h"
#include "campaign.h"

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
	sequence_heading(game, &campaign_sequence);
	game_log(game, TONE_NOTICE, "%s places a depot at %s.", side->name, place);
	return true;
}

/* Saves hold `place depot NAME`, and a revision must be able to play it again. */
static bool run_place_depot(struct game *game, const struct args *args)
{
	const struct piece *depot = piece_add(game, KIND_DEPOT, 0, arg_text(args, "NAME"));

	if (!depot)
		return false;
	sequence_heading(game, &campaign_sequence);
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

enum { COSTLY_FACE = 6, SIEGE_LOSS = 1 };

bool is_fortress(const struct game *game, const struct piece *piece)
{
	return piece_is(game, piece, TRAIT_TERRAIN) && fortress_of(piece)->full_fortress > 0;
}

bool fortress_is_friendly(const struct game *game, const struct piece *stack,
			  const struct piece *terrain)
{
	return is_fortress(game, terrain) && fortress_of(terrain)->owner == stack->parent;
}

static bool is_hostile(const struct game *game, const struct piece *stack,
		       const struct piece *terrain)
{
	return is_fortress(game, terrain) && !fortress_is_friendly(game, stack, terrain);
}

const struct piece *fortress_besieger(const struct game *game, const struct piece *fortress)
{
	FOR_STANDING (stack, game, 0, TRAIT_TROOPS)
		if (stack_of(stack)->besieging == fortress->ref)
			return stack;
	return NULL;
}

bool fortress_entering(struct game *game, struct piece *stack, struct piece *terrain)
{
	if (!terrain || fortress_is_friendly(game, stack, terrain))
		return true;
	if (!is_fortress(game, terrain))
		return game_refuse_with(
			game,
			(struct remedy){"To make it one, correct the record.",
					phrase_format("to make it one, set %s.fortress.",
						      piece_path(game, terrain).text)
						.text},
			"%s is not a fortress", terrain->name);
	game_object(game,
		    phrase_format("Hand %s over to %s, turning out any garrison, and enter it.",
				  terrain->name, side_name(game, stack->parent))
			    .text,
		    "%s does not hold %s, so must besiege it.", side_name(game, stack->parent),
		    terrain->name);
	fortress_of(terrain)->owner = stack->parent;
	return true;
}

void fortresses_rest_stacks(struct game *game)
{
	FOR_STANDING (stack, game, 0, TRAIT_TROOPS) {
		const struct piece *rested_in = piece_at(game, stack_of(stack)->resting_in);

		if (rested_in && stack_is_disordered(game, stack))
			stack_recover(
				game, stack,
				phrase_format("after a whole Turn in %s", rested_in->name).text);
		stack_of(stack)->resting_in = stack->in;
	}
}

static void settle_siege(struct game *game, struct piece *stack)
{
	const struct piece *besieged = piece_at(game, stack_of(stack)->besieging);

	if (!besieged)
		return;
	if (!stack->in && !piece_is_gone(game, stack) && is_hostile(game, stack, besieged))
		return;
	stack_of(stack)->besieging = 0;
	game_log(game, TONE_PLAIN, "%s no longer besieges %s.", piece_label(game, stack).text,
		 besieged->name);
}

void fortresses_settle(struct game *game)
{
	FOR_PIECES (stack, game, 0, TRAIT_TROOPS) {
		const struct piece *inside = piece_at(game, stack->in);

		if (inside && !fortress_is_friendly(game, stack, inside)) {
			stack->in = 0;
			game_log(game, TONE_CAUTION, "%s is turned out of %s.",
				 piece_label(game, stack).text, inside->name);
			game_task(game, "Move %s out of %s.", piece_label(game, stack).text,
				  inside->name);
		}
		if (stack_of(stack)->resting_in != stack->in)
			stack_of(stack)->resting_in = 0;
		settle_siege(game, stack);
	}
}

/* The fortress changes hands. fortresses_settle then turns out its garrison and ends its sieges. */
static void fall(struct game *game, struct piece *piece, int captor)
{
	struct fortress *fortress = fortress_of(piece);

	fortress->owner = captor;
	fortress->fortress = fortress->full_fortress;
	game_log(game, TONE_ALARM, "%s falls to %s, and is restored to %d.", piece->name,
		 side_name(game, captor), fortress->fortress);
}

bool fortress_corrected(struct game *game, struct piece *terrain)
{
	struct fortress *fortress = fortress_of(terrain);
	const struct piece *besieger = fortress_besieger(game, terrain);

	fortress->full_fortress = larger_of(fortress->full_fortress, fortress->fortress);
	if (fortress->fortress > 0 || fortress->full_fortress == 0)
		return true;
	if (!besieger && !fortress->owner)
		return game_refuse_with(
			game,
			(struct remedy){"To hand it over, correct its owner.",
					phrase_format("to hand it over, set %s.owner.",
						      piece_path(game, terrain).text)
						.text},
			"Nobody holds or besieges %s", terrain->name);
	fall(game, terrain, besieger ? besieger->parent : other_side(fortress->owner));
	return true;
}

static struct piece *besieged_by(const struct game *game, const struct piece *stack)
{
	return piece_at(game, stack_of(stack)->besieging);
}

static bool presses_siege(const struct game *game, const struct piece *stack)
{
	return besieged_by(game, stack) && !stack_is_unsupplied(game, stack);
}

static struct phrase siege_text(const struct game *game, const struct piece *stack)
{
	const struct piece *besieged = besieged_by(game, stack);
	int value = fortress_of(besieged)->fortress;

	return phrase_format(
		"%s takes a D6 off %s's %d (it falls: %s).%s", piece_label(game, stack).text,
		besieged->name, value, phrase_percent(odds_d6_at_least(1, value)).text,
		depot_serves(game, stack) ? "" : " It needs a depot there, and none is recorded.");
}

static struct phrase siege_outcome(const struct game *game, const struct piece *stack, int face)
{
	int left = fortress_of(besieged_by(game, stack))->fortress - face;
	struct phrase result = left > 0 ? phrase_format("%d left", left) : phrase_format("falls");

	if (face != COSTLY_FACE)
		return result;
	return phrase_format("%s, lose %d", result.text, SIEGE_LOSS);
}

const struct unit_roll siege_roll = {
	.kind = QUESTION_SIEGE,
	.dice = 1,
	.is_due = presses_siege,
	.text = siege_text,
	.outcome = siege_outcome,
};

static bool answer_siege(struct game *game, const struct args *args)
{
	struct piece *stack = piece_at(game, args->question->subject);
	struct piece *besieged = besieged_by(game, stack);
	struct fortress *fortress = fortress_of(besieged);
	int face = args->faces.face[0];
	int before = fortress->fortress;

	fortress->fortress = larger_of(before - face, 0);
	game_log(game, TONE_PLAIN, "%s rolls %d against %s: fortress %d → %d.",
		 piece_label(game, stack).text, face, besieged->name, before, fortress->fortress);
	if (face == COSTLY_FACE)
		stack_lose(game, stack, SIEGE_LOSS, "in the trenches");
	if (fortress->fortress == 0)
		fall(game, besieged, stack->parent);
	return true;
}

const struct command siege_answers[] = {DICE_ANSWER(answer_siege), {0}};

static bool run_besiege(struct game *game, const struct args *args)
{
	struct piece *stack = arg_piece(args, "STACK");
	const struct piece *fortress = arg_piece(args, "FORTRESS");

	if (!is_hostile(game, stack, fortress))
		return game_refuse_with(
			game,
			(struct remedy){
				"If it should be, correct the record.",
				phrase_format("if it should be, set %s.%s.",
					      piece_path(game, fortress).text,
					      is_fortress(game, fortress) ? "owner" : "fortress")
					.text},
			"%s is no enemy fortress", fortress->name);
	stack->in = 0;
	stack_of(stack)->besieging = fortress->ref;
	sequence_heading(game, &campaign_sequence);
	game_log(game, TONE_NOTICE, "%s besieges %s (%d)%s", piece_label(game, stack).text,
		 fortress->name, fortress_of(fortress)->fortress,
		 depot_serves(game, stack) ? ", with a depot there."
					   : ". A siege needs a depot at the fortress.");
	return true;
}

bool fortress_lift_siege(struct game *game, struct piece *stack)
{
	const struct piece *besieged = besieged_by(game, stack);

	if (!besieged)
		return false;
	stack_of(stack)->besieging = 0;
	sequence_heading(game, &campaign_sequence);
	game_log(game, TONE_PLAIN, "%s lifts the siege of %s, which stands at %d.",
		 piece_label(game, stack).text, besieged->name, fortress_of(besieged)->fortress);
	return true;
}

static bool run_lift(struct game *game, const struct args *args)
{
	struct piece *stack = arg_piece(args, "STACK");

	if (!fortress_lift_siege(game, stack))
		return game_refuse(game, "%s is besieging nothing.", piece_label(game, stack).text);
	return true;
}

static bool offers_hostile(const struct game *game, const struct args *args,
			   const struct piece *terrain)
{
	return !arg_piece(args, "STACK") || is_hostile(game, arg_piece(args, "STACK"), terrain);
}

static bool offers_besieger(const struct game *game, const struct args *args,
			    const struct piece *stack)
{
	return besieged_by(game, stack) != NULL;
}

const struct command fortress_commands[] = {
	{"besiege", "Besiege a fortress",
	 "A stack lays siege to a fortress that its side does not hold.", COMMAND_IN_PLAY,
	 .args = {{ARG_PIECE, "STACK", "Stack", .traits = TRAIT_TROOPS},
		  {ARG_PIECE, "FORTRESS", "Fortress", .traits = TRAIT_TERRAIN,
		   .offers = offers_hostile}},
	 .run = run_besiege},
	{"lift", "Lift a siege", "A stack gives up its siege. The fortress keeps the value it has.",
	 .args = {{ARG_PIECE, "STACK", "Stack", .traits = TRAIT_TROOPS, .offers = offers_besieger}},
	 .run = run_lift},
	{0},
};
