/* The right-hand pane, which lists every setting of one piece. */
#pragma once

#include "adjutant/plan.h"
#include "curses/widgets/screen.h"

/* The first only shows the pane. The second gives it the keyboard. */
void details_draw(struct canvas *canvas, struct plan *plan, int part, int index);
void details_open(struct screen *screen, struct plan *plan, int part, int index);
