/* The `fire`, `odds fire` and `effect` commands. */
#pragma once

#include "adjutant/command.h"

extern const struct command fire_commands[];
