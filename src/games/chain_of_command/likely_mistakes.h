/* What a list may say of a team that is allowed, but is more likely to be a slip. */
#pragma once

#include "adjutant/piece.h"

extern const struct likely_mistake coc_team_mistakes[];
