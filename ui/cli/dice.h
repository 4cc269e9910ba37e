/* The subcommands for dice expressions. */
#ifndef UI_CLI_DICE_H
#define UI_CLI_DICE_H

#include "common.h"

int cli_roll(const struct invocation *invocation);
int cli_odds(const struct invocation *invocation);

#endif
