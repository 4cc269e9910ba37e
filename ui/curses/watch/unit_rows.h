/* The scoreboard's units: each with its gauge and its badges. */
#pragma once

#include "adjutant/game.h"

enum { WIDEST_PITCH = 7 };

/* A row for each of a side's units in play, and for any other piece that has a gauge or a badge.
 * The caller frees it. */
struct view unit_rows_list(const struct game *game, int side);
/* Takes out those that have come to least harm, until there are no more than `most`. */
void unit_rows_trim(const struct game *game, int most, struct view *units);
/* How many in the list are the force's. */
int unit_rows_count(const struct game *game, const struct view *units, int force);
/* Adds lines to fill the view's width, with `pitch` of them for each of the force's in the list. */
void unit_rows_show(const struct game *game, const struct view *units, int force, int pitch,
		    struct view *lines);
