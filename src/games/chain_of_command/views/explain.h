/* Why a piece is as it is, what it may not do, and what would change that. */
#pragma once

#include "adjutant/game.h"

void coc_explain(const struct game *game, const struct piece *piece, struct view *view);
