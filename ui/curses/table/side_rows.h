/*
 * What goes in a side's frame. A side of platoons is an accordion: each platoon has a row, which
 * never scrolls away, and as many of them as there is room for have their rosters open.
 */
#pragma once

#include "adjutant/seat.h"

struct side_rows {
	struct view above; /* the rows of the platoons before the roster, and its own */
	struct view roster;
	struct view below;
};

/* The rows that the side would like, with every unit in play. */
int side_rows_wanted(const struct game *game, int side, enum detail detail);

/* `open` is the side's platoon that was last selected, and is kept up to date. */
void side_rows_fill(const struct seat *seat, int side, int *open, int width, int height,
		    struct side_rows *rows);
int side_rows_count(const struct side_rows *rows);
void side_rows_free(struct side_rows *rows);
