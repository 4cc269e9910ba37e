/* All that the aftermath screen keeps, which its parts share. */
#pragma once

#include "adjutant/plan.h"
#include "curses/widgets/list.h"
#include "curses/widgets/screen.h"
#include "losses_rows.h"
#include "next_lists.h"

struct aftermath_screen {
	struct layer layer;
	struct next_lists lists;
	struct list forces; /* its cursor is the force in hand */
	struct list rows;
	enum fate column;
	int column_x[FATE_COUNT + 1]; /* where each begins on the screen, and where the last ends */
	int typed;		      /* the number that the last keys typed into the cell, or -1 */
	/* How a gap is to be filled, while its new name is asked for. */
	enum filling filling;
	int promoted_from;
	/* The next game in the same scenario, and in another; each may be NULL. They are kept until
	 * a list changes, so that Esc loses nothing. */
	struct plan *same_again;
	struct plan *next_scenario;
	char *next_scenario_source;
	int planned_after; /* so many files had been written */
};

static inline struct next_list *current_list(struct aftermath_screen *after)
{
	return &after->lists.forces[after->forces.cursor];
}

static inline struct losses_row current_row(struct aftermath_screen *after)
{
	return losses_row_at(&current_list(after)->aftermath, after->rows.cursor);
}
