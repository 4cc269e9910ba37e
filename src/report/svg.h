/* The chart as a drawing for a web page, whose style sheet gives it its colours. */
#pragma once

#include "chronicle.h"

/* Draws every force's gauge, the Turns and the turning points, `width` pixels wide. `name` is its
 * class. */
void svg_chart(const struct chronicle *chronicle, int width, const char *name, struct buffer *svg);
