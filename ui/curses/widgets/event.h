/* What the terminal reports: keys, pastes, the mouse, and being told to stop. */
#pragma once

/* A key is a Unicode character, or one of these. */
enum {
	PRESS_TAB = '\t',
	PRESS_ENTER = '\n',
	PRESS_ESCAPE = 0x1B,
	PRESS_BACKSPACE = 0x7F,
	PRESS_UP = 0x110000,
	PRESS_DOWN,
	PRESS_LEFT,
	PRESS_RIGHT,
	PRESS_PAGE_UP,
	PRESS_PAGE_DOWN,
	PRESS_HOME,
	PRESS_END,
	PRESS_DELETE,
	PRESS_BACK_TAB,
	PRESS_WORD_LEFT,
	PRESS_WORD_RIGHT,
};

#define PRESS_CONTROL(letter) ((letter)&0x1F)

enum event_type {
	EVENT_NONE, /* nothing to act on, but the screen may need drawing again */
	EVENT_KEY,
	EVENT_PASTE,
	EVENT_CLICK,
	EVENT_SCROLL,
	EVENT_QUIT, /* a signal to stop, or a terminal that has gone */
};

struct event {
	enum event_type type;
	int key; /* 0 unless it is an EVENT_KEY */
		 /* What a key or a paste would insert, or "". It lasts until the next event. */
	const char *text;
	int y;
	int x;
	int lines; /* how far to scroll: negative for up */
};
