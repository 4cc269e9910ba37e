/* Depots: whose they are, and where. */
#pragma once

#include "adjutant/command.h"

extern const struct command depot_commands[];

/* Whether its side has a depot on record at the fortress that the stack besieges. */
bool depot_serves(const struct game *game, const struct piece *stack);
/* "Olmutz depot is a depot of Prussia at Olmutz", with as much as is known. */
struct phrase depot_phrase(const struct game *game, const struct piece *depot);
