/* Selecting by a piece's tag, or by the digit of one of the sides' own numbers. */
#pragma once

#include "adjutant/seat.h"

/* What the text selects: nothing if it is no tag, or only the start of one. */
struct selection tag_selects(const struct game *game, const char *tag);
bool tag_is_begun(const struct game *game, const char *start);
/* The tag of one of a force's numbers, or "". */
struct phrase tag_of_number(const struct game *game, struct selection selection);

/* What to tell a player who has typed this much of a tag. */
struct phrase tag_prompt(const struct game *game, const char *typed);
