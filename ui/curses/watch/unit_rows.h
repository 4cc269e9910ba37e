/* The scoreboard's units: each with its gauge and its badges. */
#pragma once

#include "adjutant/game.h"

/* How many units of the side are shown. */
int unit_rows_count(const struct game *game, int side);
/* Adds lines to fill the view's width, with `pitch` of them for each unit. */
void unit_rows_show(const struct game *game, int side, int pitch, struct view *lines);
