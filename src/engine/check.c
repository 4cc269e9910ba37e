/* What must hold of any position before rules or views may run on it. */
#include <string.h>

#include "adjutant/consult.h"
#include "adjutant/figure_question.h"
#include "adjutant/figures.h"
#include "adjutant/picks.h"
#include "adjutant/record.h"

enum { DEEPEST = 3 }; /* below a force */

static bool word_exists(const char *const *words, int index)
{
	for (int i = 0; words[i]; i++)
		if (i == index)
			return true;
	return false;
}

static bool field_holds(const struct game *game, const struct field *field, const void *record)
{
	if (field->type == FIELD_TEXT)
		return !text_problem((const char *)record + field->offset);
	int value = field_get(field, record);

	if (field->type == FIELD_NUMBER)
		return (field->bias && value == 0) ||
		       (value >= field->least + field->bias && value <= field->most + field->bias);
	if (field->type == FIELD_WORD)
		return word_exists(field_words(game->setup, field), value);
	if (field->type == FIELD_FLAG)
		return value == 0 || value == 1;
	if (value == 0)
		return !(field->use & FIELD_REQUIRED);
	return piece_is(game, piece_at(game, value), field->traits);
}

static bool fields_hold(const struct game *game, const struct record_fields *all,
			const void *record, const char *owner, struct phrase *error)
{
	for (const struct field *field = all->fields; field->name; field++) {
		if (field_holds(game, field, record))
			continue;
		*error = phrase_format("%s's %s must be %s", phrase_excerpt(owner).text,
				       field->name, field_expects(game, field).text);
		return false;
	}
	return true;
}

static bool is_in_its_place(const struct game *game, const struct piece *piece)
{
	if (piece_is(game, piece, TRAIT_SIDE) != (piece->ref <= SECOND_SIDE))
		return false;
	if (piece_is(game, piece, TRAIT_SIDE | TRAIT_TERRAIN | TRAIT_PLACED))
		return piece->parent == 0;
	if (piece->parent >= piece->ref)
		return false;
	if (piece_is(game, piece, TRAIT_PLATOON))
		return piece_is(game, piece_at(game, piece->parent), TRAIT_SIDE) &&
		       side_has_platoons(game, piece->parent);
	for (int depth = 1; piece && depth <= DEEPEST; depth++) {
		piece = piece_at(game, piece->parent);
		if (piece_is(game, piece, TRAIT_FORCE))
			return true;
	}
	return false;
}

static bool has_its_forces(const struct game *game, int side)
{
	int count = 0;

	FOR_PIECES (force, game, side, TRAIT_FORCE)
		count++;
	return count >= 1 && count <= SIDE_MAX_PLATOONS;
}

static bool markers_hold(const struct game *game, const struct piece *piece)
{
	for (int marker = 0; marker < game->setup->rulebook.marker_count; marker++)
		if (piece->markers[marker] < 0 || piece->markers[marker] > STATE_MAX_COUNT)
			return false;
	return true;
}

/* The position before a command was sound. So, unless pieces have come or gone, only those that it
 * changed need checking. */
static const struct state *sound_before(const struct game *game)
{
	const struct state *before = game->before;

	if (!before || before->piece_end != game->state->piece_end)
		return NULL;
	for (int ref = 1; ref < before->piece_end; ref++)
		if (before->pieces[ref].kind != game->state->pieces[ref].kind ||
		    before->pieces[ref].parent != game->state->pieces[ref].parent)
			return NULL;
	return before;
}

bool game_check_pieces(const struct game *game, struct phrase *error)
{
	struct record_fields all = {0};
	const struct state *before = sound_before(game);
	int kind_listed = 0;

	if (!piece_at(game, FIRST_SIDE) || !piece_at(game, SECOND_SIDE)) {
		*error = phrase_format("a game has two sides");
		return false;
	}
	FOR_PIECES (piece, game, 0, ~0U) {
		if (before && memcmp(piece, &before->pieces[piece->ref], sizeof(*piece)) == 0)
			continue;
		if (!*piece->id || !is_in_its_place(game, piece) || !markers_hold(game, piece)) {
			*error = phrase_format("piece %d is out of place", piece->ref);
			return false;
		}
		if (piece->kind != kind_listed)
			fields_of_piece(piece_kind(game, piece), &all);
		kind_listed = piece->kind;
		if (!fields_hold(game, &all, piece, piece->name, error))
			return false;
	}
	if (has_its_forces(game, FIRST_SIDE) && has_its_forces(game, SECOND_SIDE))
		return true;
	*error = phrase_format("a side has an army, or up to %d platoons", SIDE_MAX_PLATOONS);
	return false;
}

static const char *fault_in_rules(const struct game *game)
{
	const char *(*check)(const struct game *) = game->setup->ruleset->hooks.check;

	FOR_PIECES (leader, game, 0, TRAIT_LEADER) {
		const struct piece *troops = piece_at(game, leader->with);

		if (troops && piece_side(game, troops) != piece_side(game, leader))
			return "a leader can only be with troops of his own side";
	}
	FOR_PIECES (piece, game, 0, TRAIT_TROOPS | TRAIT_LEADER) {
		const struct piece *place = piece_at(game, piece->in);

		if (place && !piece_can_hold(game, place, piece))
			return "troops can only be in terrain, or in what their own side has to "
			       "hold them";
	}
	return check ? check(game) : NULL;
}

bool game_check(const struct game *game, struct phrase *error)
{
	struct record_fields all;

	if (!game_check_pieces(game, error))
		return false;
	fields_of_game(game->setup->ruleset, &all);
	if (!fields_hold(game, &all, game->state, "the game", error))
		return false;
	if (!figures_are_sound(game)) {
		*error = phrase_format("a figure from the players' book does not fit the rules");
		return false;
	}
	if (!picks_are_sound(game)) {
		*error = phrase_format("a pick is not in its force's list");
		return false;
	}
	FOR_QUESTIONS (question, game) {
		fields_of_question(question_kind(game, question), &all);
		if (!fields_hold(game, &all, question, "a question", error))
			return false;
		if ((question->kind == QUESTION_TABLE &&
		     !table_question_is_sound(game, question)) ||
		    (question->kind == QUESTION_FIGURE &&
		     !figure_question_is_sound(game, question))) {
			*error = phrase_format("a question is about a table that the rules lack");
			return false;
		}
	}
	const char *fault = fault_in_rules(game);

	if (fault)
		*error = phrase_format("%s", fault);
	return !fault;
}
