/* What a campaign plays after a game, by its mission's `next` and the attacker's result. */
#pragma once

#include "adjutant/document.h"
#include "adjutant/game.h"

enum successor_kind {
	SUCCESSOR_SAME, /* there is no `next`, or no result to choose by */
	SUCCESSOR_NONE, /* `next` names nothing for this result, which ends the campaign */
	SUCCESSOR_MISSION,
	SUCCESSOR_SCENARIO,
	SUCCESSOR_MISSING, /* a file is named, but it is no longer a mission or a scenario */
};

struct successor {
	enum successor_kind kind;
	struct phrase source; /* a built-in name, a full path or MISSION_ROLLED; or "" */
	struct phrase title;  /* of what will be played, which is this game if there is no other */
	struct phrase reason; /* "the attacker won"; "" if the result makes no difference */
	bool is_repeat;	      /* it is the mission or the scenario that has just been played */
};

/* It reads the file that is named, as that is now. */
struct successor successor_of(const struct game *game);

/*
 * This game's scenario without its armies, as unload_scenario gives it, and with the successor's
 * mission; or else with this game's. A `next` whose file is missing would stop it loading, so that
 * is left out, and `left_out` gets its path. The caller frees the tree.
 */
struct node *successor_scenario(const struct game *game, const struct successor *successor,
				struct phrase *left_out);
