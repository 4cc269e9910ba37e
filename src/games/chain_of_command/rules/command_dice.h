/* Rolling the Command Dice, and what a hand gives at once. */
#pragma once

#include "adjutant/command.h"

extern const struct command coc_hand_commands[];
