/* What the benchmark tells the bare ncurses program to do for its next key. */
#pragma once

#include <stddef.h>
#include <wchar.h>

/* The file holds the length of the line to be saved, as a size_t, and then the changed cells. */
#define FRAME_FILE "frame"

/* The first key reads the file and rings the bell. The second saves the line and paints. */
#define LOAD_KEY "l"
#define PAINT_KEY "p"
#define READY_TEXT "ready"

enum { MOST_COLUMNS = 160, MOST_ROWS = 50, MOST_CELLS = MOST_COLUMNS * MOST_ROWS };

/* Every member is as wide as an int, so there is no padding and memcmp can compare cells. */
struct screen_cell {
	int row;
	int column;
	wchar_t character;
	int bold;
	int reverse;
	int underline;
	int foreground; /* one of the 256 colours, or -1 for the terminal's own */
	int background;
};
