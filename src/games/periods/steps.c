#include "steps.h"

#include "records.h"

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
