/* Leaving the table alive: in a rout, in good order, or as prisoners. Leaders go with their troops.
 */
#pragma once

#include "adjutant/command.h"

extern const struct command coc_departure_commands[];

/* Routs every Broken team on the table, with its leaders. */
void coc_rout_broken(struct game *game);
