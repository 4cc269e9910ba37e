/* Periods: moving, and who may fire afterwards. */
#include "periods.h"

static const char *const speeds[] = {"half", "full", NULL};

static bool is_its_step(const struct game *game, const struct piece *unit, enum activity activity)
{
	return period_step(game)->activity == activity && unit->parent == game->state->active;
}

/* Units known to be away are not offered, but may still fight the recce that found them. */
static bool can_act(const struct game *game, const struct piece *unit, enum activity activity)
{
	return piece_is(game, unit, TRAIT_TROOPS) && !piece_is_gone(game, unit) &&
	       is_its_step(game, unit, activity) && !flank_has_revealed(game, unit);
}

bool action_may_move(const struct game *game, const struct piece *unit)
{
	return can_act(game, unit, ACTIVITY_MOVE);
}

bool action_may_fire(const struct game *game, const struct piece *unit)
{
	return can_act(game, unit, ACTIVITY_FIRE) && unit_of(unit)->moved != MOVED_FULL &&
	       !unit_of(unit)->fired;
}

static bool move(struct game *game, struct piece *unit, enum moved moved)
{
	bool first = unit->parent == game->state->first;

	if (!is_its_step(game, unit, ACTIVITY_MOVE))
		return game_refuse(game, "%s moves in the step %s. To overrule, set %s.moved %s.",
				   side_name(game, unit->parent),
				   periods_steps[first ? STEP_FIRST_MOVE : STEP_SECOND_MOVE],
				   piece_path(game, unit).text, speeds[moved - MOVED_HALF]);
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
	return move(game, args->value[0].piece, args->value[1].number ? MOVED_FULL : MOVED_HALF);
}

static bool run_half_move(struct game *game, const struct args *args)
{
	return move(game, args->value[0].piece, MOVED_HALF);
}

static bool run_full_move(struct game *game, const struct args *args)
{
	return move(game, args->value[0].piece, MOVED_FULL);
}

static bool run_fire(struct game *game, const struct args *args)
{
	struct piece *unit = args->value[0].piece;
	struct phrase label = piece_label(game, unit);
	struct phrase path = piece_path(game, unit);
	bool first = unit->parent == game->state->first;

	if (!is_its_step(game, unit, ACTIVITY_FIRE))
		return game_refuse(game, "%s fires in the steps %s and %s. To overrule, set step.",
				   side_name(game, unit->parent),
				   periods_steps[first ? STEP_FIRST_FIRE : STEP_SECOND_REPLY],
				   periods_steps[first ? STEP_FIRST_REPLY : STEP_SECOND_FIRE]);
	if (unit_of(unit)->moved == MOVED_FULL)
		return game_refuse(game,
				   "%s: no fire after a full move. To overrule, set %s.moved half.",
				   label.text, path.text);
	if (unit_of(unit)->fired)
		return game_refuse(game,
				   "%s: already fired in this step. To overrule, set %s.fired no.",
				   label.text, path.text);
	unit_of(unit)->fired = true;
	game_heading(game, periods_steps[game->state->step]);
	game_log(game, TONE_PLAIN, "Fire from %s, %s.", label.text,
		 unit_of(unit)->moved == MOVED_HALF ? "after a half move" : "at the halt");
	return true;
}

static bool offers_mover(const struct game *game, const struct args *args, const struct piece *unit)
{
	return action_may_move(game, unit);
}

static bool offers_firer(const struct game *game, const struct args *args, const struct piece *unit)
{
	return action_may_fire(game, unit);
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

const struct command action_commands[] = {
	{
		.name = "move",
		.title = "Move a unit",
		.help = "Records a move of up to half speed, or a full one, which bars fire.",
		.flags = COMMAND_ADVANCES,
		.args = {MOVER_ARG, {ARG_WORD, "SPEED", "Speed", .words = speeds}},
		.run = run_move,
		.offered = is_move_step,
	},
	{
		.name = "half-move",
		.title = "Half move",
		.help = "The same as move UNIT half.",
		.flags = COMMAND_ADVANCES | COMMAND_HIDDEN,
		.args = {MOVER_ARG},
		.run = run_half_move,
	},
	{
		.name = "full-move",
		.title = "Full move",
		.help = "The same as move UNIT full.",
		.flags = COMMAND_ADVANCES | COMMAND_HIDDEN,
		.args = {MOVER_ARG},
		.run = run_full_move,
	},
	{
		.name = "fire",
		.title = "Fire with a unit",
		.help = "Records that a unit fires: once in each of its side's fire steps.",
		.flags = COMMAND_ADVANCES,
		.args = {{ARG_PIECE, "UNIT", "Unit", .traits = TRAIT_TROOPS,
			  .offers = offers_firer}},
		.run = run_fire,
		.offered = is_fire_step,
	},
	{0},
};
