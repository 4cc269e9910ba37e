/* Setting up a new game on screen. */
#pragma once

#include "adjutant/plan.h"
#include "catalogue.h"
#include "curses/widgets/screen.h"

/* The set-ups begun so far, kept so that Esc loses nothing. A zeroed one is empty. */
struct setups {
	/* Kept, so that each browser reads only the files that have changed. */
	struct catalogue catalogue;
	struct kept_plan *plans;
	char *first_army;
};

/* `setups` must outlive the screens that this opens. */
void setup_open(struct screen *screen, struct setups *setups);
void setups_free(struct setups *setups);

/* Shows all of a plan, to be changed and begun. The plan must outlive the screen. */
void overview_open(struct screen *screen, struct plan *plan, struct catalogue *catalogue);
