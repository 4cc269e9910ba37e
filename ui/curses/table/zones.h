/* Drawing the rows in which things can be selected, and noting where each of those is. */
#pragma once

#include "spots.h"

/* With `follow`, it scrolls to the selection. */
void zone_draw(struct spots *spots, struct canvas *canvas, enum zone zone, struct rect frame,
	       const struct view *view, bool follow);
/* A side's name and numbers, in the top edge of its frame. With `digits`, each number shows the
 * digit that selects it. */
void zone_draw_side_line(struct spots *spots, struct canvas *canvas, const struct game *game,
			 int side, struct rect frame, bool digits);
