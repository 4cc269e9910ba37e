#include "victory.h"

#include "ending.h"
#include "hand.h"

const struct field coc_claim_fields[] = {
	{NUMBER_FIELD(claim, condition, 0, MISSION_MAX_CONDITIONS - 1), .use = FIELD_INTERNAL},
	{0},
};

const struct condition *coc_next_condition(const struct game *game, const struct condition *after)
{
	const struct mission *mission = game_mission(game);

	if (!mission)
		return NULL;
	const struct condition *next = after ? after + 1 : mission->conditions;

	return next < mission->conditions + mission->condition_count ? next : NULL;
}

struct piece *coc_objective_of(const struct game *game, const struct condition *condition)
{
	const struct mission *mission = game_mission(game);

	if (condition->kind != CONDITION_HOLDS && condition->kind != CONDITION_COUNTDOWN)
		return NULL;
	FOR_PIECES (piece, game, 0, TRAIT_OBJECTIVE)
		if (text_same_name(mission->objectives[coc_objective(piece)->index].name,
				   condition->text))
			return piece;
	return NULL;
}

int coc_claimant(const struct game *game, const struct condition *condition)
{
	if (condition->kind == CONDITION_COUNTDOWN)
		return coc_objective(coc_objective_of(game, condition))->held_by;
	return stance_side(game, (enum stance)condition->side);
}

static bool has_exited(const struct game *game, const struct piece *unit)
{
	FOR_PIECES (troops, game, unit->ref, TRAIT_TROOPS)
		if (piece_has_exited(game, troops) && !coc_troops(troops)->withdrew)
			return true;
	return false;
}

static int units_exited(const struct game *game, int side)
{
	int count = 0;

	FOR_PIECES (unit, game, side, TRAITS_OF_UNITS)
		count += piece_unit(game, unit) == unit && has_exited(game, unit);
	return count;
}

static int jops_captured_from(const struct game *game, int side)
{
	int count = 0;

	FOR_PIECES (jop, game, side, TRAIT_JOP)
		count += jop->markers[MARKER_CAPTURED] || coc_jop(jop)->lost_to_capture;
	return count;
}

static int phases_ended(const struct game *game)
{
	if (coc_before_play(game))
		return 0;
	return coc_phase(game)->contest.earlier_phases + game->state->phase - coc_in_phase(game);
}

void coc_count_phases(struct game *game)
{
	int ended = smaller_of(phases_ended(game), STATE_MAX_COUNT);

	FOR_CONDITIONS (condition, game)
		if (condition->kind == CONDITION_PHASES)
			coc_phase(game)->contest.earlier_phases = ended;
}

int coc_tally(const struct game *game, const struct condition *condition)
{
	switch (condition->kind) {
	case CONDITION_EXITS:
		return units_exited(game, coc_claimant(game, condition));
	case CONDITION_JOPS:
		return jops_captured_from(game, other_side(coc_claimant(game, condition)));
	case CONDITION_PHASES:
		return smaller_of(phases_ended(game), condition->count);
	default:
		return 0;
	}
}

/*
 * It is 0 while the condition is not met, and rises whenever it is met afresh. So one more unit
 * that leaves the table is a new claim, since the last may have left by the wrong edge. A
 * countdown's end is a moment, which no position shows.
 */
static int degree_met(const struct game *game, const struct condition *condition)
{
	bool turn_is_over = game->state->step == STEP_NEW_TURN;
	int tally = coc_tally(game, condition);

	switch (condition->kind) {
	case CONDITION_HOLDS:
		return turn_is_over && (!condition->turn || condition->turn == game->state->turn) &&
		       coc_objective(coc_objective_of(game, condition))->held_by ==
			       coc_claimant(game, condition);
	case CONDITION_ASK:
		return turn_is_over;
	default:
		return tally >= condition->count ? tally : 0;
	}
}

/* What has happened, as a sentence with no full stop. */
static struct phrase grounds(const struct game *game, const struct condition *condition, int side)
{
	const char *name = side_name(game, side);
	int tally = coc_tally(game, condition);

	switch (condition->kind) {
	case CONDITION_HOLDS:
		return phrase_format("%s holds %s as Turn %d ends", name,
				     coc_objective_of(game, condition)->name, game->state->turn);
	case CONDITION_EXITS:
		return phrase_format("%s has got %s off the table", name,
				     phrase_count(tally, "unit", "units").text);
	case CONDITION_JOPS:
		return phrase_format("%s has captured %s", name,
				     phrase_count(tally, "Jump-Off Point", "Jump-Off Points").text);
	case CONDITION_PHASES:
		return phrase_format("%s has held out for %s", name,
				     phrase_count(condition->count, "Phase", "Phases").text);
	default:
		return phrase_format("%s holds %s as the final countdown ends", name,
				     coc_objective_of(game, condition)->name);
	}
}

