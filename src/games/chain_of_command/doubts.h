/* What a list may say of a team that is allowed, but is more likely to be a slip. */
#pragma once

#include "adjutant/piece.h"

extern const struct doubt coc_team_doubts[];
