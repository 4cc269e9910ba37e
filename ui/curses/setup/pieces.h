/* The screen for editing the pieces of one force's army, or of the terrain. */
#pragma once

#include "adjutant/plan.h"
#include "catalogue.h"
#include "curses/widgets/screen.h"

void pieces_open(struct screen *screen, struct plan *plan, struct catalogue *catalogue, int part);
