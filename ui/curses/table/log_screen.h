/* The log as a box to walk through, in which an entry can be changed or struck out. */
#pragma once

#include "console.h"

void log_screen_open(struct console *console);
