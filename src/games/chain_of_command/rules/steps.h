/* The Turn End's steps that act on the forces, and the questions that they ask. */
#pragma once

#include "adjutant/command.h"

extern const struct command coc_immobilised_answers[];
extern const struct command coc_building_answers[];

void coc_recover_leaders(struct game *game);
void coc_clear_markers(struct game *game);
void coc_lose_captured_jops(struct game *game);
void coc_judge_units(struct game *game);
void coc_test_vehicles(struct game *game);
void coc_test_buildings(struct game *game);
