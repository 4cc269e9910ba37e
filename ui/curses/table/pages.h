/* The pages that open over the table screen. */
#pragma once

#include "adjutant/seat.h"
#include "curses/widgets/screen.h"

/* The briefing of a new game, or what goes back on the table for one that is resumed. */
void pages_greet(struct screen *screen, const struct seat *seat);
void pages_open_checklist(struct screen *screen, const struct seat *seat);
void pages_open_explanation(struct screen *screen, const struct seat *seat);
void pages_open_summary(struct screen *screen, const struct seat *seat);
