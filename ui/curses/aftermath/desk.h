/* All that the aftermath screen keeps, which its parts share. */
#pragma once

#include "curses/setup/plan/plan.h"
#include "curses/widgets/list.h"
#include "curses/widgets/screen.h"
#include "return_rows.h"
#include "returns.h"

struct desk {
	struct layer layer;
	struct returns returns;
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
	struct plan *sequel;
	char *sequel_source;
	int planned_after; /* so many files had been written */
};

static inline struct force_return *desk_force(struct desk *desk)
{
	return &desk->returns.forces[desk->forces.cursor];
}

static inline struct return_row desk_row(struct desk *desk)
{
	return return_row_at(&desk_force(desk)->aftermath, desk->rows.cursor);
}
