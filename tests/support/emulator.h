/* What a terminal would show of the bytes that it is fed, by way of libvterm. */
#pragma once

#include "adjutant/text.h"

void emulator_begin(int width, int height);
void emulator_end(void);
/* Returns whether the size is new. */
bool emulator_resize(int width, int height);
void emulator_feed(const char *bytes, size_t count);

/* A line for each row, without its trailing spaces. Valid until the next call. */
const char *emulator_text(void);
/* The colours and attributes of the whole screen, as a text to compare. The caller frees it. */
char *emulator_looks(void);

/* Such as "bold text 231 ground 160"; "" for plain text. */
struct phrase look_at(int row, int column);

struct screen_cell {
	char text[8];
	unsigned colour; /* 0xRRGGBB, on a dark terminal */
	unsigned ground;
	bool bold;
};

struct screen_cell screen_cell_at(int row, int column);
