/* The subcommands that list files (list.c), or read one without changing it (files.c). */
#ifndef UI_CLI_FILES_H
#define UI_CLI_FILES_H

#include "common.h"

int cli_list(const struct invocation *invocation);
int cli_show(const struct invocation *invocation);
int cli_check(const struct invocation *invocation);
int cli_report(const struct invocation *invocation);
int cli_recover(const struct invocation *invocation);

#endif
