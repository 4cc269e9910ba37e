/* The `shoot` and `odds shoot` commands: who can shoot, and what the shot needs. */
#pragma once

#include "../rules/records.h"

/* `shoot`, and then `odds shoot`. */
extern const struct command shot_commands[];

/* What a piece would shoot at a vehicle with: itself, or a team or an item of its unit. NULL if it
 * has nothing of the kind. */
const struct piece *shot_weapon_of(const struct game *game, const struct piece *piece);
/* For the forms of `fire` and `odds fire`, which become a shot's at a vehicle or with an item. */
struct handover shot_takes_over(const struct game *game, const struct args *args);
