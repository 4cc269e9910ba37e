/* The Turn End's steps that act on the forces, other than the tests in hazards.h. */
#pragma once

#include "adjutant/game.h"

void coc_recover_leaders(struct game *game);
void coc_clear_markers(struct game *game);
void coc_lose_captured_jops(struct game *game);
void coc_judge_units(struct game *game);
