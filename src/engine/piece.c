/* Finding pieces and telling what they are. */
#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/ruleset.h"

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

bool piece_has_exited(const struct game *game, const struct piece *piece)
{
	return piece->status != 0 && piece->status == piece_kind(game, piece)->exited;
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

bool piece_can_hold(const struct game *game, const struct piece *place, const struct piece *piece)
{
	if (piece_is(game, place, TRAIT_TERRAIN))
		return !piece_is(game, piece, TRAIT_LEADER);
	return piece_side(game, place) == piece_side(game, piece) &&
	       !(piece_is(game, piece, TRAIT_HOLDER) && piece_is(game, place, TRAIT_TROOPS));
}

int piece_side(const struct game *game, const struct piece *piece)
{
	while (piece && piece->ref > SECOND_SIDE)
		piece = piece_at(game, piece->parent);
	return piece ? piece->ref : 0;
}

int piece_force(const struct game *game, const struct piece *piece)
{
	while (piece && !piece_is(game, piece, TRAIT_FORCE))
		piece = piece_at(game, piece->parent);
	return piece ? piece->ref : 0;
}

struct piece *piece_unit(const struct game *game, const struct piece *piece)
{
	while (piece_is(game, piece_at(game, piece->parent), TRAIT_ON_TABLE))
		piece = &game->state->pieces[piece->parent];
	return &game->state->pieces[piece->ref];
}

const char *side_name(const struct game *game, int side)
{
	return game->state->pieces[side].name;
}

struct piece *force_first(const struct game *game, int side)
{
	struct piece *fighting = piece_next_standing(game, NULL, side, TRAIT_FORCE);

	return fighting ? fighting : piece_next(game, NULL, side, TRAIT_FORCE);
}

struct phrase force_name(const struct game *game, int force)
{
	return piece_label(game, piece_at(game, force));
}

bool side_has_platoons(const struct game *game, int side)
{
	return !piece_is(game, piece_at(game, side), TRAIT_FORCE);
}

bool piece_is_in_platoon(const struct game *game, const struct piece *piece)
{
	return piece_force(game, piece) > SECOND_SIDE;
}

bool game_has_platoons(const struct game *game)
{
	return side_has_platoons(game, FIRST_SIDE) || side_has_platoons(game, SECOND_SIDE);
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

/* The same ids all the way up to their units. */
static bool are_alike(const struct game *game, const struct piece *one, const struct piece *other)
{
	while (strcmp(one->id, other->id) == 0) {
		one = piece_at(game, one->parent);
		other = piece_at(game, other->parent);
		bool one_goes_on = piece_is(game, one, TRAIT_ON_TABLE);
		bool other_goes_on = piece_is(game, other, TRAIT_ON_TABLE);

		if (!one_goes_on || !other_goes_on)
			return one_goes_on == other_goes_on;
	}
	return false;
}

bool piece_has_lookalike(const struct game *game, const struct piece *piece)
{
	FOR_PIECES (other, game, 0, TRAIT_ANY)
		if (*other->id == *piece->id && other->parent && other->ref != piece->ref &&
		    are_alike(game, piece, other) && !piece_is_secret(game, other))
			return true;
	return false;
}

struct phrase piece_full_name(const struct game *game, const struct piece *piece)
{
	const char *words = piece_kind(game, piece)->spelled_out;

	return phrase_format("%s%s", words ? words : "",
			     piece->name + (words ? strcspn(piece->name, " ") : 0));
}

struct phrase piece_short_label(const struct game *game, const struct piece *piece)
{
	struct phrase label = piece_full_name(game, piece);
	const struct piece *above = piece_at(game, piece->parent);

	for (; piece_is(game, above, TRAIT_ON_TABLE); above = piece_at(game, above->parent))
		label = phrase_format("%s %s", above->name, label.text);
	return label;
}

struct phrase piece_label(const struct game *game, const struct piece *piece)
{
	struct phrase label = piece_short_label(game, piece);
	const struct piece *above = piece_at(game, piece_unit(game, piece)->parent);

	if (above && piece_has_lookalike(game, piece))
		return phrase_format("%s %s", piece_label(game, above).text, label.text);
	return label;
}

void piece_show_label(struct view *view, const struct piece *piece)
{
	if (*piece->label)
		view_add(view, TONE_NOTICE, " \"%s\"", piece->label);
}

void piece_explain(const struct game *game, const struct piece *piece, struct view *view)
{
	const struct piece *unit = piece_unit(game, piece);

	game->setup->views.explain(game, piece, view);
	if (*piece->note)
		view_line(view, TONE_PLAIN, "%s", piece->note);
	if (unit != piece && *unit->note)
		view_line(view, TONE_PLAIN, "%s: %s", unit->name, unit->note);
	if (*piece->label)
		view_line(view, TONE_NOTICE, "Your label: %s", piece->label);
}
