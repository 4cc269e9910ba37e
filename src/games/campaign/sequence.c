/* The steps of the Turn. The middle ones are played twice, with the sides swapped. */
#include "campaign.h"

const char *const campaign_steps[] = {
	"",	  "depots",	    "recovery",	    "march-rolls",
	"march",  "declare-forced", "forced-rolls", "forced-march",
	"combat", "supply",	    "sieges",	    NULL,
};

static struct stage stage_after(const struct game *game, struct stage stage)
{
	if (stage.step == STEP_COMBAT && !stage.swapped)
		return (struct stage){STEP_RECOVERY, true};
	/* `set` can put the game in the second combat even if the settings have none. */
	bool second_combat = rule_setting(game, "second_combat") ||
			     (game->state->step == STEP_COMBAT && campaign_of(game)->swapped);

	if (stage.step == STEP_FORCED_MARCH && stage.swapped && !second_combat)
		return (struct stage){STEP_SUPPLY, true};
	return (struct stage){stage.step + 1, stage.swapped};
}

/* `next all` passes over Supply unless a stack is already marked unsupplied. So it stops in the
 * step before, whose note tells the players to mark them. */
static bool comes_before_supply(const struct game *game, struct stage stage)
{
	return stage_after(game, stage).step == STEP_SUPPLY;
}

static struct phrase note_before_supply(const struct game *game, struct stage stage)
{
	if (!comes_before_supply(game, stage))
		return (struct phrase){0};
	return phrase_format("%s, then mark any stack that is out of supply.",
			     stage.step == STEP_COMBAT ? "Record each battle"
						       : "Make the forced marches");
}

static bool any_active_stack(const struct game *game, unit_test *test)
{
	return units_count(game, game->state->active, test) > 0;
}

static bool has_movement(const struct game *game, const struct piece *stack)
{
	return stack_of(stack)->movement > 0;
}

static bool stops_to_march(const struct game *game)
{
	return any_active_stack(game, has_movement);
}

static bool stops_to_declare(const struct game *game)
{
	return any_active_stack(game, stack_is_led);
}

static bool stops_to_force_march(const struct game *game)
{
	return any_active_stack(game, march_is_forced) ||
	       comes_before_supply(game, sequence_stage(game, &campaign_sequence));
}

/* The first player is the side that marches in this half of the Turn. */
static const struct step_rule step_rules[] = {
	[0] = {.title = ""},
	[STEP_DEPOTS] = {.title = "Depots",
			 .task = "place depots",
			 .note = "Place depots. A siege needs one at the fortress.",
			 .begin = fortresses_rest_stacks},
	[STEP_RECOVERY] =
		{.title = "Recovery",
		 .player = PLAYER_FIRST,
		 .note = "A disordered stack recovers on its general's initiative or less.",
		 .roll = &recovery_roll,
		 .stops = recovery_stops,
		 .announce = recovery_announce},
	[STEP_MARCH_ROLLS] =
		{.title = "March rolls",
		 .player = PLAYER_FIRST,
		 .note = "Each stack with a general may roll: a D6 plus his initiative.",
		 .roll = &march_roll},
	[STEP_MARCH] = {.title = "March",
			.player = PLAYER_FIRST,
			.task = "march",
			.note = "Move on the map. Stacks may enter, leave or besiege fortresses.",
			.stops = stops_to_march},
	[STEP_DECLARE_FORCED] =
		{.title = "Declare forced",
		 .player = PLAYER_SECOND,
		 .task = "declare any forced marches",
		 .note = "Name each stack that will force-march; it needs a general.",
		 .stops = stops_to_declare},
	[STEP_FORCED_ROLLS] =
		{.title = "Forced rolls",
		 .player = PLAYER_SECOND,
		 .note = "A D6 plus initiative, less 1 if disordered. Over 6 loses troops.",
		 .roll = &forced_march_roll},
	[STEP_FORCED_MARCH] = {.title = "Forced march",
			       .player = PLAYER_SECOND,
			       .task = "make any forced marches",
			       .note = "Move the stacks that force-march.",
			       .stops = stops_to_force_march},
	[STEP_COMBAT] =
		{.title = "Combat",
		 .player = PLAYER_FIRST,
		 .task = "fight any battles",
		 .note = "Fight each battle and record its losses. The loser is disordered.",
		 .stops = always_stops},
	[STEP_SUPPLY] = {.title = "Supply",
			 .task = "mark any stack that is out of supply",
			 .note = "Mark any stack that is out of supply, and give the strength that "
				 "it loses.",
			 .roll = &attrition_roll},
	[STEP_SIEGES] =
		{.title = "Sieges",
		 .note = "Each supplied besieger takes a D6 off the fortress. A 6 costs him 1.",
		 .roll = &siege_roll},
};

/* A stack's movement lasts until its side rolls again, and its declaration until it has moved. */
static void forget_marches(struct game *game)
{
	int step = game->state->step;
	bool rolling = step == STEP_MARCH_ROLLS || step == STEP_FORCED_ROLLS;

	FOR_PIECES (piece, game, 0, TRAIT_TROOPS) {
		struct stack *stack = stack_of(piece);

		if (step == STEP_DEPOTS || (rolling && piece->parent == game->state->active))
			stack->movement = 0;
		if (step != STEP_FORCED_ROLLS && step != STEP_FORCED_MARCH)
			stack->forced = false;
		stack->fought = false;
	}
}

static int *swapped_field(const struct game *game)
{
	return &campaign_of(game)->swapped;
}

const struct sequence campaign_sequence = {
	.steps = step_rules,
	.last_step = STEP_SIEGES,
	.attacker_is_first = true,
	.forget = forget_marches,
	.special_note = note_before_supply,
	.swapped = swapped_field,
	.stage_after = stage_after,
};

const char *campaign_step_title(int step)
{
	return step_rules[step].title;
}

static bool run_next(struct game *game, const struct args *args)
{
	return sequence_next(game, &campaign_sequence, args);
}

const struct command campaign_sequence_commands[] = {NEXT_COMMAND(run_next), {0}};

void campaign_checklist(const struct game *game, struct checklist *list)
{
	sequence_checklist(game, &campaign_sequence, list);
}

static void show_faces(const struct game *game, const struct question *question, struct view *view)
{
	sequence_show_roll(game, &campaign_sequence, question, view);
}

const struct question_kind campaign_questions[QUESTION_COUNT] = {
	[QUESTION_RECOVERY] = {"recovery", .title = "Recovery", .answers = recovery_answers,
			       .show = show_faces},
	[QUESTION_MARCH] = {"march", .title = "March roll", .answers = march_answers,
			    .show = show_faces},
	[QUESTION_FORCED_MARCH] = {"forced-march", .title = "Forced march",
				   .answers = forced_march_answers, .show = show_faces},
	[QUESTION_ATTRITION] = {"attrition", .title = "Attrition", .answers = attrition_answers},
	[QUESTION_SIEGE] = {"siege", .title = "Siege", .answers = siege_answers,
			    .show = show_faces},
};
