/*
 * The rosters on a screen, kept from one drawing to the next. There may be eight platoons in sight,
 * and most keys change only one of them.
 */
#pragma once

#include "adjutant/state.h"
#include "adjutant/views.h"

struct kept_roster {
	struct fitting fitting;
	int open; /* the unit that is shown in full, or 0 */
	bool is_current;
	struct view lines;
};

/* Zeroed, it holds none. */
struct rosters {
	struct state *seen; /* has the pieces as rosters_follow last saw them */
	struct kept_roster of[STATE_FORCE_END];
};

/* Call it before each drawing, with the game as a seat sees it. */
void rosters_follow(struct rosters *rosters, const struct game *game);

/* What roster_fit gives for this room, laid out. It lasts until this force's is next asked for. */
const struct view *rosters_lines(struct rosters *rosters, const struct game *game, int force,
				 const struct piece *open, int width, int height);
void rosters_free(struct rosters *rosters);
