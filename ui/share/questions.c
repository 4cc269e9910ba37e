#include "questions.h"

#include "adjutant/interpreter.h"
#include "digest.h"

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

static int slot_of(const struct game *game, const struct question *question)
{
	return question ? (int)(question - game->state->questions) : 0;
}

/* An answer may be followed by a question just like it, in the same slot, which is new all the
 * same. */
static void forget_answered(struct share *share, int number)
{
	struct entry entry;

	if (!session_entry(share->session, VIEWER_UMPIRE, number, &entry))
		return;
	int slot = entry.answered ? entry.answered : share->oldest_noted;

	for (int seat = 0; seat < share->place_count && command_is_answer(entry.command); seat++)
		for (int i = 0; i < PLACE_MAX_QUESTIONS; i++)
			if (share->places[seat].questions[i].slot == slot)
				share->places[seat].questions[i].identity = 0;
	entry_free(&entry);
}

static bool are_same(const struct open_question *one, const struct open_question *other)
{
	return one->slot == other->slot && one->identity == other->identity;
}

static void note_for_place(const struct game *game, struct place_at_table *place)
{
	struct open_question now[PLACE_MAX_QUESTIONS] = {0};
	int count = 0;

	FOR_QUESTIONS (question, game)
		if (count < PLACE_MAX_QUESTIONS && force_may_answer(game, place->force, question))
			now[count++] = (struct open_question){slot_of(game, question),
							      digest(question->text),
							      place_revision(place)};
	if (!are_same(now, place->questions))
		place->first_since = place_revision(place);
	for (int i = 0; i < count; i++)
		for (int known = 0; known < PLACE_MAX_QUESTIONS; known++)
			if (are_same(&now[i], &place->questions[known]))
				now[i] = place->questions[known];
	for (int i = 0; i < PLACE_MAX_QUESTIONS; i++)
		place->questions[i] = now[i];
}

void questions_note(struct share *share)
{
	const struct game *game = session_game(share->session);

	for (; share->entries_noted < session_entry_end(share->session); share->entries_noted++)
		forget_answered(share, share->entries_noted);
	share->oldest_noted = slot_of(game, question_next(game, NULL));
	for (int seat = 0; seat < share->place_count; seat++)
		note_for_place(game, &share->places[seat]);
}

int place_first_question(const struct place_at_table *place)
{
	return place->questions[0].slot;
}

int place_question_since(const struct place_at_table *place, int slot)
{
	if (slot == 0)
		return place->first_since;
	for (int i = 0; i < PLACE_MAX_QUESTIONS; i++)
		if (place->questions[i].slot == slot)
			return place->questions[i].since;
	return -1;
}
