/* How the game ends: who has won, how well, and whether a mission makes a draw of it. */
#pragma once

#include "adjutant/mission.h"
#include "records.h"

/* Ends the game, in a draw if the side falls short of its mission's `least_morale`. `why` begins a
 * sentence for the log, or is "". */
void coc_win(struct game *game, int side, enum victory grade, const char *why);
/* For `win`, and with a side of 0 for `draw`. */
void coc_declare(struct game *game, int side);
/* After `set` has changed one of the game's own values. False if it is refused. */
bool coc_ending_corrected(struct game *game, const void *member);
/* Keeps the grade in step with the winner, and the attacker's win with his Force Morale. */
void coc_settle_ending(struct game *game);

/* The Force Morale that the side must have for a win to count; 0 if any will do. */
int coc_least_morale(const struct game *game, int side);
bool coc_falls_short(const struct game *game, int side);
/* The winner, or the side whose win was made a draw; otherwise 0. */
int coc_prevailing_side(const struct game *game);
