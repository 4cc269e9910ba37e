/* The screen for typing in a result table. */
#pragma once

#include "adjutant/plan.h"
#include "curses/widgets/screen.h"

/*
 * A table of NULL is a new one. Once it is kept, its name is put in `kept`, which must outlive the
 * screen.
 */
void result_editor_open(struct screen *screen, struct plan *plan, const struct result_table *table,
			struct phrase *kept);
