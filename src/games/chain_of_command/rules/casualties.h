/* Recording Shock, rallies, kills and routs. */
#pragma once

#include "adjutant/command.h"

/* Applies and logs kills and Shock. Kills beyond the team's figures are lost. */
void coc_hit(struct game *game, struct piece *troops, int kills, int shock);

extern const struct command coc_casualty_commands[];

/* Each refuses the command if there is not so much to take. */
bool coc_rally(struct game *game, struct piece *troops, int shock);
bool coc_can_lose(struct game *game, const struct piece *troops, int kills);
/* Routs every Broken team on the table, with its leaders. */
void coc_rout_broken(struct game *game);
