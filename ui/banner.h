/* A side's gauge in large type, with its bar and its other numbers beside it. */
#pragma once

#include "adjutant/game.h"

/* Adds large_height(scale) lines, as wide as the view. */
void banner_show(const struct game *game, int side, int scale, struct view *lines);
