/* The looks that text can have on the screen. */
#pragma once

#include "adjutant/view.h"

/* A style is an enum tone, or one of these, with STYLE_SELECTED added if need be. */
enum {
	STYLE_FRAME = TONE_COUNT,
	STYLE_FOCUS, /* the frame of the box that receives the keys */
	STYLE_BAR,   /* the title bar */
	STYLE_SIDE,  /* a side's name. It has no hue, since a side may be called Red or Blue. */
	STYLE_BLACK_ON_WHITE, /* these two are for a camera, whatever the terminal's own colours */
	STYLE_WHITE_ON_BLACK,
	STYLE_COUNT,
	STYLE_SELECTED = 1 << 8,
};
