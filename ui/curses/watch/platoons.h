/* One side of the scoreboard, in a game with platoons. A side with one army is shown as one. */
#pragma once

#include "adjutant/game.h"

/* Fills the view's width and height with each force's numbers, and as many of the listed units as
 * fit. It takes the rest out of the list. */
void platoon_scores_show(const struct game *game, int side, struct view *units, struct view *lines);
