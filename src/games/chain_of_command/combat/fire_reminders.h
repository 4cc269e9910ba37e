/* What a volley's figures leave to the players. */
#pragma once

#include "volley.h"

void fire_remind(struct game *game, const struct volley *volley);
