/*
 * Teams and leaders aboard a vehicle, which is what they are `in`. The core's `enter` and `leave`
 * put them there and get them out; a leader who is with a team goes wherever it does.
 */
#pragma once

#include "records.h"

/* The vehicle that a team or a leader is aboard, or NULL. */
struct piece *coc_vehicle_of(const struct game *game, const struct piece *piece);
/* The same for a unit, if all its standing teams are aboard that one vehicle. */
struct piece *coc_vehicle_of_all(const struct game *game, const struct piece *unit);

/* The next team or leader aboard, after `after` or with NULL the first. */
struct piece *coc_next_passenger(const struct game *game, const struct piece *vehicle,
				 const struct piece *after);

/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define FOR_PASSENGERS(each, game, vehicle)                                                        \
	for (struct piece *each = coc_next_passenger(game, vehicle, NULL); each;                   \
	     each = coc_next_passenger(game, vehicle, each))
/* NOLINTEND(bugprone-macro-parentheses) */

/* "Section 1, PIAT, Lieutenant"; or "" if nobody is aboard. */
struct phrase coc_passenger_names(const struct game *game, const struct piece *vehicle);

/* Everybody gets out. */
void coc_unload(struct game *game, const struct piece *vehicle);

/* Objects to troops who are aboard doing what needs them on foot. Overruling gets them out. */
void coc_object_to_riding(struct game *game, const struct piece *named);

/* Objects to a volley at a team that is riding behind armour. */
void coc_object_to_armour(struct game *game, const struct piece *team);

/* After every command: keeps leaders with their teams, and empties vehicles that are lost. */
void coc_judge_passengers(struct game *game);
