/* One force's losses as a table, with a cursor on one of its numbers. */
#pragma once

#include "screen_state.h"

/* The rows that it needs, its headings included. */
int losses_table_height(const struct aftermath *aftermath);
void losses_table_draw(struct aftermath_screen *after, struct canvas *canvas, struct rect room);

/* What the row under the cursor means. */
void losses_table_help(struct aftermath_screen *after, struct view *help);
