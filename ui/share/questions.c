#include "questions.h"

static bool is_own(int force, const struct question *question)
{
	return question->side == force || question->platoon == force;
}

bool force_may_answer(const struct game *game, int force, const struct question *question)
{
	if (!force || (question_is_secret(game, question) &&
		       question->side != piece_side(game, piece_at(game, force))))
		return false;
	for (const struct question *older = question_next(game, NULL); older != question;
	     older = question_next(game, older))
		if (!is_own(force, question) || is_own(force, older))
			return false;
	return true;
}

const struct question *place_first_question(const struct game *game,
					    const struct place_at_table *place)
{
	FOR_QUESTIONS (question, game)
		if (force_may_answer(game, place->force, question))
			return question;
	return NULL;
}

void questions_note(struct share *share)
{
	for (struct place_at_table *place = share->places;
	     place < share->places + share->place_count; place++) {
		const struct question *first =
			place_first_question(session_game(share->session), place);

		if (questions_are_same(first, place->first.kind ? &place->first : NULL))
			continue;
		place->first = first ? *first : (struct question){0};
		place->first_since = place_revision(place);
	}
}
