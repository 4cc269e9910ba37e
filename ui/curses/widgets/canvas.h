/*
 * Drawing. Every frame is drawn whole, and curses sends only what has changed. All text passes
 * through canvas_text, which cleans it, clips it whole, and turns it to ASCII where it must.
 */
#ifndef UI_CANVAS_H
#define UI_CANVAS_H

#include "adjutant/text.h"
#include "adjutant/view.h"

struct rect {
	int y;
	int x;
	int height;
	int width;
};

/* A style is an enum tone, or one of these, with STYLE_SELECTED added if need be. */
enum {
	STYLE_FRAME = TONE_COUNT,
	STYLE_FOCUS, /* the frame of what has the keys */
	STYLE_BAR,   /* the title bar */
	STYLE_FIRST_SIDE,
	STYLE_SECOND_SIDE,
	STYLE_COUNT,
	STYLE_SELECTED = 1 << 8,
};

/* An entry of the key bar. Clicking it presses `key`, unless that is 0. */
struct hint {
	int key;
	char name[32];
	char label[64];
	bool essential; /* the others are left out, last first, when there is too little room */
};

enum { MOST_HINTS = 48 };

struct hints {
	struct hint items[MOST_HINTS];
	int count;
};

struct canvas;

struct canvas *canvas_new(bool ascii);
void canvas_free(struct canvas *canvas);
bool canvas_is_ascii(const struct canvas *canvas);

/* Begins a frame, blank and with no cursor, and shows it. */
void canvas_begin(struct canvas *canvas);
void canvas_show(struct canvas *canvas);

struct rect canvas_bounds(const struct canvas *canvas);
struct rect rect_inside(struct rect rect, int rows, int columns);
bool rect_has(struct rect rect, int y, int x);

/* One row of a rectangle, counting from its top. */
struct rect rect_row(struct rect rect, int row);

/* A box of at most this size, centred above the key bar. */
struct rect canvas_centre(const struct canvas *canvas, int height, int width);

/* Draws on the rectangle's first row. Returns the columns used. */
int canvas_text(struct canvas *canvas, struct rect at, int style, const char *text);
int canvas_row(struct canvas *canvas, struct rect at, const struct row *row, int added_style);
void canvas_fill(struct canvas *canvas, struct rect rect, int style);
void canvas_cursor(struct canvas *canvas, int y, int x);

/* On the frame beside some lines, shows whether more are above or below. */
void canvas_more(struct canvas *canvas, struct rect at, int count, int top);

/* Draws laid-out lines from `top` on, showing whether there are more. */
void canvas_lines(struct canvas *canvas, struct rect at, const struct view *lines, int top);

/* Lays a view out to the rectangle and draws it from its top. Returns the lines it needs. */
int canvas_view(struct canvas *canvas, struct rect at, const struct view *view,
		enum overflow overflow);

/* A frame that joins any that it touches. */
void canvas_frame(struct canvas *canvas, struct rect rect, int style);

/* Text set into a frame's top edge. */
void canvas_caption(struct canvas *canvas, struct rect frame, int style, const char *text);

/* A blank, captioned box over whatever is there, which fades. Returns the room inside it. */
struct rect canvas_dialog(struct canvas *canvas, struct rect rect, const char *title);

/* "Enter", "Space", "s". */
struct phrase key_phrase(int key);

/* The name is the key's own. Returns the hint, to be adjusted. */
struct hint *hints_add(struct hints *hints, int key, const char *label);

/* For keys that cannot be clicked as one: "↑↓", "1-6". */
void hints_add_named(struct hints *hints, const char *name, const char *label);

/* Draws the bottom row, in place of any key bar before it. */
void canvas_key_bar(struct canvas *canvas, const struct hints *hints);

/* Places where a click presses a key; and the key for a place, or 0. */
void canvas_clear_buttons(struct canvas *canvas);
void canvas_add_button(struct canvas *canvas, struct rect at, int key);
int canvas_key_at(const struct canvas *canvas, int y, int x);

#endif
