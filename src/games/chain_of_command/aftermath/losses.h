/* Counting what a game has cost a force's own list. */
#pragma once

#include "adjutant/losses.h"

void coc_note_reinforcements(const struct game *step, struct losses *losses);
void coc_count_losses(const struct game *game, const struct game *as_listed, struct losses *losses);
