/* Leaving the table without losing the game, whatever has happened to its save meanwhile. */
#pragma once

#include "console.h"

/* Whether the game is on disk. If it is not and cannot be, asks where else to save it, and then
 * quits. */
bool leaving_is_safe(struct console *console);

/* For every way out, including those that leave no chance to ask. Says where the game is. */
void leaving_finish(struct console *console);
