/* The tables that describe Map Campaign to the core, and what follows from a correction. */
#include "adjutant/json.h"
#include "campaign.h"

enum { AVERAGE_FORTRESS = 14 };

static const struct field game_fields[] = {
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

static const struct marker markers[] = {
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

static const struct kind kinds[KIND_COUNT] = {
	[KIND_SIDE] = {.name = "side", .traits = TRAIT_SIDE | TRAIT_FORCE},
	[KIND_STACK] = {UNIT_KIND, .fields = stack_fields, .adjusts = "strength",
			.finish = finish_stack, .json = stack_json},
	[KIND_GENERAL] = {LEADER_KIND, .fields = general_fields},
	[KIND_TERRAIN] = {TERRAIN_KIND, .fields = fortress_fields, .adjusts = "fortress",
			  .finish = finish_terrain},
	[KIND_DEPOT] = {.name = "depot", .traits = TRAIT_PLACED, .fields = depot_fields},
};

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

static const struct command piece_commands[] = {
	{"add", "Add a new stack", "A stack that is in no list joins a side.",
	 .args = {JOINING_ARGS("stack"),
		  {ARG_NUMBER, "STRENGTH", "Strength", .least = 1, .most = MOST_STRENGTH},
		  {ARG_NUMBER, "MORALE", "Morale", .least = 0, .most = MOST_MORALE}},
	 .run = units_add},
	{"add", "Add a new general",
	 "A general who is in no list joins a side, as its most junior.",
	 .args = {JOINING_ARGS("general"),
		  {ARG_NUMBER, "INITIATIVE", "Initiative", .least = WORST_INITIATIVE,
		   .most = BEST_INITIATIVE}},
	 .run = units_add_leader},
	{"add", "Add a fortress", "Puts a fortress on the map, held by a side.",
	 .args = {JOINING_ARGS("fortress"),
		  {ARG_NUMBER, "VALUE", "Value", .least = 1, .most = MOST_FORTRESS,
		   .suggests = suggests_fortress}},
	 .run = run_add_fortress},
	{0},
};

static const struct topic topics[] = {
	{"The campaign Turn",
	 "Both sides place depots. The attacker then rolls to recover, rolls to march, and "
	 "marches. "
	 "The defender declares forced marches, rolls for them and makes them. Battles follow.\n"
	 "The same six steps are played again with the sides swapped. No combat follows them, "
	 "unless "
	 "the house rule second_combat adds it. Supply and sieges end the Turn.\n"
	 "The map and the battles are on your table. Adjutant has no supply or combat tables: you "
	 "give it their results.",
	 "second_combat"},
	{"Generals and marches",
	 "A stack uses the initiative, from -1 to 3, of the most senior general with it. Generals "
	 "rank in the order of their army list. A stack without one cannot march.\n"
	 "A march is a D6 plus initiative, and never less than 0. A stack may skip its roll, or "
	 "roll and stay put."},
	{"Forced marches",
	 "After the enemy has marched, name every stack that will force-march before any of them "
	 "rolls. Each moves a D6 plus initiative, less 1 if it is disordered.\n"
	 "A result over 6 loses troops, so the best generals run the most risk: a half at "
	 "initiative "
	 "3, a third at 2, a sixth at 1. How many are lost is a setting (our reading).",
	 "forced_march_loss"},
	{"Battles and disorder",
	 "Record the winner and the loser with the losses of each. The losses come off first, and "
	 "then the loser is disordered. If losses lower a stack's morale, set its base morale. A "
	 "stack at strength 0 is removed.\n"
	 "Disorder takes 1 off morale and 1 off a forced-march roll. A second defeat adds no "
	 "more."},
	{"Recovering from disorder",
	 "There are two ways. In its side's recovery step a stack with a general rolls a D6, and "
	 "recovers on his initiative or less. At 0 or less no roll can succeed, so it is passed "
	 "over.\n"
	 "Or it spends a whole Turn inside a friendly fortress: in during Turn 4 and there all "
	 "through Turn 5, it is in order as Turn 6 begins. Leaving, or a new defeat, starts the "
	 "count again.\n"
	 "Recovery gives back only the 1 that disorder took, not morale lost through casualties."},
	{"Depots and supply",
	 "Press {depot} to place a depot, and give its side and its place: a fortress, or any "
	 "other name on your map. A siege needs one at the fortress, and the siege roll says if "
	 "none is recorded there.\n"
	 "Trace supply on the map, and mark each stack that has none as unsupplied, before the "
	 "supply step or during it. Adjutant then asks how much strength each loses. The marker "
	 "stays until you take it off."},
	{"Fortresses and sieges",
	 "A stack may enter only its own side's fortress; any other it must besiege, and that "
	 "needs "
	 "a depot at the fortress. An average fortress has a value of 14.\n"
	 "Each Turn every besieger that is in supply rolls a D6 and takes it off the value. A 6 "
	 "also costs him 1 strength.\n"
	 "At 0 or less the fortress changes hands, its garrison is turned out, and it returns to "
	 "its full value (our reading)."},
	{0},
};

static const struct rule_spec rules[] = {
	{"forced_march_loss", "Losses on a forced march",
	 "The strength that a stack loses by force-marching more than 6.", RULE_NUMBER, .least = 0,
	 .most = 99},
	{"second_combat", "Second combat",
	 "Whether battles are also fought after the second half of the Turn.", RULE_FLAG},
	{0},
};

static const struct command *const commands[] = {
	campaign_sequence_commands,
	march_commands,
	stack_commands,
	fortress_commands,
	depot_commands,
	piece_commands,
	NULL,
};

static bool begin(struct game *game)
{
	sequence_begin_step(game, &campaign_sequence, STEP_DEPOTS);
	return true;
}

static bool marking(struct game *game, struct piece *stack, int marker, bool on)
{
	if (marker == MARKER_UNSUPPLIED && on && game->state->step == STEP_SUPPLY &&
	    !stack_is_unsupplied(game, stack)) {
		sequence_heading(game, &campaign_sequence);
		unit_roll_ask(game, &attrition_roll, stack);
	}
	return stack_marking(game, stack, marker, on);
}

static void settle(struct game *game)
{
	stacks_settle(game);
	fortresses_settle(game);
	sequence_settle_rolls(game, &campaign_sequence);
	recovery_settle(game);
}

/* The active side follows from the step and the half of the Turn, so setting it picks the half. */
static bool correct_sequence(struct game *game, const void *member)
{
	struct state *state = game->state;
	struct campaign *campaign = campaign_of(game);

	if (state->step == 0)
		return game_refuse(game, "The step must be %s.", phrase_words(campaign_steps).text);
	int actor = sequence_actor(game, &campaign_sequence);

	if (member == &state->active && state->active != actor) {
		if (!actor || !state->active)
			return game_refuse(
				game,
				"The step says whether a side is active, so correct the step.");
		campaign->swapped = !campaign->swapped;
	}
	if (!actor)
		campaign->swapped = state->step != STEP_DEPOTS;
	state->active = sequence_actor(game, &campaign_sequence);
	if (state->active != game->before->active)
		question_close_all(game);
	return true;
}

static bool correct_stack(struct game *game, struct piece *piece, const void *member)
{
	struct stack *stack = stack_of(piece);
	const struct stack *before = stack_of(&game->before->pieces[piece->ref]);

	if (member == &stack->morale)
		stack->base_morale = stack->morale + stack_is_disordered(game, piece);
	if (stack->base_morale != before->base_morale)
		stack->fought = false;
	if (member == &stack->besieging && stack->besieging)
		piece->in = 0;
	if (before->strength == 0 && stack->strength > 0)
		piece->status = UNIT_NORMAL;
	if (member == &piece->status && piece->status == UNIT_NORMAL && stack->strength == 0)
		return game_refuse_with(
			game,
			(struct remedy){"To bring it back, correct its strength.",
					phrase_format("to bring it back, set %s.strength.",
						      piece_path(game, piece).text)
						.text},
			"A stack at strength 0 is removed");
	return true;
}

static bool corrected(struct game *game, struct piece *piece, const void *member)
{
	if (!piece)
		return correct_sequence(game, member);
	if (piece->kind == KIND_STACK)
		return correct_stack(game, piece, member);
	return piece->kind != KIND_TERRAIN || fortress_corrected(game, piece);
}

static bool is_sound(const struct game *game, const struct question *question)
{
	return sequence_roll_stands(game, &campaign_sequence, question);
}

static const char *check(const struct game *game)
{
	if (game->state->step == 0 || !game->state->attacker)
		return "the Turn has no step, or no side is the attacker";
	return sequence_check_questions(game, is_sound);
}

const struct ruleset campaign_ruleset = {
	.name = "campaign",
	.title = "Map Campaign",
	.turn_word = "Turn",
	.gauge_title = "Strength",
	.fields = game_fields,
	.steps = campaign_steps,
	.step_title = campaign_step_title,
	.kinds = kinds,
	.kind_count = KIND_COUNT,
	.questions = campaign_questions,
	.question_count = QUESTION_COUNT,
	.markers = markers,
	.rules = rules,
	.commands = commands,
	.begin = begin,
	.hooks = {.marking = marking,
		  .entering = fortress_entering,
		  .withdraw = fortress_lift_siege,
		  .corrected = corrected,
		  .settle = settle,
		  .check = check},
	.views = {.side = campaign_side,
		  .roster = campaign_roster,
		  .condition = campaign_condition,
		  .meter = campaign_meter,
		  .waiting = campaign_waiting,
		  .checklist = campaign_checklist,
		  .explain = campaign_explain,
		  .on_table = campaign_on_table,
		  .gauge = campaign_gauge},
	.narrator = &campaign_narrator,
	.panels = campaign_panels,
	.actions = campaign_actions,
	.topics = topics,
};
