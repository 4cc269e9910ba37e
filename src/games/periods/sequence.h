/* Going from step to step, and the checklist of them. */
#pragma once

#include "adjutant/ruleset.h"

extern const struct command periods_sequence_commands[];

void period_checklist(const struct game *game, struct checklist *list);
