#include "page.h"

#include <limits.h>
#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/problems.h"
#include "list.h"

enum { WIDEST = 110, NARROWEST = 44, MARGINS = 4 };

int page_width(const struct canvas *canvas)
{
	return smaller_of(canvas_bounds(canvas).width, WIDEST) - MARGINS;
}

static void lay_out(struct page *page, int width)
{
	struct view view = {.width = width};

	view_free(&page->lines);
	page->lines.width = width;
	if (page->fill)
		page->fill(page->context, &view);
	view_layout(page->fill ? &view : &page->kept, width, OVERFLOW_WRAP, &page->lines);
	view_free(&view);
}

static int widest_line(const struct page *page)
{
	int widest = larger_of(NARROWEST, text_width(page->title.text) + MARGINS);

	for (int i = 0; i < page->lines.count && widest < page->lines.width; i++)
		widest = larger_of(widest, row_width(&page->lines.rows[i]));
	return widest;
}

static void draw_page(struct layer *layer, struct canvas *canvas)
{
	struct page *page = (struct page *)layer;
	int width = page_width(canvas);
	struct hints hints = {0};

	/* One page over another would show the edges of both. */
	if (layer != layer->screen->top && layer->screen->top->ops == layer->ops)
		return;
	if (page->lines.width != width)
		lay_out(page, width);
	/* A box nearly as wide as the screen would leave a ragged sliver of it at each side. */
	if (widest_line(page) + 4 * MARGINS < canvas_bounds(canvas).width)
		width = widest_line(page);
	struct rect box =
		canvas_centre(canvas, larger_of(page->lines.count, 1) + 2, width + MARGINS);
	struct rect room = canvas_dialog(canvas, box, page->title.text);

	page->height = room.height;
	page->top = clamped(page->top, 0, page->lines.count - room.height);
	canvas_lines(canvas, room, &page->lines, page->top);
	if (page->lines.count > room.height)
		hints_add_named(&hints, "↑↓ PgUp PgDn", "scroll");
	hints_add(&hints, PRESS_ENTER, page->passes_keys ? "to the table" : "back");
	canvas_key_bar(canvas, &hints);
}

static void handle_page(struct layer *layer, const struct event *event)
{
	struct page *page = (struct page *)layer;
	bool scrolls = page->lines.count > page->height;
	int distance = scroll_distance(event, page->height);
	int key = event->key;

	if (scrolls && (key == PRESS_HOME || key == PRESS_END)) {
		page->top = key == PRESS_HOME ? 0 : INT_MAX;
	} else if (scrolls && (distance || key == ' ')) {
		page->top += distance ? distance : page->height - 1;
	} else if (key == PRESS_ENTER || key == PRESS_ESCAPE || event->type == EVENT_CLICK) {
		layer_close(layer);
	} else if (event->type == EVENT_KEY && (page->passes_keys || !distance)) {
		layer_close(layer);
		if (page->passes_keys)
			screen_send(layer->screen, event);
	}
}

/* Nothing is typed into a page, so one that is outdated can go without a word. */
static void refresh_page(struct layer *layer)
{
	((struct page *)layer)->lines.width = 0;
	if (layer_is_outdated(layer))
		layer_close(layer);
}

static void release_page(struct layer *layer)
{
	struct page *page = (struct page *)layer;

	view_free(&page->kept);
	view_free(&page->lines);
}

struct page *page_open(struct screen *screen, const char *title, page_filler *fill,
		       const void *context)
{
	static const struct layer_ops ops = {draw_page, handle_page, release_page,
					     .refresh = refresh_page};
	struct page *page = screen_push(screen, &ops, sizeof(*page));

	page->title = phrase_format("%s", title);
	page->fill = fill;
	page->context = context;
	return page;
}

struct page *page_show(struct screen *screen, const char *title, const struct view *view)
{
	struct page *page = page_open(screen, title, NULL, NULL);

	view_append(&page->kept, view);
	return page;
}

void page_show_problems(struct screen *screen, const char *title, const struct problems *problems)
{
	if (problems->count == 0)
		return;
	struct page *page = page_open(screen, title, NULL, NULL);

	/* The title and the colour say that it is a warning. */
	FOR_EACH (each, problems->items, problems->count)
		view_line(&page->kept, each->warning ? TONE_CAUTION : TONE_BAD, "%.*s%s",
			  (int)(each->message - each->text), each->text,
			  each->message + (each->warning ? strlen(PROBLEM_WARNING) : 0));
}
