/* The games that Adjutant knows. */
#pragma once

#include "adjutant/ruleset.h"

/* The games, by index from 0; NULL past the end. The first is the default. */
const struct ruleset *ruleset_at(int index);
const struct ruleset *ruleset_find(const char *name);
