/* What each style looks like on this terminal. */
#ifndef UI_PALETTE_H
#define UI_PALETTE_H

#include <curses.h>

#include "canvas.h"

void palette_make(attr_t attributes[STYLE_COUNT]);

#endif
