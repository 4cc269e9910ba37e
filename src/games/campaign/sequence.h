/* Going from step to step, and the checklist of them. */
#pragma once

#include "adjutant/ruleset.h"

extern const struct command campaign_sequence_commands[];

void campaign_begin_turn(struct game *game);
void campaign_checklist(const struct game *game, struct checklist *list);
