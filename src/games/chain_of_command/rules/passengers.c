#include "passengers.h"

struct piece *coc_vehicle_of(const struct game *game, const struct piece *piece)
{
	struct piece *place = piece_at(game, piece->in);

	return piece_is(game, place, TRAIT_VEHICLE) ? place : NULL;
}

struct piece *coc_vehicle_of_all(const struct game *game, const struct piece *unit)
{
	const struct piece *first = piece_next_troops(game, NULL, unit);

	FOR_TROOPS_OF (team, game, unit)
		if (team->in != first->in)
			return NULL;
	return coc_vehicle_of(game, first ? first : unit);
}

struct piece *coc_next_passenger(const struct game *game, const struct piece *vehicle,
				 const struct piece *after)
{
	int side = piece_side(game, vehicle);
	struct piece *piece = piece_next_standing(game, after, side, TRAIT_TEAM | TRAIT_LEADER);

	while (piece && piece->in != vehicle->ref)
		piece = piece_next_standing(game, piece, side, TRAIT_TEAM | TRAIT_LEADER);
	return piece;
}

/* A whole section is named once, and its own leader goes without saying. */
struct phrase coc_passenger_names(const struct game *game, const struct piece *vehicle)
{
	struct name_list names = {0};

	FOR_PASSENGERS(passenger, game, vehicle)
	{
		const struct piece *unit = piece_unit(game, passenger);
		bool is_whole = piece_is(game, unit, TRAIT_GROUP) &&
				coc_vehicle_of_all(game, unit) == vehicle;

		if (passenger->kind == KIND_UNIT_LEADER && passenger->with)
			continue;
		if (!is_whole || piece_is(game, passenger, TRAIT_LEADER))
			name_list_add(&names, piece_short_label(game, passenger).text);
		else if (passenger == piece_next_troops(game, NULL, unit))
			name_list_add(&names, unit->name);
	}
	return name_list_take(&names);
}

void coc_unload(struct game *game, const struct piece *vehicle)
{
	struct phrase names = coc_passenger_names(game, vehicle);
	struct phrase label = piece_label(game, vehicle);

	FOR_PASSENGERS(passenger, game, vehicle)
	passenger->in = 0;
	if (!*names.text)
		return;
	game_log(game, TONE_NOTICE, "The passengers of %s get out: %s.", label.text, names.text);
	game_task(game, "Place %s beside %s.", names.text, label.text);
}

void coc_object_to_riding(struct game *game, const struct piece *named)
{
	const struct piece *vehicle = NULL;

	FOR_TROOPS_OF (team, game, named) {
		if (!coc_vehicle_of(game, team))
			continue;
		vehicle = coc_vehicle_of(game, team);
		team->in = 0;
	}
	if (!vehicle)
		return;
	struct phrase label = piece_label(game, named);

	game_object(game, "Get them out first, and go ahead.", "%s has men aboard %s.", label.text,
		    vehicle->name);
	game_log(game, TONE_PLAIN, "%s gets out of %s.", label.text, vehicle->name);
}

void coc_object_to_armour(struct game *game, const struct piece *team)
{
	const struct piece *vehicle = coc_vehicle_of(game, team);

	if (vehicle && coc_troops(vehicle)->hull != HULL_SOFT)
		game_object(game, "They are exposed: fire at them.",
			    "%s is out of sight behind the armour of %s.",
			    piece_label(game, team).text, vehicle->name);
}

void coc_judge_passengers(struct game *game)
{
	FOR_PIECES (leader, game, 0, TRAIT_LEADER) {
		const struct piece *troops = piece_at(game, leader->with);

		if (troops)
			leader->in = coc_vehicle_of(game, troops) ? troops->in : 0;
	}
	FOR_PIECES (vehicle, game, 0, TRAIT_VEHICLE)
		if (piece_is_gone(game, vehicle))
			coc_unload(game, vehicle);
}
