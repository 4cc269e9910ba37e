/* The screen that shows all of a new game: the sides, the terrain, the rules and Begin. */
#pragma once

#include "adjutant/plan.h"
#include "catalogue.h"
#include "curses/widgets/screen.h"

/* The plan must outlive the screen. */
void overview_open(struct screen *screen, struct plan *plan, struct catalogue *catalogue);
