/* A list's Force Rating. `force` is a platoon, or a side that has none. */
#pragma once

#include "adjutant/game.h"

/* Saves hold a rating with the bias added, so that must never change. */
enum { MOST_FORCE_RATING = 30, FORCE_RATING_BIAS = 100 };

bool coc_force_rating_is_known(const struct game *game, int force);
/* It may be negative. It is 0 if it is not known. */
int coc_force_rating(const struct game *game, int force);
