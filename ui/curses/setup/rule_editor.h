/* A table or setting of the rules as a grid, where digits go straight in and the cursor moves on.
 */
#pragma once

#include "adjutant/plan.h"
#include "curses/widgets/screen.h"

/* The pane that a grid is drawn in. The list of tables has the rest. */
struct rect rule_editor_frame(const struct canvas *canvas);

/* The first only shows the pane. The second gives it the keyboard, at the named row or the first.
 */
void rule_editor_draw(struct canvas *canvas, struct plan *plan, const struct rule_spec *spec);
void rule_editor_open(struct screen *screen, struct plan *plan, const struct rule_spec *spec,
		      const char *row);

/* The columns that an edition's label takes, with a space before it. */
enum { EDITION_WIDTH = 8, BRIEF_EDITION_WIDTH = 4 };

/* Adds "1st ed." or "yours" to the last row, if the edition is one of those; shortened to `width`.
 */
void add_edition_label(struct view *view, enum edition edition, int width);
