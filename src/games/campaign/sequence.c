#include "sequence.h"

#include "../common/steps.h"
#include "adjutant/marker.h"
#include "fortresses.h"
#include "marches.h"
#include "rolls.h"
#include "steps.h"

/* After the sieges comes a step past the last. */
static struct stage stage_after(const struct game *game, struct stage stage)
{
	if (stage.step == STEP_COMBAT && !stage.swapped)
		return (struct stage){STEP_RECOVERY, true};
	/* A correction can bring about a second combat that the settings lack. */
	bool second_combat = rule_setting(game, "second_combat") ||
			     (game->state->step == STEP_COMBAT && campaign_of(game)->swapped);

	if (stage.step == STEP_FORCED_MARCH && stage.swapped && !second_combat)
		return (struct stage){STEP_SUPPLY, true};
	return (struct stage){stage.step + 1, stage.swapped};
}

static bool comes_before_supply(const struct game *game, struct stage stage)
{
	return stage_after(game, stage).step == STEP_SUPPLY;
}

static int stage_place(struct stage stage)
{
	return stage.swapped ? STEP_SIEGES + stage.step : stage.step;
}

static struct phrase stage_title(const struct game *game, struct stage stage)
{
	int actor = campaign_actor(game, stage.step, stage.swapped);

	if (!actor)
		return phrase_format("%s", campaign_step_title(stage.step));
	return phrase_format("%s: %s", campaign_step_title(stage.step), side_name(game, actor));
}

/* A stack's movement lasts until its side rolls again, and its declaration until it has moved. */
static void forget_what_is_past(struct game *game, int step)
{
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

static void begin_stage(struct game *game, struct stage stage)
{
	campaign_of(game)->swapped = stage.swapped;
	game_go_to_step(game, stage.step, campaign_actor(game, stage.step, stage.swapped));
	forget_what_is_past(game, stage.step);
	campaign_heading(game);
	rolls_ask(game);
}

void campaign_begin_turn(struct game *game)
{
	begin_stage(game, (struct stage){STEP_DEPOTS, false});
	fortresses_rest_stacks(game);
}

static void advance(struct game *game)
{
	struct stage next = stage_after(game, stage_in_hand(game));

	campaign_heading(game);
	markers_end_phase(game);
	if (next.step > STEP_SIEGES) {
		steps_end_turn(game);
		campaign_begin_turn(game);
	} else {
		begin_stage(game, next);
	}
}

static bool has_movement(const struct game *game, const struct piece *stack)
{
	return stack_of(stack)->movement > 0;
}

static bool any_active_stack(const struct game *game, unit_test *test)
{
	return units_named(game, game->state->active, TRAIT_TROOPS, test).text[0] != '\0';
}

static bool is_idle(const struct game *game)
{
	/* The players have stacks to mark, since Supply is passed over if none is unsupplied. */
	if (comes_before_supply(game, stage_in_hand(game)))
		return false;
	switch (game->state->step) {
	case STEP_MARCH:
		return !any_active_stack(game, has_movement);
	case STEP_DECLARE_FORCED:
		return !any_active_stack(game, stack_is_led);
	case STEP_FORCED_MARCH:
		return !any_active_stack(game, march_is_forced);
	case STEP_COMBAT:
		return false;
	case STEP_SIEGES:
		/* The last step is where the house rules' reminders are shown. */
		return game->setup->rulebook.reminder_count == 0;
	default:
		return true;
	}
}

static void announce(struct game *game)
{
	game_log(game, TONE_HEADING, "Turn %d. %s.", game->state->turn,
		 stage_title(game, stage_in_hand(game)).text);
}

static bool run_next(struct game *game, const struct args *args)
{
	static const struct sequence sequence = {advance, is_idle, announce};

	return steps_next(game, args, &sequence);
}

const struct command campaign_sequence_commands[] = {NEXT_COMMAND(run_next), {0}};

static struct phrase stage_note(const struct game *game, struct stage stage)
{
	if (comes_before_supply(game, stage))
		return phrase_format("%s, then mark any stack that is out of supply.",
				     stage.step == STEP_COMBAT ? "Record each battle"
							       : "Make the forced marches");
	return phrase_format("%s", campaign_step_note(stage.step));
}

void campaign_checklist(const struct game *game, struct checklist *list)
{
	int reached = stage_place(stage_in_hand(game));

	list->title = phrase_format("Turn %d", game->state->turn);
	for (struct stage stage = {STEP_DEPOTS, false}; stage.step <= STEP_SIEGES;
	     stage = stage_after(game, stage))
		steps_add(list, stage_key(stage).text, stage_title(game, stage).text,
			  stage_place(stage) - reached, stage_note(game, stage).text);
	steps_add_reminders(game, list);
}
