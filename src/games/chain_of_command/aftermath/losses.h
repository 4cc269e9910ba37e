/* Counting what a game has cost a force's own list. */
#pragma once

#include "adjutant/toll.h"

void coc_note_reinforcements(const struct game *step, struct toll *toll);
void coc_count_losses(const struct game *game, const struct game *roll, struct toll *toll);
