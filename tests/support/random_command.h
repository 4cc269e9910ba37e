/* Commands made up from a game's own tables: mostly sensible, and now and then not. */
#pragma once

#include "adjutant/game.h"

/* 0 to count - 1. */
int random_below(struct generator *generator, int count);
void random_command(const struct game *game, struct generator *generator, struct buffer *line);
