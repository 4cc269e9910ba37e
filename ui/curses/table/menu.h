/* Menus: of the commands that begin alike, and of markers. */
#pragma once

#include "console.h"

/* Goes on from the start of a command, through a menu if several begin so. */
void menu_begin_command(struct console *console, const char *start);
/* The same, with a count for the first number that the command takes. */
void menu_begin_counted(struct console *console, const char *start, int count);
void menu_open_markers(struct console *console);
