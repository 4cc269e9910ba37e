/* The screens that open over the table: help, the log and sharing. */
#pragma once

#include "console.h"

/* `keys` is the article on the keys, which the screen takes over. */
void help_screen_open(const struct console *console, struct view keys);

void log_screen_open(struct console *console);

/* Begins sharing if need be. It asks for the address only if there is a choice to make. */
void share_screen_open(struct console *console);
/* The same, always asking. */
void share_screen_ask_address(struct console *console);
