/* The tests for soft ground, immobilised vehicles and unsafe buildings. Their figures are the
 * players' to look up, and until then the players say what happened. */
#pragma once

#include "adjutant/command.h"

extern const struct command coc_soft_ground_answers[];
extern const struct command coc_immobilised_answers[];
extern const struct command coc_getting_free_answers[];
extern const struct command coc_building_answers[];

/* For a vehicle that has just moved on it. */
void coc_test_soft_ground(struct game *game, const struct piece *vehicle);

/* These two are steps of the Turn End. */
void coc_test_vehicles(struct game *game);
void coc_test_buildings(struct game *game);
