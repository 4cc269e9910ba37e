/* What a result table's row can do in this game, and the damage tables that a hit on a vehicle
 * uses. */
#pragma once

#include "adjutant/command.h"

extern const struct field damage_fields[];
extern const struct command damage_commands[];

const char *damage_misfit(const struct game *game, const struct piece *piece, const void *data);
bool damage_apply(struct game *game, struct piece *piece, const void *data);
