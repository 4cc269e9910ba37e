/* The screen on which a side picks its supports, with their running cost. */
#ifndef UI_SETUP_SUPPORTS_H
#define UI_SETUP_SUPPORTS_H

#include "curses/widgets/screen.h"
#include "plan/plan.h"

void supports_open(struct screen *screen, struct plan *plan, int side);

#endif
