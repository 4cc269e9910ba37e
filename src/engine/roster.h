/* The steps of showing a roster, which fitting it and giving tags share. */
#pragma once

#include "adjutant/piece.h"

/* The traits of a unit's members, in the order that they are listed. Ends with 0. */
extern const unsigned roster_member_order[];

/* Adds a piece's condition to the last row, in the most detail that fits in `room`. With a meter of
 * some width, that comes first if it leaves room for the rest. */
void roster_add_condition(const struct game *game, const struct piece *piece, int room,
			  int meter_width, struct view *view);
/* Adds the rows of `names`, joining those in a run where they fit in `width`. */
void roster_join(const struct game *game, const struct view *names, int width, struct view *lines);
/* Adds the lines, each with its piece's condition in a second cell. */
void roster_finish(const struct game *game, const struct view *lines, struct view *view);
