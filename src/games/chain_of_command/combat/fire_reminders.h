/* What a volley's figures leave to the players. */
#pragma once

#include "volley.h"

void fire_remind(struct game *game, const struct volley *volley);
/* An enemy who is giving Covering Fire, or NULL. Only the players know whom it falls on. */
const struct piece *fire_covering_enemy(const struct game *game, const struct piece *firer);
