/* The help screen: a searchable list of articles, with the one under the cursor beside it. */
#pragma once

#include "console.h"

/* `keys` is the article on the keys, which the screen takes over. */
void help_screen_open(const struct console *console, struct view keys);
