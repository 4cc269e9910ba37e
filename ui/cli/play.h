/* The subcommands that play a game: on the screen (play.c), or from standard input (run.c). */
#ifndef UI_CLI_PLAY_H
#define UI_CLI_PLAY_H

#include "common.h"

int cli_play(const struct invocation *invocation);
int cli_run(const struct invocation *invocation);

#endif
