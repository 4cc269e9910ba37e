#include "aboard.h"

#include "../rules/passengers.h"
#include "fire_answers.h"

/* The vehicle is no cover, and there is no going to ground in it. */
static const struct to_hit in_no_cover = {.cover = COVER_NONE, .cover_lost = COVER_BUNKER};

static void find_struck(const struct game *game, int vehicle, struct targets *targets)
{
	targets->count = 0;
	FOR_STANDING (team, game, 0, TRAIT_TEAM)
		if (vehicle && coc_troops(team)->struck_in == vehicle)
			targets->teams[targets->count++] = team;
}

void aboard_note(struct game *game, const struct piece *vehicle)
{
	FOR_PASSENGERS(passenger, game, vehicle)
	{
		if (piece_is(game, passenger, TRAIT_TEAM))
			coc_troops(passenger)->struck_in = vehicle->ref;
		else if (!passenger->with)
			game_log(game, TONE_PROMPT, "Check whether %s, who is aboard, is hit.",
				 piece_label(game, passenger).text);
	}
}

static void hit_each_man(struct game *game, const struct piece *vehicle,
			 const struct targets *struck)
{
	game_log(game, TONE_CAUTION, "Each man aboard %s is hit, in no cover" OUR_READING ".",
		 piece_label(game, vehicle).text);
	if (questions_are_repeated(game)) {
		fire_ask_effects(game, &in_no_cover, struck, 0);
		return;
	}
	for (int i = 0; i < struck->count; i++)
		fire_ask_effects(game, &in_no_cover, &(struct targets){1, {struck->teams[i]}},
				 coc_troops(struck->teams[i])->figures);
}

void aboard_hit(struct game *game, const struct piece *vehicle, int dice)
{
	struct ask ask = {QUESTION_ABOARD, other_side(piece_side(game, vehicle)), vehicle->ref,
			  dice};
	struct targets struck;

	find_struck(game, vehicle->ref, &struck);
	if (struck.count > 0 && dice == 0)
		hit_each_man(game, vehicle, &struck);
	else if (struck.count > 0)
		question_ask(game, ask, "Roll %dD6 for the hits on the passengers of %s.", dice,
			     piece_label(game, vehicle).text);
}

static bool is_asked_about(const struct game *game, int vehicle)
{
	FOR_QUESTIONS (question, game)
		if (question->kind == QUESTION_ABOARD && question->subject == vehicle)
			return true;
	return false;
}

void aboard_settle(struct game *game)
{
	struct targets struck;

	FOR_PIECES (team, game, 0, TRAIT_TEAM)
		if (coc_troops(team)->struck_in &&
		    !is_asked_about(game, coc_troops(team)->struck_in))
			coc_troops(team)->struck_in = 0;
	FOR_QUESTIONS (question, game) {
		if (question->kind != QUESTION_ABOARD)
			continue;
		find_struck(game, question->subject, &struck);
		if (struck.count == 0)
			question_close(game, question);
	}
}

static bool share_hits(struct game *game, const struct question *question, int hits)
{
	struct targets struck;

	find_struck(game, question->subject, &struck);
	if (struck.count == 0)
		return true;
	game_log(game, TONE_CAUTION, "The passengers of %s take %s, in no cover" OUR_READING ".",
		 piece_label(game, piece_at(game, question->subject)).text,
		 phrase_count(hits, "hit", "hits").text);
	fire_ask_effects(game, &in_no_cover, &struck, hits);
	return true;
}

static bool answer_faces(struct game *game, const struct args *args)
{
	return share_hits(game, args->question, faces_total(&args->faces));
}

static bool answer_hits(struct game *game, const struct args *args)
{
	int dice = args->question->dice;
	int hits = arg_number(args, "N");

	if (hits > 6 * dice)
		return game_refuse(game, "%dD6 cannot make %d hits; give at most %d", dice, hits,
				   6 * dice);
	return share_hits(game, args->question, hits);
}

const struct command aboard_answers[] = {
	DICE_ANSWER(answer_faces),
	{"answer", "Count of hits", "What the dice came to.",
	 .args = {{ARG_LITERAL, "hits"}, {ARG_NUMBER, "N", "Hits", .most = DICE_MAX}},
	 .run = answer_hits},
	WORD_ANSWER("skip", "Skip", coc_skip_question),
	{0},
};
