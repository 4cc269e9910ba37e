#include "starting_morale.h"

#include "hand.h"
#include "morale.h"

static int first_side(const struct game *game)
{
	int attacker = game->state->attacker ? game->state->attacker : FIRST_SIDE;
	int defender = other_side(attacker);

	if (game->state->first)
		return game->state->first;
	if (coc_side(game, defender)->force_morale > coc_side(game, attacker)->force_morale)
		return defender;
	return attacker;
}

static void choose_first_side(struct game *game, bool play_has_begun)
{
	if (play_has_begun || question_count(game, QUESTION_STARTING_MORALE) > 0)
		return;
	game->state->active = first_side(game);
	game_log(game, TONE_HEADING, "%s takes the first Phase.",
		 side_name(game, game->state->active));
}

void coc_begin_morale(struct game *game)
{
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++)
		if (coc_side(game, side)->force_morale == 0)
			question_ask(game, (struct ask){QUESTION_STARTING_MORALE, side, 0, 1},
				     "%s rolls a D6 for its starting Force Morale.",
				     side_name(game, side));
	game->state->active = first_side(game);
}

static bool answer_starting_die(struct game *game, const struct args *args)
{
	int side = args->question->side;
	int face = args->faces.face[0];
	const char *quality = coc_quality_words[coc_quality(game, piece_at(game, side))];
	int morale = rule_value(game, "starting_morale", quality, face - 1);

	coc_side(game, side)->force_morale = morale;
	game_log(game, TONE_PLAIN, "%s (%s) rolls %d: Force Morale %d%s.", side_name(game, side),
		 quality, face, morale, rule_label(game, "starting_morale", quality));
	choose_first_side(game, args->question->overtaken);
	return true;
}

static bool answer_starting_morale(struct game *game, const struct args *args)
{
	int side = args->question->side;

	coc_side(game, side)->force_morale = arg_number(args, "N");
	game_log(game, TONE_PLAIN, "%s starts with Force Morale %d.", side_name(game, side),
		 arg_number(args, "N"));
	choose_first_side(game, args->question->overtaken);
	return true;
}

const struct command coc_starting_morale_answers[] = {
	DICE_ANSWER(answer_starting_die),
	{"answer", "Give the morale", "Give the Force Morale itself.",
	 .args = {{ARG_LITERAL, "morale"},
		  {ARG_NUMBER, "N", "Force Morale", .least = 1, .most = COC_MAX_MORALE}},
	 .run = answer_starting_morale},
	{0},
};

void coc_morale_corrected(struct game *game, int side)
{
	struct question *question = coc_starting_question(game, side);
	const struct game before = game_before(game);

	if (question) {
		bool overtaken = question->overtaken;

		question_close(game, question);
		choose_first_side(game, overtaken);
	} else if (coc_side(&before, side)->force_morale == 0 &&
		   coc_side(game, side)->force_morale > 0 &&
		   game->state->winner == other_side(side)) {
		game->state->winner = 0;
		game_log(game, TONE_NOTICE, "The game goes on.");
	}
	coc_check_for_defeat(game, side);
}
