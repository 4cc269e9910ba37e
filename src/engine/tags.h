#pragma once

#include "adjutant/game.h"

/* Gives a tag to each of the sides' pieces that has none yet. */
void tags_assign(struct game *game);
