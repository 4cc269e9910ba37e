/* Leaving the table alive: in a rout, in good order, or as prisoners. Leaders go with their troops.
 */
#pragma once

#include "adjutant/command.h"

extern const struct command coc_departure_commands[];

/* The most Shock that a vehicle's crew takes without bailing out; 0 while that is not known. */
int coc_crew_limit(const struct game *game, const struct piece *vehicle);
/* After every command: each crew that has more than that bails out. */
void coc_judge_crews(struct game *game);

/* Routs every Broken team on the table, with its leaders. */
void coc_rout_broken(struct game *game);
