#include "sequence.h"

#include "../common/steps.h"
#include "../common/units.h"
#include "adjutant/marker.h"
#include "adjutant/memory.h"
#include "initiative.h"
#include "markers.h"
#include "missions.h"
#include "steps.h"

/* What the record holds for a step to deal with: missions that are due, or units with markers. */
static struct phrase business(const struct game *game, int step)
{
	if (mission_kind_of_step(step))
		return missions_due(game, mission_kind_of_step(step));
	if (step == STEP_MORALE)
		return units_named(game, 0, TRAIT_TROOPS, period_may_test_morale);
	if (step == STEP_MARKERS)
		return units_named(game, 0, TRAIT_TROOPS, period_counts_down);
	return (struct phrase){0};
}

static struct phrase step_note(const struct game *game, int step)
{
	struct phrase names = business(game, step);

	if (!names.text[0])
		return phrase_format("%s", periods_step_rules[step].note);
	switch (step) {
	case STEP_INDIRECT_FIRE:
		return phrase_format("Resolve the fire now due: %s.", names.text);
	case STEP_AIR_ATTACKS:
		return phrase_format("Intercept, fly in, fire AA, then resolve: %s.", names.text);
	case STEP_MORALE:
		return phrase_format("Both sides test as needed. With markers: %s.", names.text);
	default:
		return phrase_format("Markers lose a period on: %s.", names.text);
	}
}

static void announce(struct game *game)
{
	int step = game->state->step;

	if (step == STEP_INITIATIVE)
		return;
	game_log(game, TONE_HEADING, "Period %d, step %d. %s.", game->state->turn, step,
		 period_step_title(game, step).text);
	if (business(game, step).text[0])
		game_log(game, TONE_NOTICE, "%s", step_note(game, step).text);
}

static void advance(struct game *game)
{
	int step = game->state->step;

	if (step == STEP_INITIATIVE) {
		/* Only a revision comes here with a question open. */
		if (question_count(game, 0) > question_count(game, QUESTION_TABLE))
			game_refuse(game, "The initiative must be settled first.");
		else
			initiative_ask(game);
		return;
	}
	game_heading(game, periods_steps[step]);
	if (mission_kind_of_step(step))
		missions_resolve(game, mission_kind_of_step(step));
	markers_end_phase(game);
	if (step == STEP_MARKERS) {
		steps_end_turn(game);
		period_begin_step(game, STEP_AIRCRAFT);
	} else {
		period_begin_step(game, step + 1);
	}
}

static bool is_idle(const struct game *game)
{
	int step = game->state->step;

	/* The last step is where the house rules' reminders are shown. */
	if (step == STEP_MARKERS && game->setup->rulebook.reminder_count > 0)
		return false;
	return period_step(game)->activity == ACTIVITY_OTHER && !business(game, step).text[0];
}

static bool run_next(struct game *game, const struct args *args)
{
	static const struct sequence sequence = {advance, is_idle, announce};

	return steps_next(game, args, &sequence);
}

const struct command periods_sequence_commands[] = {NEXT_COMMAND(run_next), {0}};

void period_checklist(const struct game *game, struct checklist *list)
{
	int reached = game->state->step;

	list->title = phrase_format("Period %d", game->state->turn);
	for (int step = smaller_of(reached, STEP_AIRCRAFT); step <= STEP_MARKERS; step++) {
		const char *key = step == STEP_INITIATIVE ? "initiative" : periods_steps[step];

		steps_add(list, key, period_step_title(game, step).text, step - reached,
			  step_note(game, step).text);
	}
	steps_add_reminders(game, list);
}
