/* The exact odds of a shot, from the figures and tables that its rolls use. */
#pragma once

#include "shot.h"

/* Each is a chance from where the shot now stands, so it allows for the rolls before it. */
struct shot_odds {
	double hit;
	double damaged; /* a damage table is rolled on */
	double wrecked;
};

/* `stage` is the kind of the next question; the rolls before that have been made. */
struct shot_odds shot_odds(const struct game *game, const struct piece *vehicle,
			   const struct shot *shot, enum coc_question stage);
void shot_show_odds(const struct shot_odds *odds, bool with_hit, struct view *view);
