#include "ending.h"

#include "hand.h"

static struct contest *contest_of(const struct game *game)
{
	return &coc_phase(game)->contest;
}

int coc_least_morale(const struct game *game, int side)
{
	const struct mission *mission = game_mission(game);

	return mission && side == game->state->attacker ? mission->least_morale : 0;
}

bool coc_falls_short(const struct game *game, int side)
{
	bool is_unrolled = coc_before_play(game) && coc_morale(game, side) == 0;

	return !is_unrolled && coc_morale(game, side) < coc_least_morale(game, side);
}

int coc_prevailing_side(const struct game *game)
{
	return contest_of(game)->provisional ? game->state->attacker : game->state->winner;
}

static void forget_how_it_ended(struct game *game)
{
	contest_of(game)->won_by = 0;
	contest_of(game)->provisional = VICTORY_NONE;
}

static void give_result(struct game *game, int side, enum victory grade, const char *why)
{
	struct state *state = game->state;
	const char *name = side_name(game, side);

	state->drawn = coc_falls_short(game, side);
	state->winner = state->drawn ? 0 : side;
	state->victory = state->drawn ? VICTORY_NONE : (int)grade;
	if (state->drawn) {
		game_log(game, TONE_ALARM,
			 "%s%s%s has Force Morale %d and needs %d to win, so the game is a draw.",
			 why, *why ? ", but " : "", name, coc_morale(game, side),
			 coc_least_morale(game, side));
		return;
	}
	game_log(game, *why ? TONE_ALARM : TONE_STRONG, "%s%s%s wins%s.", why, *why ? ": " : "",
		 name, victory_phrase(game).text);
}

void coc_win(struct game *game, int side, enum victory grade, const char *why)
{
	forget_how_it_ended(game);
	if (coc_least_morale(game, side) > 0)
		contest_of(game)->provisional = (int)grade;
	give_result(game, side, grade, why);
}

void coc_declare(struct game *game, int side)
{
	if (side) {
		coc_win(game, side, VICTORY_MAJOR, "");
		return;
	}
	forget_how_it_ended(game);
	game->state->winner = 0;
	game->state->drawn = true;
	game_log(game, TONE_STRONG, "The game is a draw.");
}

/* A result that is set is the players' own, so `least_morale` has no say in it. */
bool coc_ending_corrected(struct game *game, const void *member)
{
	struct state *state = game->state;

	if (member == &state->victory && state->victory && !state->winner)
		return game_refuse(game, "Nobody has won, so there is no victory to grade.");
	if (member == &state->victory)
		contest_of(game)->provisional = VICTORY_NONE;
	if (state->winner != game->before->winner || state->drawn != game->before->drawn)
		forget_how_it_ended(game);
	if (state->winner && state->winner != game->before->winner) {
		bool is_broken = state->step < STEP_SUPPORT &&
				 question_count(game, QUESTION_STARTING_MORALE) == 0 &&
				 coc_morale(game, other_side(state->winner)) == 0;

		state->victory = is_broken ? VICTORY_MINOR : VICTORY_MAJOR;
	}
	return true;
}

void coc_settle_ending(struct game *game)
{
	struct state *state = game->state;
	enum victory provisional = (enum victory)contest_of(game)->provisional;

	if (!game_is_over(game))
		forget_how_it_ended(game);
	/* The attacker may still have had a test to take, or his Force Morale may be corrected. */
	else if (provisional && coc_falls_short(game, state->attacker) != (state->drawn != 0))
		give_result(game, state->attacker, provisional, "");
	if (!state->winner)
		state->victory = VICTORY_NONE;
}
