/* The start screen: resume a game, begin one, or take the tutorial. */
#ifndef UI_START_H
#define UI_START_H

#include "curses/widgets/screen.h"

void start_open(struct screen *screen);

#endif
