/* Menus: of the commands that begin alike, and of markers. */
#pragma once

#include "console.h"
#include "curses/widgets/chooser.h"

/* Goes on from the start of a command, through a menu if several begin so. A count above 1 is the
 * first number that the command takes. */
void menu_begin_command(struct console *console, const char *start, int count);
/* Offers a win for each side, and a draw. */
void menu_open_endings(struct console *console);
void menu_open_markers(struct console *console);
/* Offers the whole commands that an action comes to. */
void menu_open_outright(struct console *console, const struct action *action);
/* Gives each choice that has no key the first free letter of its label. */
void menu_give_letters(struct chooser *chooser);
