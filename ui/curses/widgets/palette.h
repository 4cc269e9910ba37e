/* What each style looks like on this terminal. */
#pragma once

#include <curses.h>

#include "style.h"

void palette_make(attr_t attributes[STYLE_COUNT]);
