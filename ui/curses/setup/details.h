/* The right-hand pane, which lists every setting of one piece. */
#ifndef UI_SETUP_DETAILS_H
#define UI_SETUP_DETAILS_H

#include "curses/widgets/screen.h"
#include "plan/plan.h"

/* The first only shows the pane. The second gives it the keyboard. */
void details_draw(struct canvas *canvas, struct plan *plan, int part, int index);
void details_open(struct screen *screen, struct plan *plan, int part, int index);

#endif
