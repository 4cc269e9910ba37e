/* Making a scenario's rules, sides and terrain into the opening position. */
#pragma once

#include "adjutant/game.h"
#include "source.h"

/* NULL if its rules could not be found; otherwise as much as could be read, errors or not. */
struct setup *scenario_read(const struct source *source);
