/* The chart as a drawing for a web page, whose style sheet gives it its colours. */
#pragma once

#include "chronicle.h"

/* Draws both gauges, the Turns and the turning points. It contains none of the players' text. */
void svg_chart(const struct chronicle *chronicle, struct buffer *svg);
