#include "hand.h"

#include "adjutant/memory.h"
#include "records.h"

enum { HIGHEST_MORALE_WITH_FEWER_DICE = 4 };

struct question *coc_starting_question(const struct game *game, int side)
{
	FOR_QUESTIONS (question, game)
		if (question->kind == QUESTION_STARTING_MORALE && question->side == side)
			return question;
	return NULL;
}

bool coc_morale_is_known(const struct game *game, int side)
{
	return !coc_starting_question(game, side);
}

int coc_hand_size(const struct game *game, int side)
{
	const struct side *record = coc_side(game, side);
	int morale = larger_of(record->force_morale, 1);

	if (morale > HIGHEST_MORALE_WITH_FEWER_DICE || !coc_morale_is_known(game, side))
		return record->command_dice;
	int lost = rule_figure(game, "dice_lost", phrase_format("morale-%d", morale).text);

	return larger_of(record->command_dice - lost, 1);
}

int coc_dice_due(const struct game *game)
{
	int side = game->state->active;

	return coc_hand_size(game, side) + coc_side(game, side)->red_die;
}

bool coc_hand_is_rolled(const struct game *game)
{
	for (int face = 1; face <= 6; face++)
		if (coc_phase(game)->rolled[face] > 0)
			return true;
	return false;
}

void coc_hand_faces(const struct game *game, struct faces *faces)
{
	const struct phase *phase = coc_phase(game);

	faces->count = 0;
	for (int face = 6; face >= 1; face--)
		for (int i = 0; i < phase->rolled[face] && faces->count < DICE_MAX; i++)
			faces->face[faces->count++] = face;
	if (phase->red && faces->count < DICE_MAX)
		faces->face[faces->count++] = phase->red;
}

bool coc_in_phase(const struct game *game)
{
	return game->state->step == STEP_NONE;
}

int coc_next_side(const struct game *game)
{
	int side = game->state->active;

	return coc_phase(game)->rolled[FACE_SIX] >= SIXES_TO_KEEP_PHASE ? side : other_side(side);
}

bool coc_turn_is_ending(const struct game *game)
{
	const struct phase *phase = coc_phase(game);

	return !coc_in_phase(game) || phase->turn_ending ||
	       phase->rolled[FACE_SIX] >= SIXES_TO_END_TURN;
}
