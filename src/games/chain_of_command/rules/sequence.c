#include "sequence.h"

#include "hand.h"
#include "phase.h"
#include "points.h"
#include "turn_end.h"

static bool run_next(struct game *game, const struct args *args)
{
	if (coc_in_phase(game))
		coc_end_phase(game);
	else
		coc_do_step(game);
	return true;
}

/* It stops short of the new Turn, so that there is time to clear the table. */
static bool run_next_all(struct game *game, const struct args *args)
{
	if (coc_in_phase(game))
		return game_refuse(game, "There is no Turn End in hand: next ends the Phase, and "
					 "end-turn the Turn.");
	while (game->state->step != STEP_NEW_TURN && !questions_pause(game))
		coc_do_step(game);
	if (game->state->step == STEP_NEW_TURN && question_count(game, 0) == 0)
		game_log(game, TONE_PROMPT, "Every step is done: clear the table for Turn %d.",
			 game->state->turn + 1);
	return true;
}

static bool run_end_turn(struct game *game, const struct args *args)
{
	if (!coc_in_phase(game))
		return game_refuse(game, "The Turn End is open already: go through it with next.");
	coc_phase(game)->turn_ending = true;
	coc_end_phase(game);
	return true;
}

/* Dice that were entered for the wrong side take their points with them. */
static void hand_over_points(struct game *game, int from, int to)
{
	const struct phase *phase = coc_phase(game);
	int for_sixes = phase->rolled[FACE_SIX] >= SIXES_TO_KEEP_PHASE
				? rule_setting(game, "points_for_enemy_sixes")
				: 0;
	int points = phase->rolled[FACE_POINT] - for_sixes;

	coc_gain_points(game, from, -points, "with the dice");
	coc_gain_points(game, to, points, "with the dice");
}

static bool run_swap(struct game *game, const struct args *args)
{
	int side = other_side(game->state->active);

	game->state->active = side;
	if (!coc_in_phase(game)) {
		game_log(game, TONE_HEADING, "%s will begin the next Turn.",
			 side_name(game, coc_next_side(game)));
		return true;
	}
	game_log(game, TONE_HEADING, "This Phase goes to %s.", side_name(game, side));
	hand_over_points(game, other_side(side), side);
	coc_remind_of_duties(game);
	return true;
}

static bool has_steps_left(const struct game *game)
{
	return !coc_in_phase(game) && game->state->step != STEP_NEW_TURN;
}

const struct command coc_phase_commands[] = {
	{"next", "Next", "End the Phase, or carry out the Turn End step in hand.", COMMAND_ADVANCES,
	 .run = run_next},
	{"next", "Do all the Turn End steps",
	 "Go on until a question opens or the new Turn is due.", COMMAND_ADVANCES,
	 .args = {{ARG_LITERAL, "all"}}, .run = run_next_all, .offered = has_steps_left},
	{"end-turn", "End the Turn", "End the Phase and open the Turn End, at no cost.",
	 COMMAND_ADVANCES, .run = run_end_turn, .offered = coc_in_phase},
	{"swap", "Swap the active side", "Give this Phase, with any dice, to the other side.",
	 .run = run_swap},
	{0},
};
