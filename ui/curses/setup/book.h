/*
 * "Use my book": the screen that lists every table and setting of the rules, to change or add to,
 * and the three editors that it opens.
 */
#pragma once

#include "adjutant/plan.h"
#include "curses/widgets/screen.h"

void book_open(struct screen *screen, struct plan *plan);

/* The pane that a table or setting is drawn in. The list has the rest of the screen. */
struct rect rule_editor_frame(const struct canvas *canvas);

/* The first only shows the pane. The second gives it the keyboard, at `row` if that is not NULL. */
void rule_editor_draw(struct canvas *canvas, struct plan *plan, const struct rule_spec *spec);
void rule_editor_open(struct screen *screen, struct plan *plan, const struct rule_spec *spec,
		      const char *row);

/* The same for the costs and ratings of a force's list. */
void ratings_editor_draw(struct canvas *canvas, struct plan *plan, int force);
void ratings_editor_open(struct screen *screen, struct plan *plan, int force);

/* The columns that an edition's label takes, with a space before it. */
enum { EDITION_WIDTH = 10, BRIEF_EDITION_WIDTH = 4 };

/* Adds a label such as "1st ed." or "yours" to the last row, shortened to `width`. */
void add_edition_label(struct view *view, enum edition edition, int width);

/*
 * A table of NULL is a new one. Once it is kept, its name is put in `kept`, which must outlive the
 * screen.
 */
void result_editor_open(struct screen *screen, struct plan *plan, const struct result_table *table,
			struct phrase *kept);
