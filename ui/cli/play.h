/* The subcommands that play a game: on the screen (play.c), or from standard input (run.c). */
#pragma once

#include "common.h"

int cli_play(const struct invocation *invocation);
int cli_run(const struct invocation *invocation);
