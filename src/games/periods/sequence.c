/* The fourteen steps of a period, and who acts in each. */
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

static struct phrase fire_missions_due(const struct game *game)
{
	return missions_due(game, KIND_FIRE_MISSION);
}

static struct phrase strikes_due(const struct game *game)
{
	return missions_due(game, KIND_STRIKE);
}

/* AA overwatch is an order and does a unit no harm, so it is no reason to test morale. */
static bool has_harmful_marker(const struct game *game, const struct piece *unit)
{
	for (int marker = 0; marker < game->setup->rulebook.marker_count; marker++)
		if (marker != MARKER_AA_OVERWATCH && unit->markers[marker])
			return true;
	return false;
}

struct phrase periods_harmed_units(const struct game *game)
{
	return units_named(game, 0, has_harmful_marker);
}

static bool has_counted_marker(const struct game *game, const struct piece *unit)
{
	return unit->markers[MARKER_SUPPRESSED] || unit->markers[MARKER_NEUTRALISED] ||
	       unit->markers[MARKER_DISPERSED];
}

static struct phrase units_counting_down(const struct game *game)
{
	return units_named(game, 0, has_counted_marker);
}

static void ask_initiative_again(struct game *game)
{
	/* `next` waits for open questions, except when a revision plays it again. */
	if (question_count(game, 0) > question_count(game, QUESTION_TABLE))
		game_refuse(game, "The initiative must be settled first.");
	else
		initiative_ask(game);
}

/* clang-format off */
#define MOVE_STEP(its_player) \
	{.verb = "moves", .player = (its_player), .task = "move", .stops = always_stops, \
	 .note = "Move; lay or lift smoke. To charge or leave cover under fire, test morale."}
#define FIRE_STEP(its_player, its_verb) \
	{.verb = (its_verb), .player = (its_player), .task = "fire", .stops = always_stops, \
	 .note = "Each unit fires once, unless its last move was over half speed."}
/* clang-format on */

static const struct step_rule step_rules[] = {
	[STEP_INITIATIVE] = {.title = "Initiative",
			     .task = "settle the initiative",
			     .note = "Recce settles who picks the table edge and who moves first.",
			     .instead_of_next = ask_initiative_again},
	[STEP_AIRCRAFT] =
		{.title = "Aircraft",
		 .task = "call for aircraft",
		 .note = "Call for aircraft. Note those that arrive, and draw their routes."},
	[STEP_PLOT_FIRE] = {.title = "Plot fire",
			    .task = "plot indirect fire",
			    .note = "Call for artillery, and mark where it will fall."},
	[STEP_SIGNALS] = {.title = "Signals",
			  .task = "send signals",
			  .note = "Send any other messages."},
	[STEP_AA_OVERWATCH] = {.title = "AA overwatch",
			       .task = "set AA overwatch",
			       .note = "Mark the units that watch the sky this period."},
	[STEP_INDIRECT_FIRE] = {.title = "Indirect fire",
				.task = "resolve indirect fire",
				.note = "No fire mission is due.",
				.due = fire_missions_due,
				.due_note = "Resolve the fire now due",
				.end = missions_take_off},
	[STEP_FIRST_MOVE] = MOVE_STEP(PLAYER_FIRST),
	[STEP_SECOND_REPLY] = FIRE_STEP(PLAYER_SECOND, "fires back"),
	[STEP_FIRST_FIRE] = FIRE_STEP(PLAYER_FIRST, "fires"),
	[STEP_SECOND_MOVE] = MOVE_STEP(PLAYER_SECOND),
	[STEP_FIRST_REPLY] = FIRE_STEP(PLAYER_FIRST, "fires back"),
	[STEP_SECOND_FIRE] = FIRE_STEP(PLAYER_SECOND, "fires"),
	[STEP_AIR_ATTACKS] = {.title = "Air attacks",
			      .task = "resolve air attacks",
			      .note = "No strike is due. Fighter patrols may intercept.",
			      .due = strikes_due,
			      .due_note = "Intercept, fly in, fire AA, then resolve",
			      .end = missions_take_off},
	[STEP_MORALE] = {.title = "Morale",
			 .task = "test morale",
			 .note = "Both sides test as needed.",
			 .due = periods_harmed_units,
			 .due_note = "Both sides test as needed. With markers"},
	[STEP_MARKERS] = {.title = "Markers",
			  .task = "count markers down",
			  .note = "No marker has periods to count down.",
			  .due = units_counting_down,
			  .due_note = "Markers lose a period on"},
};

static void forget_fire_and_moves(struct game *game)
{
	FOR_PIECES (unit, game, 0, TRAIT_TROOPS) {
		unit_of(unit)->fired = false;
		/* A move is remembered until its side moves again, so it still bars a reply in the
		 * next period. */
		if (step_is_among(game, MOVE_STEPS) && unit->parent == game->state->active)
			unit_of(unit)->moved = MOVED_NONE;
	}
}

const struct sequence periods_sequence = {
	.steps = step_rules,
	.last_step = STEP_MARKERS,
	.numbers_steps = true,
	.forget = forget_fire_and_moves,
};

static bool run_next(struct game *game, const struct args *args)
{
	return sequence_next(game, &periods_sequence, args);
}

const struct command periods_sequence_commands[] = {NEXT_COMMAND(run_next), {0}};

void periods_checklist(const struct game *game, struct checklist *list)
{
	const struct step_rule *initiative = &step_rules[STEP_INITIATIVE];

	if (game->state->step == STEP_INITIATIVE)
		checklist_add(list, "initiative", initiative->title, PROGRESS_IN_HAND)->note =
			phrase_format("%s", initiative->note);
	sequence_checklist(game, &periods_sequence, list);
}
