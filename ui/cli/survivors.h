/* `adjutant survivors`. */
#pragma once

#include "common.h"

int cli_survivors(const struct invocation *invocation);
