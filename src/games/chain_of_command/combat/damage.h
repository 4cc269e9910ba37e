/* What a result table's row can do in this game, and the damage tables of a hit on a vehicle. */
#pragma once

#include "../rules/records.h"

extern const struct field damage_fields[];
extern const struct command damage_commands[];

const char *damage_misfit(const struct game *game, const struct piece *piece, const void *data);
bool damage_apply(struct game *game, struct piece *piece, const void *data);

/* Asks for the roll on the table for so many net hits, or on the hull's highest. */
bool damage_strike(struct game *game, struct piece *vehicle, int net);
/* The chance that such a roll wrecks it, for each count of net hits from 0 to `most`. */
void damage_wreck_chances(const struct game *game, const struct piece *vehicle, int most,
			  double *chances);
/* After every command: a vehicle's Shock is doubled only while its damage is to be rolled. */
void damage_settle(struct game *game);
