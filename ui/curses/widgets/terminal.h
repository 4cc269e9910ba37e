/* The terminal: taking it over, reading from it, and always giving it back as it was. */
#ifndef UI_TERMINAL_H
#define UI_TERMINAL_H

#include "adjutant/text.h"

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
	const char
		*text; /* what a key or a paste would insert, or ""; valid until the next event */
	int y;
	int x;
	int lines; /* how far to scroll: negative for up */
};

struct terminal;

/* NULL if there is no usable terminal. */
struct terminal *terminal_open(struct phrase *error);

/* Whether it can show only ASCII. */
bool terminal_is_ascii(const struct terminal *terminal);

/* Sleeps until something happens. */
struct event terminal_wait(struct terminal *terminal);
void terminal_close(struct terminal *terminal);

#endif
