/* The exact odds of a volley. */
#pragma once

#include "volley.h"

struct volley_odds {
	/*
	 * The chance of ending in each status. A unit is wiped out when its whole group is, and
	 * otherwise has the worst status of those left.
	 */
	double ends[TEAM_WIPED_OUT + 1];
	double kills; /* on average, without those that find nobody left */
};

/* False if it would take too long. No target may be in a bunker. */
bool volley_odds(const struct game *game, struct piece *target, int dice, const struct to_hit *aim,
		 struct volley_odds *odds);