/* For "If the Turn ended now". */
static void brief_claim(struct game *game, const struct condition *condition, int side)
{
	const char *name = side_name(game, side);
	const char *result = coc_falls_short(game, side) ? "draw" : "win";

	if (condition->kind == CONDITION_HOLDS)
		game_brief(game, BRIEF_VICTORY, "%s would %s by holding %s", name, result,
			   coc_objective_of(game, condition)->name);
	else if (condition->kind == CONDITION_COUNTDOWN)
		game_brief(game, BRIEF_VICTORY, "%s would %s by the final countdown", name, result);
	else if (condition->kind == CONDITION_PHASES)
		game_brief(game, BRIEF_VICTORY, "%s would %s by holding out", name, result);
	else if (condition->kind == CONDITION_ASK)
		game_brief(game, BRIEF_TEST, "You would judge whether %s has won", name);
}

void coc_claim_victory(struct game *game, const struct condition *condition)
{
	int side = coc_claimant(game, condition);
	const struct claim claim = {(int)(condition - game_mission(game)->conditions)};
	const struct ask ask = {QUESTION_VICTORY, side, .data = &claim};
	const char *name = side_name(game, side);
	struct phrase heading = phrase_format("%s", game->outcome->heading);

	if (!side || game_is_over(game))
		return;
	game_heading(game, VICTORY_HEADING);
	brief_claim(game, condition, side);
	if (condition->kind == CONDITION_ASK) {
		game_log(game, TONE_NOTICE, "Judge whether %s has won: %s", name, condition->text);
		question_ask(game, ask, "Has %s won? %s", name, condition->text);
	} else {
		struct phrase why = grounds(game, condition, side);

		game_log(game, TONE_WARNING, "%s, which would %s the game.", why.text,
			 coc_falls_short(game, side) ? "draw" : "win");
		if (coc_falls_short(game, side))
			question_ask(game, ask,
				     "%s, but has too little Force Morale to win. Does the game "
				     "end in a draw?",
				     why.text);
		else
			question_ask(game, ask, "%s. Has %s won?", why.text, name);
	}
	game_heading(game, heading.text);
}

static const struct condition *claimed(const struct game *game, const struct question *question)
{
	return &game_mission(game)->conditions[coc_claim(question)->condition];
}

/* A claim that a revision has opened is about an earlier moment, which this position cannot judge.
 */
static bool claim_stands(const struct game *game, const struct question *question)
{
	const struct condition *condition = claimed(game, question);

	if (game_is_over(game))
		return false;
	if (question->overtaken)
		return true;
	return question->side == coc_claimant(game, condition) &&
	       (condition->kind == CONDITION_COUNTDOWN || degree_met(game, condition) > 0);
}

static bool is_claimed(const struct game *game, const struct condition *condition)
{
	FOR_QUESTIONS (question, game)
		if (question->kind == QUESTION_VICTORY && !question->overtaken &&
		    claimed(game, question) == condition)
			return true;
	return false;
}

void coc_judge_victory(struct game *game)
{
	const struct game before = game_before(game);

	FOR_QUESTIONS (question, game)
		if (question->kind == QUESTION_VICTORY && !claim_stands(game, question))
			question_close(game, question);
	if (coc_before_play(game))
		return;
	FOR_CONDITIONS (condition, game) {
		int was_met = coc_before_play(&before) ? 0 : degree_met(&before, condition);

		if (degree_met(game, condition) > was_met && !is_claimed(game, condition))
			coc_claim_victory(game, condition);
	}
}

const struct condition *coc_winning_condition(const struct game *game)
{
	int won_by = coc_phase(game)->contest.won_by;

	return won_by ? &game_mission(game)->conditions[won_by - 1] : NULL;
}

struct phrase coc_grounds_of_victory(const struct game *game)
{
	const struct condition *condition = coc_winning_condition(game);

	if (condition->kind == CONDITION_ASK)
		return phrase_format("The players answered yes to: %s%s", condition->text,
				     text_full_stop(condition->text));
	return phrase_format("%s.", grounds(game, condition, coc_prevailing_side(game)).text);
}

static bool answer_yes(struct game *game, const struct args *args)
{
	coc_win(game, args->question->side, VICTORY_MAJOR, "");
	coc_phase(game)->contest.won_by = coc_claim(args->question)->condition + 1;
	return true;
}

static bool answer_no(struct game *game, const struct args *args)
{
	game_log(game, TONE_PLAIN, "%s has not won, and the game goes on.",
		 side_name(game, args->question->side));
	return true;
}

const struct command coc_victory_answers[] = {
	WORD_ANSWER("yes", "Yes, the game is over", answer_yes),
	WORD_ANSWER("no", "No, play on", answer_no),
	{0},
};

bool coc_contest_is_sound(const struct game *game)
{
	const struct mission *mission = game_mission(game);
	int conditions = mission ? mission->condition_count : 0;
	int objectives = 0;

	FOR_QUESTIONS (question, game)
		if (question->kind == QUESTION_VICTORY &&
		    coc_claim(question)->condition >= conditions)
			return false;
	FOR_PIECES (piece, game, 0, TRAIT_OBJECTIVE)
		if (coc_objective(piece)->index != objectives++)
			return false;
	return objectives == (mission ? mission->objective_count : 0) &&
	       coc_phase(game)->contest.won_by <= conditions;
}
