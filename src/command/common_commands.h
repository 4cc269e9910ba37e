/* The commands that every game has. */
#pragma once

#include "adjutant/command.h"

extern const struct command piece_commands[];
extern const struct command joining_commands[];
extern const struct command set_commands[];
extern const struct command aside_commands[];
extern const struct command result_commands[];
