/* A chart of how far a move may go. */
#pragma once

#include "stride.h"

/* The chance of covering each distance, in at most `rows` rows where the width allows. */
void stride_show(const struct stride *stride, int rows, struct view *view);
