/* The commands that move the game on, from Phase to Phase and through the Turn End. */
#include "commands.h"
#include "hand.h"
#include "phase.h"
#include "picking.h"
#include "points.h"
#include "preparation.h"
#include "turn_end.h"

static bool run_next(struct game *game, const struct args *args)
{
	if (picks_are_open(game) && !coc_may_end_picking(game))
		return false;
	if (coc_in_phase(game))
		coc_end_phase(game);
	else if (coc_before_play(game))
		coc_end_preparation_step(game);
	else
		coc_do_step(game);
	return true;
}

/* It stops short of the new Turn, so that there is time to clear the table. */
static bool run_next_all(struct game *game, const struct args *args)
{
	if (coc_in_phase(game))
		return game_refuse_with(
			game,
			(struct remedy){"{next} ends the Phase, and {end-turn} the Turn.",
					"next ends the Phase, and end-turn the Turn."},
			"There is no Turn End in hand");
	if (coc_before_play(game)) {
		if (picks_are_open(game) && !coc_may_end_picking(game))
			return false;
		while (game->state->step != STEP_PATROL && !questions_pause(game)) {
			coc_end_preparation_step(game);
			coc_prepare(game);
			/* The players need their turn to pick, which may be on their phones. */
			if (picks_are_open(game))
				break;
		}
		return true;
	}
	while (game->state->step != STEP_NEW_TURN && !questions_pause(game))
		coc_do_step(game);
	if (game->state->step == STEP_NEW_TURN && question_count(game, 0) == 0)
		game_log(game, TONE_PROMPT, "Every step is done: clear the table for Turn %d.",
			 game->state->turn + 1);
	return true;
}

static bool run_end_turn(struct game *game, const struct args *args)
{
	if (coc_before_play(game))
		return coc_refuse_before_play(game);
	if (!coc_in_phase(game))
		return game_refuse_with(
			game,
			(struct remedy){"Go through it with {next}.", "go through it with next."},
			"The Turn End is open already");
	coc_phase(game)->turn_ending = true;
	coc_end_phase(game);
	return true;
}

/* Adds to `points`, by each force's ref, what the active side's hands have paid, times `sign`. */
static void count_points(const struct game *game, int sign, int *points)
{
	const struct piece *enemy = force_first(game, other_side(game->state->active));

	FOR_PIECES (force, game, game->state->active, TRAIT_FORCE) {
		const struct hand *hand = coc_hand(game, force->ref);

		points[force->ref] += sign * hand->rolled[FACE_POINT];
		if (hand->rolled[FACE_SIX] >= SIXES_TO_KEEP_PHASE)
			points[enemy->ref] += sign * rule_setting(game, "points_for_enemy_sixes");
	}
}

/* The hands go to the other side's fighting forces in order. Returns how many had none to go to. */
static int pass_hands(struct game *game)
{
	struct hand hands[SIDE_MAX_PLATOONS];
	int count = 0;
	int passed = 0;

	FOR_PIECES (force, game, game->state->active, TRAIT_FORCE) {
		if (coc_is_rolled(coc_hand(game, force->ref)))
			hands[count++] = *coc_hand(game, force->ref);
		*coc_hand(game, force->ref) = (struct hand){0};
		coc_force_of(force)->sits_out = false;
	}
	game->state->active = other_side(game->state->active);
	FOR_STANDING (force, game, game->state->active, TRAIT_FORCE)
		*coc_hand(game, force->ref) = passed < count ? hands[passed++] : (struct hand){0};
	return count - passed;
}

static void pay(struct game *game, int side, const int *points)
{
	FOR_PIECES (force, game, side, TRAIT_FORCE)
		coc_gain_points(game, force->ref, points[force->ref], "with the dice");
}

/* Dice that were entered for the wrong side take their points with them. */
static bool run_swap(struct game *game, const struct args *args)
{
	int side = other_side(game->state->active);
	int points[STATE_MAX_PIECES + 1] = {0};

	if (coc_before_play(game)) {
		game->state->first = game->state->active = side;
		game_log(game, TONE_HEADING, "%s will take the first Phase.",
			 side_name(game, side));
		return true;
	}
	count_points(game, -1, points);
	int dropped = pass_hands(game);

	count_points(game, 1, points);
	if (!coc_in_phase(game)) {
		game_log(game, TONE_HEADING, "%s will begin the next Turn.",
			 side_name(game, coc_next_side(game)));
		return true;
	}
	game_log(game, TONE_HEADING, "This Phase goes to %s.", side_name(game, side));
	if (dropped > 0)
		game_log(game, TONE_NOTICE, "It has fewer platoons, so %s dropped.",
			 phrase_count(dropped, "hand is", "hands are").text);
	pay(game, other_side(side), points);
	pay(game, side, points);
	coc_remind_of_duties(game);
	return true;
}

static bool has_steps_left(const struct game *game)
{
	return coc_in_turn_end(game) && game->state->step != STEP_NEW_TURN;
}

const struct command coc_phase_commands[] = {
	{"next", "Next", "End the Phase, or carry out the step in hand.",
	 COMMAND_ADVANCES | COMMAND_NEXT, .run = run_next},
	{"next", "Do all the Turn End steps",
	 "Go on until a question opens or the new Turn is due.", COMMAND_ADVANCES | COMMAND_NEXT,
	 .args = {{ARG_LITERAL, "all"}}, .run = run_next_all, .offered = has_steps_left},
	{"end-turn", "End the Turn", "End the Phase and open the Turn End, at no cost.",
	 COMMAND_ADVANCES, .run = run_end_turn, .offered = coc_in_phase},
	{"swap", "Swap the active side", "Give this Phase, with any dice, to the other side.",
	 .run = run_swap},
	{0},
};
