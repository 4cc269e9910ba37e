/* The table that the core plays it by, and how corrections are made safe. */
#include "../common/steps.h"
#include "depots.h"
#include "fortresses.h"
#include "marches.h"
#include "narrator.h"
#include "pieces.h"
#include "rolls.h"
#include "sequence.h"
#include "steps.h"
#include "views.h"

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
	campaign_piece_commands,
	NULL,
};

static bool begin(struct game *game)
{
	campaign_begin_turn(game);
	return true;
}

static bool marking(struct game *game, struct piece *stack, int marker, bool on)
{
	if (marker == MARKER_UNSUPPLIED && on && game->state->step == STEP_SUPPLY &&
	    !stack_is_unsupplied(game, stack)) {
		campaign_heading(game);
		roll_ask(game, rolls_of_step(STEP_SUPPLY), stack);
	}
	return stack_marking(game, stack, marker, on);
}

static void settle(struct game *game)
{
	stacks_settle(game);
	fortresses_settle(game);
	rolls_settle(game);
}

/* The step and the half of the Turn say who is active; naming the side picks the half. */
static bool correct_sequence(struct game *game, const void *member)
{
	struct state *state = game->state;
	struct campaign *campaign = campaign_of(game);

	if (state->step == 0)
		return game_refuse(game, "The step must be %s.", phrase_words(campaign_steps).text);
	int actor = campaign_actor(game, state->step, campaign->swapped);

	if (member == &state->active && state->active != actor) {
		if (!actor || !state->active)
			return game_refuse(game,
					   "The step says whether a side is active. Set step.");
		campaign->swapped = !campaign->swapped;
	}
	if (!actor)
		campaign->swapped = state->step != STEP_DEPOTS;
	state->active = campaign_actor(game, state->step, campaign->swapped);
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
		return game_refuse(game,
				   "A stack at strength 0 is removed. To bring it back, set "
				   "%s.strength.",
				   piece_path(game, piece).text);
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

static const char *check(const struct game *game)
{
	if (game->state->step == 0 || !game->state->attacker)
		return "the Turn has no step, or no side is the attacker";
	return steps_check_questions(game, roll_stands);
}

const struct ruleset campaign_ruleset = {
	.name = "campaign",
	.title = "Map Campaign",
	.turn_word = "Turn",
	.gauge_title = "Strength",
	.fields = campaign_fields,
	.steps = campaign_steps,
	.step_title = campaign_step_title,
	.kinds = campaign_kinds,
	.kind_count = KIND_COUNT,
	.questions = campaign_questions,
	.question_count = QUESTION_COUNT,
	.markers = campaign_markers,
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
	.topics = campaign_topics,
};
