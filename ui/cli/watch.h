/* `adjutant watch`. */
#pragma once

#include "common.h"

int cli_watch(const struct invocation *invocation);
