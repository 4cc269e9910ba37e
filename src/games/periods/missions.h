/* Air strikes and fire missions, counted down to their step, and smoke screens. */
#pragma once

#include "adjutant/command.h"

extern const struct command mission_commands[];

/* The kind of mission that a step resolves, or 0. */
int mission_kind_of_step(int step);
struct phrase missions_due(const struct game *game, int kind);
void missions_resolve(struct game *game, int kind);
struct phrase mission_phrase(const struct game *game, const struct piece *piece);
