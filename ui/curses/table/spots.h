/* Where the things that can be selected were last drawn, and moving among them. */
#pragma once

#include "adjutant/seat.h"
#include "curses/widgets/canvas.h"

enum zone { ZONE_FIRST_SIDE, ZONE_SECOND_SIDE, ZONE_PANEL, ZONE_COUNT };
enum { SIDE_LINE = -1, NOT_IN_PANEL = -1 };

struct spot {
	struct selection selects;
	enum zone zone;
	int line;	/* in its zone, or SIDE_LINE */
	struct rect at; /* of no height while it is scrolled out of sight */
};

struct scroll {
	struct rect at;
	int top;
};

struct spots {
	const struct selection *selected;
	int panel_line; /* of the selected spot, since a piece may be in a roster and in the panel
			   too */
	struct spot *items;
	int count;
	int capacity;
	struct scroll zones[ZONE_COUNT];
};

bool spot_is_selected(const struct spots *spots, const struct spot *spot);
/* After drawing: whether the selection has turned up on another line, which it now follows. */
bool spots_find_again(struct spots *spots);
/* The spot that a key moves to, or that a click is on; or NULL. */
const struct spot *spots_move(const struct spots *spots, int key);
const struct spot *spots_at(const struct spots *spots, int y, int x);
