/* What the table does when a phone has changed the game. Whatever is being typed or filled in is
 * left alone, unless the tap has taken away the very thing that it was for. */
#pragma once

#include "console.h"

void tapped(struct console *console, int force, const struct outcome *outcome);
