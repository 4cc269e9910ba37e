/* The screen on which a force picks its supports, with their running cost. */
#pragma once

#include "adjutant/plan.h"
#include "catalogue.h"
#include "curses/widgets/screen.h"

void supports_open(struct screen *screen, struct plan *plan, struct catalogue *catalogue,
		   int force);
