/* Force Morale at the start of the game, and the first Phase, which it decides. */
#pragma once

#include "adjutant/command.h"

extern const struct command coc_starting_morale_answers[];

void coc_begin_morale(struct game *game);
void coc_morale_corrected(struct game *game, struct piece *force);
/* The side that takes the first Phase. */
int coc_first_side(const struct game *game);
