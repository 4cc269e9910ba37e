/* Bringing units on to the table. */
#pragma once

#include "adjutant/game.h"

/* Brings on the whole unit that the piece belongs to, with its leaders, if it is not on yet. */
void coc_deploy(struct game *game, struct piece *piece);

bool coc_is_deployed(const struct game *game, const struct piece *piece);
