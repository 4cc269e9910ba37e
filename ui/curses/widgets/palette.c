#include "palette.h"

#include <stdlib.h>

enum { USUAL = -1, MANY_COLOURS = 256 };

struct colours {
	short text;
	short ground;
};

/* We keep the user's background, so each colour in `many` must be legible on black and on white. */
static const struct look {
	struct colours many;
	struct colours few;
	attr_t with_colour;
	attr_t without;
} looks[STYLE_COUNT] = {
	[TONE_PLAIN] = {{USUAL, USUAL}, {USUAL, USUAL}, A_NORMAL, A_NORMAL},
	[TONE_FAINT] = {{244, USUAL}, {USUAL, USUAL}, A_NORMAL, A_DIM},
	[TONE_STRONG] = {{USUAL, USUAL}, {USUAL, USUAL}, A_BOLD, A_BOLD},
	[TONE_HEADING] = {{136, USUAL}, {USUAL, USUAL}, A_BOLD, A_BOLD},
	[TONE_KEY] = {{32, USUAL}, {COLOR_CYAN, USUAL}, A_BOLD, A_BOLD},
	[TONE_GOOD] = {{34, USUAL}, {COLOR_GREEN, USUAL}, A_NORMAL, A_NORMAL},
	[TONE_NOTICE] = {{37, USUAL}, {COLOR_CYAN, USUAL}, A_NORMAL, A_NORMAL},
	[TONE_PROMPT] = {{37, USUAL}, {COLOR_CYAN, USUAL}, A_BOLD, A_BOLD},
	[TONE_CAUTION] = {{166, USUAL}, {COLOR_MAGENTA, USUAL}, A_BOLD, A_BOLD},
	[TONE_BAD] = {{196, USUAL}, {COLOR_RED, USUAL}, A_BOLD, A_BOLD},
	[TONE_WARNING] = {{16, 214}, {COLOR_BLACK, COLOR_YELLOW}, A_NORMAL, A_REVERSE},
	[TONE_ALARM] = {{231, 160}, {COLOR_WHITE, COLOR_RED}, A_BOLD, A_REVERSE | A_BOLD},
	[TONE_HARM] = {{231, 91}, {COLOR_WHITE, COLOR_MAGENTA}, A_BOLD, A_REVERSE},
	[TONE_DIE] = {{16, 253}, {COLOR_BLACK, COLOR_WHITE}, A_NORMAL, A_REVERSE},
	[TONE_RED_DIE] = {{231, 124}, {COLOR_WHITE, COLOR_RED}, A_BOLD, A_REVERSE | A_UNDERLINE},
	[STYLE_FRAME] = {{242, USUAL}, {USUAL, USUAL}, A_NORMAL, A_NORMAL},
	[STYLE_FOCUS] = {{136, USUAL}, {USUAL, USUAL}, A_BOLD, A_BOLD},
	[STYLE_BAR] = {{230, 238}, {COLOR_WHITE, COLOR_BLUE}, A_BOLD, A_REVERSE},
	[STYLE_SIDE] = {{USUAL, USUAL}, {USUAL, USUAL}, A_REVERSE | A_BOLD, A_REVERSE | A_BOLD},
	[STYLE_BLACK_ON_WHITE] = {{16, 231}, {COLOR_BLACK, COLOR_WHITE}, A_NORMAL, A_REVERSE},
	[STYLE_WHITE_ON_BLACK] = {{231, 16}, {COLOR_WHITE, COLOR_BLACK}, A_NORMAL, A_NORMAL},
};

static bool start_colours(void)
{
	const char *refused = getenv("NO_COLOR");

	if ((refused && *refused) || !has_colors())
		return false;
	return start_color() == OK && use_default_colors() == OK;
}

void palette_make(attr_t attributes[STYLE_COUNT])
{
	bool coloured = start_colours();

	for (int style = 0; style < STYLE_COUNT; style++) {
		const struct look *look = &looks[style];
		/* A direct-colour terminal has more than 256, but numbers them differently. */
		struct colours colours = COLORS == MANY_COLOURS ? look->many : look->few;

		attributes[style] = look->without;
		if (coloured && colours.text != USUAL) {
			init_pair((short)(style + 1), colours.text, colours.ground);
			attributes[style] = look->with_colour | (attr_t)COLOR_PAIR(style + 1);
		}
	}
}
