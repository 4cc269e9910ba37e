/* Drawing the rows in which things can be selected, and noting where each of those is. */
#pragma once

#include "spots.h"

/* Draws lines that are already laid out. With `follow`, it scrolls to the selection. */
void zone_draw(struct spots *spots, struct canvas *canvas, enum zone zone, struct rect frame,
	       const struct view *lines, bool follow);
/* A side's name and numbers: in a banner at the top of its frame, or with a scale of 0 in the
 * frame's edge. With `digits`, each number shows the digit that selects it. */
void zone_draw_side(struct spots *spots, struct canvas *canvas, const struct game *game, int side,
		    struct rect frame, int scale, bool digits);

/* Draws lines that never scroll, from row `top` inside the frame. The arrows reach them as the
 * zone's lines from `first_line` on. */
void zone_draw_fixed(struct spots *spots, struct canvas *canvas, enum zone zone, struct rect frame,
		     int top, const struct view *lines, int first_line);
