/*
 * Several players act on one game, and each has seen it only as it was a moment ago. Most commands
 * mean the same whatever has just happened. Those that move the game on or take something back do
 * not, so they are not taken if somebody else has been quicker.
 */
#pragma once

#include "adjutant/seat.h"

/* Nobody takes in a change, and alters what he was about to do, in less time than this. */
enum { REACTION_MILLISECONDS = 1500 };

/* What a player has had time to see. He also knows of every change that has his signature. */
struct sighting {
	int revision;
	struct signature by;
};

/* Each gives the reason why it is too late, or "" if it is not. */
struct phrase lateness_of_command(const struct seat *seat, struct sighting seen, const char *line);
/* For session_undo_own. */
struct phrase lateness_of_own_undo(const struct seat *seat, struct sighting seen);
