/* The subcommands for dice expressions. */
#pragma once

#include "common.h"

int cli_roll(const struct invocation *invocation);
int cli_odds(const struct invocation *invocation);
