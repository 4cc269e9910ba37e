/* Moving, and who may fire afterwards. */
#pragma once

#include "adjutant/command.h"

extern const struct command fighting_commands[];

bool unit_may_move(const struct game *game, const struct piece *unit);
bool unit_may_fire(const struct game *game, const struct piece *unit);
