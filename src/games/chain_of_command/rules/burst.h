/* Turns a run of Shock, rally and kill keys on one unit into a single command. */
#pragma once

#include "adjutant/action.h"
#include "adjutant/command.h"

enum burst_counter { COUNTER_KILLS, COUNTER_SHOCK };

extern const struct command coc_burst_commands[];

void coc_burst(const struct game *game, const struct burst *burst, struct buffer *command);
