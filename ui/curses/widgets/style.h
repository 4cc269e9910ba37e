/* The looks that text can have on the screen. */
#pragma once

#include "adjutant/view.h"

/* A style is an enum tone, or one of these, with STYLE_SELECTED added if need be. */
enum {
	STYLE_FRAME = TONE_COUNT,
	STYLE_FOCUS, /* the frame of the box that receives the keys */
	STYLE_BAR,   /* the title bar */
	STYLE_SIDE,  /* a side's name. It has no hue, since a side may be called Red or Blue. */
	STYLE_COUNT,
	STYLE_SELECTED = 1 << 8,
};
