#include "hand.h"

#include <string.h>

#include "adjutant/json.h"
#include "adjutant/memory.h"

enum { HIGHEST_MORALE_WITH_FEWER_DICE = 4 };

struct question *coc_starting_question(const struct game *game, int force)
{
	FOR_QUESTIONS (question, game)
		if (question->kind == QUESTION_STARTING_MORALE && question_force(question) == force)
			return question;
	return NULL;
}

bool coc_morale_is_known(const struct game *game, int force)
{
	if (coc_before_play(game) && game->state->step < STEP_MORALE)
		return coc_force(game, force)->force_morale > 0;
	return !coc_starting_question(game, force);
}

int coc_hand_size(const struct game *game, int force)
{
	const struct force_record *record = coc_force(game, force);
	int morale = larger_of(record->force_morale, 1);

	if (morale > HIGHEST_MORALE_WITH_FEWER_DICE || !coc_morale_is_known(game, force))
		return record->command_dice;
	int lost = rule_figure(game, "dice_lost", phrase_format("morale-%d", morale).text);

	return larger_of(record->command_dice - lost, 1);
}

int coc_dice_due(const struct game *game, int force)
{
	return coc_hand_size(game, force) + coc_force(game, force)->red_die;
}

/* Saves keep a whole side's hand with the Phase. */
struct hand *coc_hand(const struct game *game, int force)
{
	return force <= SECOND_SIDE ? &coc_phase(game)->hand : &coc_force(game, force)->hand;
}

bool coc_is_rolled(const struct hand *hand)
{
	for (int face = 1; face <= 6; face++)
		if (hand->rolled[face] > 0)
			return true;
	return false;
}

void coc_hand_faces(const struct hand *hand, struct faces *faces)
{
	faces->count = 0;
	for (int face = 6; face >= 1; face--)
		for (int i = 0; i < hand->rolled[face] && faces->count < DICE_MAX; i++)
			faces->face[faces->count++] = face;
	if (hand->red && faces->count < DICE_MAX)
		faces->face[faces->count++] = hand->red;
}

void coc_hand_json(const struct hand *hand, struct buffer *json)
{
	struct faces faces;

	coc_hand_faces(hand, &faces);
	json_begin_array(json, "dice");
	for (int i = 0; i < faces.count; i++)
		json_number(json, NULL, faces.face[i]);
	json_end_array(json);
	json_begin_array(json, "unspent");
	for (int face = FACE_SENIOR; face >= FACE_TEAM; face--)
		for (int i = 0; i < hand->unspent[face]; i++)
			json_number(json, NULL, face);
	json_end_array(json);
}

bool coc_plays(const struct game *game, const struct piece *force)
{
	return piece_side(game, force) == game->state->active && !piece_is_gone(game, force) &&
	       !coc_force_of(force)->sits_out;
}

struct piece *coc_next_roller(const struct game *game)
{
	FOR_PIECES (force, game, game->state->active, TRAIT_FORCE)
		if (coc_plays(game, force) && !coc_is_rolled(coc_hand(game, force->ref)))
			return force;
	return NULL;
}

bool coc_any_hand_is_rolled(const struct game *game)
{
	FOR_PIECES (force, game, game->state->active, TRAIT_FORCE)
		if (coc_is_rolled(coc_hand(game, force->ref)))
			return true;
	return false;
}

int coc_most_sixes(const struct game *game)
{
	int most = 0;

	FOR_PIECES (force, game, game->state->active, TRAIT_FORCE)
		most = larger_of(most, coc_hand(game, force->ref)->rolled[FACE_SIX]);
	return most;
}

bool coc_hand_leads(const struct game *game, int force)
{
	return !rule_setting(game, "first_platoon_leads") ||
	       force_first(game, piece_side(game, piece_at(game, force)))->ref == force;
}

bool coc_hand_brings_event(const struct game *game, int force)
{
	return coc_hand(game, force)->rolled[FACE_SIX] >= SIXES_FOR_EVENT &&
	       coc_hand_leads(game, force);
}

bool coc_event_is_rolled(const struct game *game)
{
	FOR_PIECES (force, game, game->state->active, TRAIT_FORCE)
		if (coc_hand_brings_event(game, force->ref))
			return true;
	return false;
}

bool coc_goes_again(const struct game *game, const struct piece *force)
{
	if (coc_hand(game, force->ref)->rolled[FACE_SIX] >= SIXES_TO_KEEP_PHASE)
		return true;
	return force->parent && coc_most_sixes(game) >= SIXES_TO_KEEP_PHASE &&
	       strcmp(rule_words(game, "double_phase")[0], "side") == 0;
}

bool coc_in_phase(const struct game *game)
{
	return game->state->step == STEP_NONE;
}

bool coc_before_play(const struct game *game)
{
	return game->state->step >= STEP_SUPPORT;
}

bool coc_in_turn_end(const struct game *game)
{
	return !coc_in_phase(game) && !coc_before_play(game);
}

/* A Phase that was won only by platoons that have since withdrawn has nobody to play it. */
int coc_next_side(const struct game *game)
{
	int side = game->state->active;

	FOR_STANDING (force, game, side, TRAIT_FORCE)
		if (coc_goes_again(game, force))
			return side;
	return other_side(side);
}

bool coc_turn_is_ending(const struct game *game)
{
	return coc_in_turn_end(game) || coc_phase(game)->turn_ending ||
	       coc_most_sixes(game) >= SIXES_TO_END_TURN;
}
