/*
 * Writes to the terminal in the sequences that curses has for it. Curses could do this itself, but
 * it weighs every way of making each cursor move, which on a large screen takes as long as all the
 * rest of a key's work. So its own screen stays blank, and it keeps the modes and the keyboard.
 */
#ifndef UI_PAINTER_H
#define UI_PAINTER_H

#include "canvas.h"

struct painter;

struct painter *painter_new(void);
void painter_free(struct painter *painter);

/* Clears the terminal if what it shows can no longer be trusted, and says whether it did. */
bool painter_begin(struct painter *painter);
struct rect painter_bounds(const struct painter *painter);

/* How far along its row the last text ended before this place; -1 if it was elsewhere. */
int painter_gap_to(const struct painter *painter, int y, int x);

/* Bytes that fill `at`, which is one row high. */
void painter_put(struct painter *painter, struct rect at, int style, const char *bytes,
		 size_t length);

/* Sends it all in one write, and leaves the cursor at `cursor` unless that has no width. */
void painter_end(struct painter *painter, struct rect cursor);

#endif
