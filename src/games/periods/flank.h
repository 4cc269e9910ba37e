/*
 * Flank marches. Until one is announced nothing public may depend on it, so the other
 * files learn of it only through flank_known and flank_has_revealed.
 */
#pragma once

#include "adjutant/command.h"

extern const char *const flank_edges[];
extern const struct command flank_commands[];

bool flank_is_secret(const struct piece *flank);
/* The side's flank march if the enemy knows of it, else NULL. */
const struct piece *flank_known(const struct game *game, int side);
/* The same; but from a side's own seat, its flank march even while that is a secret. */
const struct piece *flank_seen(const struct game *game, int side);
/* Whether the enemy knows that the unit is away on a flank march. */
bool flank_has_revealed(const struct game *game, const struct piece *unit);
/* Whether the enemy knows which of this unit's side went on the march. */
bool flank_units_are_known(const struct game *game, const struct piece *unit);
bool flank_awaits_contact(const struct game *game);
struct phrase flank_phrase(const struct game *game, const struct piece *piece);
void flank_settle(struct game *game);
/* After a correction, a march whose period is still to come has not arrived. */
void flank_postpone(struct game *game);

/* Whether a side could give the order now, for all that its enemy knows. */
bool flank_is_open(const struct game *game);
