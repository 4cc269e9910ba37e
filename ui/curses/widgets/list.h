/* A cursor in a scrolling list of rows. A zeroed one is at the top. */
#pragma once

#include "canvas.h"
#include "event.h"

struct list {
	int cursor;
	int top;
	bool hides_cursor; /* until the player moves it, so that Enter chooses nothing */
	struct rect at;	   /* where it was last drawn */
};

enum list_result { LIST_IGNORED, LIST_MOVED, LIST_CHOSEN };

/* Arrows, pages, the wheel and clicks move; Enter, or a click on the cursor's row, chooses. */
enum list_result list_handle(struct list *list, int count, const struct event *event);

/* Draws a view, a row for each item, with the cursor's row marked. */
void list_draw(struct list *list, struct canvas *canvas, struct rect at, const struct view *items);

/* The top line that keeps `line` in sight, moving as little as it can. */
int scrolled_to(int top, int line, int count, int height);

/* How far an event scrolls something this high, or 0. */
int scroll_distance(const struct event *event, int height);
