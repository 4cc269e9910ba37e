/*
 * Drawing. The whole screen is drawn for every event, and curses sends only what has changed. All
 * text goes through canvas_text, which cleans it, clips it between characters, and turns it into
 * ASCII if the terminal needs that.
 */
#pragma once

#include "adjutant/text.h"
#include "adjutant/view.h"

struct rect {
	int y;
	int x;
	int height;
	int width;
};

/* An entry of the key bar. Clicking it presses `key`, unless that is 0. */
struct hint {
	int key;
	char name[32];
	char label[64];
	bool essential; /* always shown; other hints are left out if there is no room */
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
bool canvas_has_colour(const struct canvas *canvas);

/* canvas_begin blanks the screen and hides the cursor; canvas_show sends what was drawn since. */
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

/* Draws ▲ and ▼ on the frame to the right of `at` if any of `count` lines are out of sight. */
void canvas_more(struct canvas *canvas, struct rect at, int count, int top);

/* Draws laid-out lines from `top` on, showing whether there are more. */
void canvas_lines(struct canvas *canvas, struct rect at, const struct view *lines, int top);

/* Lays a view out to the rectangle and draws it from its top. Returns the lines it needs. */
int canvas_view(struct canvas *canvas, struct rect at, const struct view *view,
		enum overflow overflow);

/* Draws a frame, joining it to any other frame that it touches. */
void canvas_frame(struct canvas *canvas, struct rect rect, int style);

/* Draws text on a frame's top edge. */
void canvas_caption(struct canvas *canvas, struct rect frame, int style, const char *text);

/* Fades the screen and draws an empty, captioned box over it. Returns the room inside the box. */
struct rect canvas_dialog(struct canvas *canvas, struct rect rect, const char *title);

/* A key's name as the player reads it: "Enter", "Space", "s". */
struct phrase key_phrase(int key);

/* Adds a hint named after its key, and returns it so that the caller can adjust it. */
struct hint *hints_add(struct hints *hints, int key, const char *label);

/* Adds a hint for several keys, such as "↑↓" or "1-6". It cannot be clicked. */
void hints_add_named(struct hints *hints, const char *name, const char *label);

/* Draws the bottom row, in place of any key bar before it. */
void canvas_key_bar(struct canvas *canvas, const struct hints *hints);

/* A button is a place where a click presses a key. canvas_key_at returns 0 if there is none. */
void canvas_clear_buttons(struct canvas *canvas);
void canvas_add_button(struct canvas *canvas, struct rect at, int key);
int canvas_key_at(const struct canvas *canvas, int y, int x);
