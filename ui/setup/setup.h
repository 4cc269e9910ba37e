/* Setting up a new game on screen. */
#ifndef UI_SETUP_H
#define UI_SETUP_H

#include "screen/screen.h"

void setup_open(struct screen *screen);

#endif
