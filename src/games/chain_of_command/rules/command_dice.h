/* Rolling the Command Dice, and what a hand gives at once. */
#pragma once

#include "adjutant/command.h"

extern const struct command coc_hand_commands[];

/* "B Platoon rolls 3 Command Dice.", for the next hand of a side or a platoon. */
struct phrase coc_hand_wanted(const struct game *game, const struct piece *named);
