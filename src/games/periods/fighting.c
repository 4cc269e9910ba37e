#include "fighting.h"

#include "flank.h"
#include "records.h"
#include "steps.h"

static const char *const speeds[] = {"half", "full", NULL};

static bool is_its_step(const struct game *game, const struct piece *unit, enum activity activity)
{
	return period_step(game)->activity == activity && unit->parent == game->state->active;
}

/* Units known to be on a flank march are not offered. The commands still take them, since they may
 * fight the recce that found them. */
static bool can_act(const struct game *game, const struct piece *unit, enum activity activity)
{
	return piece_is(game, unit, TRAIT_TROOPS) && !piece_is_gone(game, unit) &&
	       is_its_step(game, unit, activity) && !flank_has_revealed(game, unit);
}

bool unit_may_move(const struct game *game, const struct piece *unit)
{
	return can_act(game, unit, ACTIVITY_MOVE);
}

bool unit_may_fire(const struct game *game, const struct piece *unit)
{
	return can_act(game, unit, ACTIVITY_FIRE) && unit_of(unit)->moved != MOVED_FULL &&
	       !unit_of(unit)->fired;
}

static bool move(struct game *game, struct piece *unit, enum moved moved)
{
	bool first = unit->parent == game->state->first;

	if (!is_its_step(game, unit, ACTIVITY_MOVE))
		game_object(game, "Record the move in this step.", "%s moves in step %d.",
			    side_name(game, unit->parent),
			    first ? STEP_FIRST_MOVE : STEP_SECOND_MOVE);
	unit_of(unit)->moved = (int)moved;
	game_heading(game, periods_steps[game->state->step]);
	if (moved == MOVED_HALF)
		game_log(game, TONE_PLAIN, "%s: up to half speed, so may still fire.",
			 piece_label(game, unit).text);
	else
		game_log(game, TONE_CAUTION,
			 "%s: over half speed, so no fire until %s moves again.",
			 piece_label(game, unit).text, side_name(game, unit->parent));
	return true;
}

static bool run_move(struct game *game, const struct args *args)
{
	return move(game, arg_piece(args, "UNIT"),
		    arg_number(args, "SPEED") ? MOVED_FULL : MOVED_HALF);
}

static bool run_half_move(struct game *game, const struct args *args)
{
	return move(game, arg_piece(args, "UNIT"), MOVED_HALF);
}

static bool run_full_move(struct game *game, const struct args *args)
{
	return move(game, arg_piece(args, "UNIT"), MOVED_FULL);
}

static bool run_fire(struct game *game, const struct args *args)
{
	static const char *const manners[] = {"at the halt", [MOVED_HALF] = "after a half move",
					      [MOVED_FULL] = "after a full move"};
	struct piece *unit = arg_piece(args, "UNIT");
	struct phrase label = piece_label(game, unit);
	bool first = unit->parent == game->state->first;

	if (!is_its_step(game, unit, ACTIVITY_FIRE))
		game_object(game, "Record its fire in this step.", "%s fires in steps %d and %d.",
			    side_name(game, unit->parent),
			    first ? STEP_FIRST_FIRE : STEP_SECOND_REPLY,
			    first ? STEP_FIRST_REPLY : STEP_SECOND_FIRE);
	if (unit_of(unit)->moved == MOVED_FULL)
		game_object(game, "Let it fire after its full move.",
			    "%s: no fire after a full move.", label.text);
	if (unit_of(unit)->fired)
		game_object(game, "Let it fire again.", "%s: already fired in this step.",
			    label.text);
	unit_of(unit)->fired = true;
	game_heading(game, periods_steps[game->state->step]);
	game_log(game, TONE_PLAIN, "Fire from %s, %s.", label.text, manners[unit_of(unit)->moved]);
	return true;
}

static bool offers_mover(const struct game *game, const struct args *args, const struct piece *unit)
{
	return unit_may_move(game, unit);
}

static bool offers_firer(const struct game *game, const struct args *args, const struct piece *unit)
{
	return unit_may_fire(game, unit);
}

static bool is_move_step(const struct game *game)
{
	return period_step(game)->activity == ACTIVITY_MOVE;
}

static bool is_fire_step(const struct game *game)
{
	return period_step(game)->activity == ACTIVITY_FIRE;
}

#define MOVER_ARG                                                                                  \
	{                                                                                          \
		ARG_PIECE, "UNIT", "Unit", .traits = TRAIT_TROOPS, .offers = offers_mover,         \
	}

const struct command fighting_commands[] = {
	{"move", "Move a unit",
	 "Records a move of up to half speed, or a full one, which bars fire.", COMMAND_ADVANCES,
	 .args = {MOVER_ARG, {ARG_WORD, "SPEED", "Speed", .words = speeds}}, .run = run_move,
	 .offered = is_move_step},
	{"half-move", "Half move", "The same as move UNIT half.", COMMAND_ADVANCES | COMMAND_HIDDEN,
	 .args = {MOVER_ARG}, .run = run_half_move},
	{"full-move", "Full move", "The same as move UNIT full.", COMMAND_ADVANCES | COMMAND_HIDDEN,
	 .args = {MOVER_ARG}, .run = run_full_move},
	{"fire", "Fire with a unit",
	 "Records that a unit fires: once in each of its side's fire steps.", COMMAND_ADVANCES,
	 .args = {{ARG_PIECE, "UNIT", "Unit", .traits = TRAIT_TROOPS, .offers = offers_firer}},
	 .run = run_fire, .offered = is_fire_step},
	{0},
};
