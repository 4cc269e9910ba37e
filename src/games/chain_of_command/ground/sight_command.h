/* The `sight` command: reading a range and the features along it. */
#pragma once

#include "adjutant/command.h"

extern const struct command sight_commands[];
