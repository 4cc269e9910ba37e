/* The screen for editing the pieces of one side's army, or of the terrain. */
#ifndef UI_SETUP_PIECES_H
#define UI_SETUP_PIECES_H

#include "curses/widgets/screen.h"
#include "plan/plan.h"

void pieces_open(struct screen *screen, struct plan *plan, int part);

#endif
