/* How the forces are arranged: the deploy command, splitting, scouts, and teams that nobody listed.
 */
#pragma once

#include "adjutant/command.h"

extern const struct command coc_force_commands[];
