/* Giving orders alternately, and passing. */
#pragma once

#include "adjutant/command.h"

extern const struct command order_commands[];

bool order_cap_reached(const struct game *game, const struct piece *unit);
bool order_is_possible(const struct game *game, const struct piece *unit);
void orders_settle(struct game *game);
