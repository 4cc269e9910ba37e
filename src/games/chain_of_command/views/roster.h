/*
 * A side's roster. In the most detail, units have a blank row between them. In the least, a unit's
 * fit leader shares its row, what has gone is folded away, and items go to the bottom.
 */
#pragma once

#include "adjutant/game.h"

void coc_show_roster(const struct game *game, int force, enum detail detail, struct view *view);

const char *coc_absence(const struct game *game, const struct piece *unit);
