#include "list.h"

#include "adjutant/memory.h"
#include "style.h"

enum { GUTTER = 2 };

int scrolled_to(int top, int line, int count, int height)
{
	return clamped(clamped(top, line - height + 1, line), 0, count - height);
}

int scroll_distance(const struct event *event, int height)
{
	switch (event->key) {
	case PRESS_UP:
		return -1;
	case PRESS_DOWN:
		return 1;
	case PRESS_PAGE_UP:
		return -larger_of(height - 1, 1);
	case PRESS_PAGE_DOWN:
		return larger_of(height - 1, 1);
	default:
		return event->type == EVENT_SCROLL ? event->lines : 0;
	}
}

static enum list_result click(struct list *list, int count, const struct event *event)
{
	int item = list->top + event->y - list->at.y;

	if (!rect_has(list->at, event->y, event->x) || item >= count)
		return LIST_IGNORED;
	if (item == list->cursor && !list->hides_cursor)
		return LIST_CHOSEN;
	list->hides_cursor = false;
	list->cursor = item;
	return LIST_MOVED;
}

enum list_result list_handle(struct list *list, int count, const struct event *event)
{
	int distance = scroll_distance(event, list->at.height);

	if (count == 0)
		return LIST_IGNORED;
	list->cursor = clamped(list->cursor, 0, count - 1);
	if (event->type == EVENT_CLICK)
		return click(list, count, event);
	if (event->key == PRESS_ENTER)
		return list->hides_cursor ? LIST_IGNORED : LIST_CHOSEN;
	if (list->hides_cursor && distance) {
		list->hides_cursor = false;
		if (event->key == PRESS_DOWN)
			return LIST_MOVED;
	}
	/* The arrows wrap around, so that the last item is one key away from the first. */
	if (event->key == PRESS_UP || event->key == PRESS_DOWN)
		list->cursor = (list->cursor + distance + count) % count;
	else
		list->cursor = clamped(list->cursor + distance, 0, count - 1);
	return distance ? LIST_MOVED : LIST_IGNORED;
}

void list_draw(struct list *list, struct canvas *canvas, struct rect at, const struct view *items)
{
	struct rect text = {at.y, at.x + GUTTER, at.height, at.width - GUTTER};
	struct view lines = {0};

	list->at = at;
	list->cursor = clamped(list->cursor, 0, items->count - 1);
	list->top = scrolled_to(list->top, list->cursor, items->count, at.height);
	view_layout(items, text.width, OVERFLOW_CLIP_LAST, &lines);
	canvas_lines(canvas, text, &lines, list->top);
	if (lines.count > 0 && at.height > 0 && !list->hides_cursor) {
		int row = list->cursor - list->top;

		canvas_fill(canvas, rect_row(at, row), STYLE_SELECTED);
		canvas_text(canvas, rect_row(at, row), STYLE_SELECTED, "▸");
		canvas_row(canvas, rect_row(text, row), &lines.rows[list->cursor], STYLE_SELECTED);
	}
	view_free(&lines);
}
