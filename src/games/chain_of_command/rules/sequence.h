/* The commands that move the game on, from Phase to Phase and through the Turn End. */
#pragma once

#include "adjutant/command.h"

extern const struct command coc_phase_commands[];
