/* What each style looks like on this terminal. */
#ifndef UI_PALETTE_H
#define UI_PALETTE_H

#include "canvas.h"

/* The sequences that go from plain text to a style, and back. The caller frees them. */
struct ink {
	struct buffer on;
	struct buffer off;
};

void palette_make(struct ink inks[STYLE_COUNT]);

#endif
