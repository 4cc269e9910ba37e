/* Text that can be read from across the table, drawn in half blocks. */
#pragma once

#include "adjutant/view.h"

/* A scale of 0 is ordinary text. At a scale of 1, a letter is 3 rows tall. */
int large_height(int scale);
/* The largest scale that is no taller than this. */
int large_scale_within(int rows);
/* INT_MAX if the text has a character that cannot be drawn large. */
int large_width(const char *text, int scale);
/* Adds one row of the text to the view's last row. Rows above and below it are blank. */
void large_add(struct view *view, enum tone tone, const char *text, int scale, int row);
