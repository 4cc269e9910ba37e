/* From the aftermath to the set-up of the next game. Each of these saves the lists first. */
#pragma once

#include "screen_state.h"

void next_game_same_scenario(struct aftermath_screen *after);
void next_game_another_scenario(struct aftermath_screen *after);
