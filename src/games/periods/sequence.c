/* The fourteen steps of a period, and who acts in each. */
#include "adjutant/marker.h"
#include "periods.h"

const char *const periods_steps[] = {
	"",
	"aircraft",
	"plot-fire",
	"signals",
	"aa-overwatch",
	"indirect-fire",
	"first-move",
	"second-reply",
	"first-fire",
	"second-move",
	"first-reply",
	"second-fire",
	"air-attacks",
	"morale",
	"markers",
	NULL,
};

static const char move_note[] =
	"Move; lay or lift smoke. To charge or leave cover under fire, test morale.";
static const char fire_note[] = "Each unit fires once, unless its last move was over half speed.";

const struct step_rule periods_step_rules[] = {
	[STEP_INITIATIVE] = {"Initiative",
			     .note = "Recce settles who picks the table edge and who moves first."},
	[STEP_AIRCRAFT] =
		{"Aircraft",
		 .note = "Call for aircraft. Note those that arrive, and draw their routes."},
	[STEP_PLOT_FIRE] = {"Plot fire",
			    .note = "Call for artillery, and mark where it will fall."},
	[STEP_SIGNALS] = {"Signals", .note = "Send any other messages."},
	[STEP_AA_OVERWATCH] = {"AA overwatch",
			       .note = "Mark the units that watch the sky this period."},
	[STEP_INDIRECT_FIRE] = {"Indirect fire", .note = "No fire mission is due."},
	[STEP_FIRST_MOVE] = {"moves", PLAYER_FIRST, ACTIVITY_MOVE, move_note},
	[STEP_SECOND_REPLY] = {"fires back", PLAYER_SECOND, ACTIVITY_FIRE, fire_note},
	[STEP_FIRST_FIRE] = {"fires", PLAYER_FIRST, ACTIVITY_FIRE, fire_note},
	[STEP_SECOND_MOVE] = {"moves", PLAYER_SECOND, ACTIVITY_MOVE, move_note},
	[STEP_FIRST_REPLY] = {"fires back", PLAYER_FIRST, ACTIVITY_FIRE, fire_note},
	[STEP_SECOND_FIRE] = {"fires", PLAYER_SECOND, ACTIVITY_FIRE, fire_note},
	[STEP_AIR_ATTACKS] = {"Air attacks",
			      .note = "No strike is due. Fighter patrols may intercept."},
	[STEP_MORALE] = {"Morale", .note = "Both sides test as needed."},
	[STEP_MARKERS] = {"Markers", .note = "No marker has periods to count down."},
};

const struct step_rule *period_step(const struct game *game)
{
	return &periods_step_rules[game->state->step];
}

int period_actor(const struct game *game, int step)
{
	enum player player = periods_step_rules[step].player;
	int first = game->state->first;

	if (player == PLAYER_BOTH || !first)
		return 0;
	return player == PLAYER_FIRST ? first : other_side(first);
}

struct phrase period_step_title(const struct game *game, int step)
{
	const struct step_rule *rule = &periods_step_rules[step];
	int actor = period_actor(game, step);

	if (rule->player == PLAYER_BOTH)
		return phrase_format("%s", rule->title);
	if (actor)
		return phrase_format("%s %s", side_name(game, actor), rule->title);
	return phrase_format("%s player %s", rule->player == PLAYER_FIRST ? "First" : "Second",
			     rule->title);
}

void period_begin_step(struct game *game, int step)
{
	int actor = period_actor(game, step);

	game_go_to_step(game, step, actor);
	FOR_PIECES (unit, game, 0, TRAIT_TROOPS) {
		unit_of(unit)->fired = false;
		/* A move is remembered until its side moves again, so it still bars a reply in the
		 * next period. */
		if (period_step(game)->activity == ACTIVITY_MOVE && unit->parent == actor)
			unit_of(unit)->moved = MOVED_NONE;
	}
}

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
