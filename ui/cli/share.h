/* `adjutant share`: serving a game to phones, with no screen. */
#pragma once

#include "common.h"

int cli_share(const struct invocation *invocation);
