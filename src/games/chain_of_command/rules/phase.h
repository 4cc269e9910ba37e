/* What happens as a Phase begins and ends. */
#pragma once

#include "adjutant/game.h"

/* Reminds the active side of the vehicles that must engage, and the bombardments that it must
 * continue. */
void coc_remind_of_duties(struct game *game);
void coc_begin_phase(struct game *game, int side);
void coc_end_phase(struct game *game);
/* The same, for a caller that knows that the Turn goes on. */
void coc_end_phase_within_turn(struct game *game);
