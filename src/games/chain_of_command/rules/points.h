/* Chain of Command points: gaining them, and what a whole die of them buys. */
#pragma once

#include "adjutant/command.h"

extern const struct command coc_points_commands[];

/* A negative number takes points away. `why` finishes the sentence: "for its 5s". */
void coc_gain_points(struct game *game, int force, int points, const char *why);
/* Refuses the command if the side has too few. */
bool coc_pay_points(struct game *game, int force, int points, const char *why);

/* Why the rules' own `point_uses` cannot stand, or "". */
struct phrase coc_point_uses_fault(const struct rulebook *book);
