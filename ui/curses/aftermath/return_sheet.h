/* One force's return as a table, with a cursor on one of its numbers. */
#pragma once

#include "desk.h"

/* The rows that it needs, its headings included. */
int return_sheet_height(const struct aftermath *aftermath);
void return_sheet_draw(struct desk *desk, struct canvas *canvas, struct rect room);

/* What the row under the cursor means. */
void return_sheet_help(struct desk *desk, struct view *help);
