/* What a side may do about its picks, for a front end to list. Give these the side's own seat. */
#pragma once

#include "adjutant/picks.h"

/* The command with this name for one of a force's supports: "unpick british sherman". */
struct phrase pick_command(const struct game *game, const char *name, const struct piece *support);
/* The same with a word in the support's place: "pick german random". */
struct phrase pick_command_with(const struct game *game, const char *name, int force,
				const char *word);

/* "6 points", "4 points, to check" or "cost to look up". */
struct phrase pick_cost_phrase(const struct game *game, const struct piece *support);
/* Whether it is known to cost more than the force has left. */
bool pick_is_too_dear(const struct game *game, const struct piece *support);
/* Adds a row: "4 of 11 points left". */
void pick_show_balance(const struct game *game, int force, struct view *view);
