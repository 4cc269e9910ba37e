/* Reading missions, and those of a mission's keys that a scenario may have too. */
#pragma once

#include "adjutant/ruleset.h"
#include "source.h"

/* Allows those keys in a scenario, if its game has missions. */
void missions_allow_keys(const struct ruleset *ruleset, struct mapping *scenario);

/* Gives the set-up its missions. Its rules must have been read. */
void missions_read(struct setup *setup, const struct source *scenario);

/* Checks a mission's file by itself, and returns the game that it is for. */
const struct ruleset *mission_check(const struct source *source);
