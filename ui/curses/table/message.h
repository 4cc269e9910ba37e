/* What has just happened, in the few rows under the frames. */
#pragma once

#include "curses/widgets/canvas.h"

/* `said` has a sentence on each row. If they do not all fit, those that matter most are kept. */
void message_lay_out(struct view *lines, const struct view *said, struct rect screen);
void message_draw(struct canvas *canvas, struct rect at, const struct view *lines);
