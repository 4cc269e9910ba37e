/* Turning what curses reads into events. */
#pragma once

#include <stdbool.h>

#include "adjutant/buffer.h"
#include "event.h"

struct keyboard {
	struct buffer text;
	int bytes_due; /* how many more bytes the current UTF-8 character needs */
	int character;
	bool meta; /* the key in progress came straight after an ESC */
	bool pasting;
	int end_matched;   /* how much of a paste's closing mark has come */
	char sequence[24]; /* the start of an escape sequence in progress, or "" */
	unsigned long codes_read;
};

/* Call once curses has started. */
void keyboard_begin(void);

/* Never waits. False once there is no more input for now. */
bool keyboard_read(struct keyboard *keyboard, struct event *event);

/* Ends the paste in progress, for when its closing sequence never comes. */
struct event keyboard_end_paste(struct keyboard *keyboard);
