/* The screen that shows all of a new game: the sides, the terrain, the rules and Begin. */
#ifndef UI_SETUP_OVERVIEW_H
#define UI_SETUP_OVERVIEW_H

#include "curses/widgets/screen.h"
#include "plan/plan.h"

/* The plan must outlive the screen. */
void overview_open(struct screen *screen, struct plan *plan);

#endif
