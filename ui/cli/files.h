/* The subcommands that list files (list.c), or read one without changing it (files.c). */
#pragma once

#include "common.h"

int cli_list(const struct invocation *invocation);
int cli_show(const struct invocation *invocation);
int cli_check(const struct invocation *invocation);
int cli_report(const struct invocation *invocation);
int cli_recover(const struct invocation *invocation);
