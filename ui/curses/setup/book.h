/* "Use my book": the screen that lists every table and setting of the rules, to change or add to.
 */
#pragma once

#include "adjutant/plan.h"
#include "curses/widgets/screen.h"

void book_open(struct screen *screen, struct plan *plan);
