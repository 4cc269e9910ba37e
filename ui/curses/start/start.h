/* The start screen: resume a game, begin one, or take the tutorial. */
#pragma once

#include "curses/widgets/screen.h"

void start_open(struct screen *screen);
