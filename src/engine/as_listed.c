/* Which pieces are the lists' own, and which of those stay out of the game. */
#include <string.h>

#include "adjutant/losses.h"
#include "adjutant/mission.h"
#include "adjutant/ruleset.h"
#include "tags.h"

/* A support that was picked is a copy of its entry, with a number if its name was taken. */
static bool is_copy_of(const struct game *opening, const struct piece *unit,
		       const struct piece *support)
{
	size_t length = strlen(support->name);

	if (unit->kind != support->kind || unit->cost != support->cost ||
	    memcmp(unit->data, support->data, sizeof(unit->data)) != 0 ||
	    strncmp(unit->name, support->name, length) != 0)
		return false;
	if (!unit->name[length])
		return true;
	const struct piece *first =
		piece_namesake(opening, unit->kind, unit->parent, support->name);

	return first && first->ref < unit->ref && unit->name[length] == ' ' &&
	       text_to_number(unit->name + length + 1, &(int){0});
}

static bool looks_like_support(const struct game *opening, const struct piece *unit)
{
	const struct game list = {.setup = opening->setup, .state = opening->setup->supports};

	FOR_PIECES (support, &list, unit->parent, TRAIT_ON_TABLE)
		if (support->parent == unit->parent && is_copy_of(opening, unit, support))
			return true;
	return false;
}

/* A force's own units come first, then its supports, then what the game adds as it begins. */
static int own_units_shown(const struct game *opening, int force)
{
	int units = 0;
	int own = 0;

	FOR_PIECES (unit, opening, force, TRAIT_ON_TABLE) {
		if (unit->parent != force || !piece_kind(opening, unit)->listed)
			continue;
		units++;
		if (!looks_like_support(opening, unit))
			own = units;
	}
	return own;
}

static struct state *copy_own_pieces(const struct game *opening, const int *own_units)
{
	struct state *as_listed = state_new();
	int units[STATE_FORCE_END] = {0};

	FOR_PIECES (piece, opening, 0, TRAIT_ANY & ~(TRAIT_TERRAIN | TRAIT_PLACED)) {
		int force = piece_force(opening, piece);
		bool is_owner = piece_is(opening, piece, TRAIT_SIDE | TRAIT_PLATOON);

		if (is_owner ||
		    (piece->parent == force ? ++units[force] <= own_units[force]
					    : as_listed->pieces[piece->parent].kind != 0)) {
			as_listed->pieces[piece->ref] = *piece;
			as_listed->piece_end = piece->ref + 1;
		}
	}
	state_trim(as_listed);
	return as_listed;
}

struct state *as_listed_copy(const struct setup *setup)
{
	const struct game opening = {.setup = setup, .state = setup->opening};
	int own_units[STATE_FORCE_END] = {0};

	if (setup->as_listed) {
		struct state *copy = state_new();

		state_copy(copy, setup->as_listed);
		return copy;
	}
	FOR_PIECES (force, &opening, 0, TRAIT_FORCE)
		own_units[force->ref] = own_units_shown(&opening, force->ref);
	return copy_own_pieces(&opening, own_units);
}

void as_listed_keep(struct setup *setup, const int own_units[STATE_FORCE_END])
{
	const struct game opening = {.setup = setup, .state = setup->opening};
	/* A mission with no dice to wait for gives out its support points as the game opens. */
	bool is_needed = game_has_mission(&opening);

	if (!setup->ruleset->aftermath)
		return;
	FOR_PIECES (force, &opening, 0, TRAIT_FORCE)
		is_needed |= own_units_shown(&opening, force->ref) != own_units[force->ref];
	FOR_PIECES (piece, &opening, 0, TRAIT_ON_TABLE)
		is_needed |= setup->ruleset->aftermath->is_unfit(&opening, piece);
	if (is_needed)
		setup->as_listed = copy_own_pieces(&opening, own_units);
}

bool piece_stays_out(const struct game *as_listed, const struct piece *piece)
{
	const struct aftermath_rules *rules = as_listed->setup->ruleset->aftermath;
	const struct piece *unit = piece_unit(as_listed, piece);

	return rules &&
	       (rules->is_unfit(as_listed, piece) || (unit && rules->is_unfit(as_listed, unit)));
}

/* A leader whose team stays out of the game starts with another team of the same unit. */
static int team_in_place_of(const struct game *as_listed, const struct piece *team)
{
	FOR_PIECES (other, as_listed, piece_unit(as_listed, team)->ref, TRAIT_TROOPS)
		if (!piece_stays_out(as_listed, other))
			return other->ref;
	return 0;
}

void game_leave_out_unfit(struct game *game)
{
	const struct game as_listed = {.setup = game->setup, .state = game->setup->as_listed};

	if (!as_listed.state)
		return;
	/* Tagging them first keeps the others' tags the same from game to game. */
	tags_assign(game);
	FOR_PIECES (leader, &as_listed, 0, TRAIT_LEADER)
		if (leader->with && piece_stays_out(&as_listed, piece_at(&as_listed, leader->with)))
			piece_at(game, leader->ref)->with =
				team_in_place_of(&as_listed, piece_at(&as_listed, leader->with));
	FOR_PIECES (piece, &as_listed, 0, TRAIT_ON_TABLE)
		if (piece_stays_out(&as_listed, piece) && piece_at(game, piece->ref))
			piece_erase(game, piece_at(game, piece->ref));
}
