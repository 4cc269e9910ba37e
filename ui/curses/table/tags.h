/* Selecting by a piece's tag, or by the digit of one of the sides' own numbers. */
#pragma once

#include "adjutant/seat.h"

/* What the text selects: nothing if it is no tag, or only the start of one. */
struct selection tag_selects(const struct game *game, const char *tag);
bool tag_is_begun(const struct game *game, const char *start);
/* The digit that selects one of the sides' numbers, or 0. */
int tag_digit(const struct game *game, struct selection selection);
