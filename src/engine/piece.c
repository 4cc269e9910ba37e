/* Finding pieces and telling what they are. */
#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/ruleset.h"

struct piece *piece_at(const struct game *game, int ref)
{
	if (ref <= 0 || ref >= game->state->piece_end || !game->state->pieces[ref].kind)
		return NULL;
	return &game->state->pieces[ref];
}

const struct kind *piece_kind(const struct game *game, const struct piece *piece)
{
	return &game->setup->ruleset->kinds[piece->kind];
}

bool piece_is(const struct game *game, const struct piece *piece, unsigned traits)
{
	return piece && (piece_kind(game, piece)->traits & traits);
}

bool piece_is_secret(const struct game *game, const struct piece *piece)
{
	const struct kind *kind = piece_kind(game, piece);

	return kind->is_secret && kind->is_secret(piece);
}

static bool has_gone_status(const struct game *game, const struct piece *piece)
{
	int first_gone = piece_kind(game, piece)->first_gone;

	return first_gone > 0 && piece->status >= first_gone;
}

bool piece_is_gone(const struct game *game, const struct piece *piece)
{
	if (!piece_is(game, piece, TRAIT_GROUP))
		return has_gone_status(game, piece);
	FOR_PIECES (team, game, piece->ref, TRAIT_TROOPS)
		if (!has_gone_status(game, team))
			return false;
	return true;
}

int piece_side(const struct game *game, const struct piece *piece)
{
	while (piece && piece->ref > SECOND_SIDE)
		piece = piece_at(game, piece->parent);
	return piece ? piece->ref : 0;
}

struct piece *piece_unit(const struct game *game, const struct piece *piece)
{
	while (piece->parent > SECOND_SIDE)
		piece = &game->state->pieces[piece->parent];
	return &game->state->pieces[piece->ref];
}

const char *side_name(const struct game *game, int side)
{
	return game->state->pieces[side].name;
}

static bool is_within(const struct state *state, int ref, int within)
{
	while (ref != within && ref != 0)
		ref = state->pieces[ref].parent;
	return ref == within;
}

struct piece *piece_next(const struct game *game, const struct piece *after, int within,
			 unsigned traits)
{
	const struct kind *kinds = game->setup->ruleset->kinds;
	struct state *state = game->state;
	/* Not after->ref, which is lost if the loop has just erased that piece. */
	int ref = after ? (int)(after - state->pieces) + 1 : 1;

	for (ref = larger_of(ref, within); ref < state->piece_end; ref++)
		if ((kinds[state->pieces[ref].kind].traits & traits) &&
		    (within == 0 || is_within(state, ref, within)))
			return &state->pieces[ref];
	return NULL;
}

struct piece *piece_next_standing(const struct game *game, const struct piece *after, int within,
				  unsigned traits)
{
	struct piece *piece = piece_next(game, after, within, traits);

	while (piece && piece_is_gone(game, piece))
		piece = piece_next(game, piece, within, traits);
	return piece;
}

struct piece *piece_next_troops(const struct game *game, const struct piece *after,
				const struct piece *named)
{
	struct piece *troops = piece_next_standing(game, after, named->ref, TRAIT_TROOPS);

	if (troops && troops->ref != named->ref && piece_is(game, named, TRAIT_TROOPS))
		return NULL;
	return troops;
}

int pieces_standing(const struct game *game, int within, unsigned traits)
{
	int count = 0;

	FOR_STANDING (piece, game, within, traits)
		count++;
	return count;
}

/* The same ids all the way up to their sides. */
static bool are_alike(const struct state *state, const struct piece *one, const struct piece *other)
{
	while (one->ref > SECOND_SIDE && other->ref > SECOND_SIDE) {
		if (strcmp(one->id, other->id) != 0)
			return false;
		one = &state->pieces[one->parent];
		other = &state->pieces[other->parent];
	}
	return one->ref <= SECOND_SIDE && other->ref <= SECOND_SIDE;
}

struct phrase piece_full_name(const struct game *game, const struct piece *piece)
{
	const char *words = piece_kind(game, piece)->spelled_out;

	return phrase_format("%s%s", words ? words : "",
			     piece->name + (words ? strcspn(piece->name, " ") : 0));
}

struct phrase piece_label(const struct game *game, const struct piece *piece)
{
	struct phrase label = piece_full_name(game, piece);
	int side = piece_side(game, piece);

	if (side == 0 || side == piece->ref)
		return label;
	for (int ref = piece->parent; ref != side; ref = game->state->pieces[ref].parent)
		label = phrase_format("%s %s", game->state->pieces[ref].name, label.text);
	FOR_PIECES (other, game, other_side(side), TRAIT_ANY)
		if (are_alike(game->state, piece, other) && !piece_is_secret(game, other))
			return phrase_format("%s %s", side_name(game, side), label.text);
	return label;
}

void piece_show_label(struct view *view, const struct piece *piece)
{
	if (*piece->label)
		view_add(view, TONE_NOTICE, " \"%s\"", piece->label);
}

void piece_explain(const struct game *game, const struct piece *piece, struct view *view)
{
	game->setup->views.explain(game, piece, view);
	if (*piece->label)
		view_line(view, TONE_NOTICE, "Your label: %s", piece->label);
}
