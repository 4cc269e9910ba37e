/*
 * What goes in a side's frame. A side of platoons is an accordion: each platoon has a row, which
 * never scrolls away, and as many of them as there is room for have their rosters open.
 */
#pragma once

#include "adjutant/rosters.h"
#include "adjutant/seat.h"

/* What is kept of the sides from one drawing to the next. */
struct side_memory {
	int open[2]; /* the platoon of each that was last selected */
	struct rosters rosters;
};

/* The rows of the first three are only borrowed, from `headings` and from the kept rosters. */
struct side_rows {
	struct view above; /* the rows of the platoons before the roster, and its own */
	struct view roster;
	struct view below;
	struct view headings;
};

/* The rows that the side would like, with every unit in play. */
int side_rows_wanted(const struct game *game, int side, enum detail detail);

void side_rows_fill(const struct seat *seat, int side, struct side_memory *memory, int width,
		    int height, struct side_rows *rows);
int side_rows_count(const struct side_rows *rows);
void side_rows_free(struct side_rows *rows);
