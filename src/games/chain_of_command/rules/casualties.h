/* Recording Shock, rallies and kills. */
#pragma once

#include "group.h"

/* Applies and logs kills and Shock. Kills beyond the team's figures are lost. */
void coc_hit(struct game *game, struct piece *troops, int kills, int shock);

/* Shares them evenly among a group of teams. Kills that one team cannot take pass to the next. */
void coc_hit_group(struct game *game, const struct group *group, int kills, int shock);

extern const struct command coc_casualty_commands[];

/* Each refuses the command if there is not so much to take. */
bool coc_rally(struct game *game, struct piece *troops, int shock);
bool coc_can_lose(struct game *game, const struct piece *troops, int kills);
/* Whether the step is being played again, and finds that these troops have left the table. */
bool coc_has_gone_since(struct game *game, const struct piece *troops);

/* "3-4 Shock, 5-6 kill", from the lowest face for each. */
struct phrase coc_harm_words(int shock_on, int kill_on, int shock_each);
