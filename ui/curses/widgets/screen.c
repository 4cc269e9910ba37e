#include "screen.h"

#include <stdlib.h>

#include "adjutant/memory.h"
#include "style.h"

void *screen_push(struct screen *screen, const struct layer_ops *ops, size_t size)
{
	struct layer *layer = memory_new(size);

	*layer = (struct layer){ops, screen, screen->top};
	screen->top = layer;
	return layer;
}

void layer_close(struct layer *layer)
{
	layer->closed = true;
}

void screen_close_all(struct screen *screen)
{
	for (struct layer *layer = screen->top; layer; layer = layer->below)
		layer->closed = true;
}

void layer_close_on_change(struct layer *layer, const int *watched)
{
	layer->watched = watched;
	layer->watched_was = *watched;
}

bool layer_is_outdated(const struct layer *layer)
{
	return layer->watched && *layer->watched != layer->watched_was;
}

bool screen_refresh(struct screen *screen)
{
	struct layer *lowest = NULL;

	for (struct layer *layer = screen->top; layer; layer = layer->below) {
		if (!layer->closed && layer->ops->refresh)
			layer->ops->refresh(layer);
		if (!layer->closed && layer_is_outdated(layer))
			lowest = layer;
	}
	for (struct layer *layer = screen->top; lowest && layer != lowest->below;
	     layer = layer->below)
		layer_close(layer);
	return lowest != NULL;
}

static void free_closed(struct screen *screen)
{
	for (struct layer **link = &screen->top; *link;) {
		struct layer *layer = *link;

		if (!layer->closed) {
			link = &layer->below;
			continue;
		}
		*link = layer->below;
		if (layer->ops->release)
			layer->ops->release(layer);
		free(layer);
	}
}

void screen_send(struct screen *screen, const struct event *event)
{
	struct layer *layer = screen->top;

	while (layer && layer->closed)
		layer = layer->below;
	if (layer)
		layer->ops->handle(layer, event);
}

static void draw_layers(struct layer *layer, struct canvas *canvas)
{
	if (layer->below && !layer->ops->opaque)
		draw_layers(layer->below, canvas);
	layer->ops->draw(layer, canvas);
}

static bool is_too_small(const struct canvas *canvas)
{
	struct rect bounds = canvas_bounds(canvas);

	return bounds.height < SCREEN_LEAST_HEIGHT || bounds.width < SCREEN_LEAST_WIDTH;
}

static void draw_too_small(struct canvas *canvas)
{
	struct rect bounds = canvas_bounds(canvas);
	struct view view = {0};

	view_line(&view, TONE_STRONG, "Too small: %dx%d.", bounds.width, bounds.height);
	view_line(&view, TONE_PLAIN,
		  "Adjutant needs %dx%d. Nothing is lost: enlarge the window, or "
		  "press q to quit.",
		  SCREEN_LEAST_WIDTH, SCREEN_LEAST_HEIGHT);
	canvas_view(canvas, bounds, &view, OVERFLOW_WRAP);
	view_free(&view);
}

static void handle(struct screen *screen, const struct canvas *canvas, struct event event)
{
	int clicked = event.type == EVENT_CLICK ? canvas_key_at(canvas, event.y, event.x) : 0;

	if (clicked)
		event = (struct event){EVENT_KEY, clicked, ""};
	/* While the window is too small only q works, since no other key's effect could be seen. */
	if (event.type == EVENT_QUIT || (is_too_small(canvas) && event.key == 'q'))
		screen_close_all(screen);
	else if (event.type != EVENT_NONE && !is_too_small(canvas))
		screen_send(screen, &event);
}

void screen_run(struct screen *screen, struct terminal *terminal)
{
	struct canvas *canvas = canvas_new(terminal_is_ascii(terminal));

	while (screen->top) {
		screen->unfinished = false;
		canvas_begin(canvas);
		if (is_too_small(canvas))
			draw_too_small(canvas);
		else
			draw_layers(screen->top, canvas);
		canvas_show(canvas);
		if (!screen->unfinished)
			handle(screen, canvas,
			       terminal_wait(terminal, screen->interval, &screen->idle_work));
		free_closed(screen);
	}
	canvas_free(canvas);
}

void screen_title_bar(struct canvas *canvas, const char *title, const char *right)
{
	struct rect bar = rect_row(canvas_bounds(canvas), 0);
	struct rect text = rect_inside(bar, 0, 1);
	int right_width = text_width(right);

	canvas_fill(canvas, bar, STYLE_BAR);
	canvas_text(canvas, (struct rect){0, text.x + text.width - right_width, 1, right_width},
		    STYLE_BAR, right);
	text.width -= right_width + 2;
	canvas_text(canvas, text, STYLE_BAR, title);
}
