#include "starting_morale.h"

#include "ending.h"
#include "hand.h"
#include "morale.h"

int coc_first_side(const struct game *game)
{
	int attacker = game->state->attacker ? game->state->attacker : FIRST_SIDE;
	int defender = other_side(attacker);

	if (game->state->first)
		return game->state->first;
	if (coc_morale(game, defender) > coc_morale(game, attacker))
		return defender;
	return attacker;
}

static void choose_first_side(struct game *game, bool play_has_begun)
{
	if (play_has_begun || question_count(game, QUESTION_STARTING_MORALE) > 0)
		return;
	game->state->active = coc_first_side(game);
	game_log(game, TONE_HEADING, "%s takes the first Phase.",
		 side_name(game, game->state->active));
}

static void ask_for_morale(struct game *game, int side)
{
	FOR_PIECES (force, game, side, TRAIT_FORCE)
		if (coc_force_of(force)->force_morale == 0)
			question_ask(game, (struct ask){QUESTION_STARTING_MORALE, force->ref, 0, 1},
				     "%s rolls a D6 for its starting Force Morale.",
				     piece_label(game, force).text);
}

void coc_begin_morale(struct game *game)
{
	/* In a mission, the attacker is asked first. */
	int side = coc_before_play(game) ? game->state->attacker : FIRST_SIDE;

	ask_for_morale(game, side);
	ask_for_morale(game, other_side(side));
	game->state->active = coc_first_side(game);
}

static void start_with(struct force_record *force, int morale)
{
	force->force_morale = morale;
	force->rolled_morale = morale;
}

static bool answer_starting_die(struct game *game, const struct args *args)
{
	int force = question_force(args->question);
	int face = args->faces.face[0];
	const char *quality = coc_quality_words[coc_quality(game, piece_at(game, force))];
	int bonus = coc_force(game, force)->morale_bonus;
	int morale = rule_value(game, "starting_morale", quality, clamped(face + bonus, 1, 6) - 1);

	start_with(coc_force(game, force), morale);
	game_log(game, TONE_PLAIN, "%s (%s) rolls %d%s: Force Morale %d%s.",
		 force_name(game, force).text, quality, face,
		 bonus ? phrase_format(", with %+d from its list", bonus).text : "", morale,
		 rule_label(game, "starting_morale", quality));
	choose_first_side(game, args->question->overtaken);
	return true;
}

static bool answer_starting_morale(struct game *game, const struct args *args)
{
	int force = question_force(args->question);

	start_with(coc_force(game, force), arg_number(args, "N"));
	game_log(game, TONE_PLAIN, "%s starts with Force Morale %d.", force_name(game, force).text,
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

/* A force that had no morale, and is given some, was never beaten. */
static void fight_on(struct game *game, struct piece *force)
{
	int side = piece_side(game, force);
	const struct game before = game_before(game);

	if (piece_is_gone(game, force)) {
		force->status = PLATOON_FIGHTING;
		game_log(game, TONE_NOTICE,
			 "%s fights on. Its pieces stay off the table until you set their status.",
			 piece_label(game, force).text);
	}
	if (coc_morale(&before, side) == 0 && coc_prevailing_side(game) == other_side(side)) {
		game->state->winner = game->state->drawn = 0;
		game_log(game, TONE_NOTICE, "The game goes on.");
	}
}

void coc_morale_corrected(struct game *game, struct piece *force)
{
	struct question *question = coc_starting_question(game, force->ref);

	if (question) {
		bool overtaken = question->overtaken;

		question_close(game, question);
		choose_first_side(game, overtaken);
	} else if (coc_force_of(force)->force_morale > 0) {
		fight_on(game, force);
	}
	coc_check_for_defeat(game, force->ref);
}
