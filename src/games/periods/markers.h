/* Markers that last for as many periods as the players' tables say. */
#pragma once

#include "adjutant/command.h"

extern const struct marker periods_markers[];
extern const struct command periods_marker_commands[];

/* Whether the unit has a marker that loses a period in the last step. */
bool period_counts_down(const struct game *game, const struct piece *unit);

/* Whether it has any marker but AA overwatch, which is an order and no harm. */
bool period_may_test_morale(const struct game *game, const struct piece *unit);
