/* The routes that scripts may rely on. */
#pragma once

#include "call.h"

void scripts_state(const struct call *call);
void scripts_command(const struct call *call);
