/* The `fire` and `odds fire` commands. */
#pragma once

#include "adjutant/command.h"

extern const struct command fire_commands[];
