/* The cells of a frame. Only those that differ from the frame before go to the terminal. */
#ifndef UI_GRID_H
#define UI_GRID_H

#include "canvas.h"

struct grid;

struct grid *grid_new(void);
void grid_free(struct grid *grid);

/* Begins a blank frame, and returns its bounds. Whatever is drawn outside them is dropped. */
struct rect grid_begin(struct grid *grid);

/* With the cursor at `cursor`, unless that has no width. */
void grid_show(struct grid *grid, struct rect cursor);

/* Printable ASCII, a byte for each column of `at`. */
void grid_put_plain(struct grid *grid, struct rect at, int style, const char *text);

/* One character with its marks, as wide as `at`. */
void grid_put_character(struct grid *grid, struct rect at, int style, const char *text,
			size_t length);

/* Blanks, which also rub out any frame. */
void grid_fill(struct grid *grid, struct rect rect, int style);
void grid_fade(struct grid *grid, struct rect rect);

/* A line along a rectangle one cell high or wide, which joins any that it touches. */
void grid_line(struct grid *grid, struct rect along, int style, bool ascii);

/* Whether a line passes through a cell, even if text has been set into it. */
bool grid_has_line(const struct grid *grid, int y, int x);

#endif
