#include "canvas.h"

#include <stdlib.h>

#include "adjutant/memory.h"
#include "glyphs.h"
#include "grid.h"

struct canvas {
	bool ascii;
	struct grid *grid;
	struct rect bounds;
	struct rect cursor; /* of no width if there is none */
	struct {
		struct rect at;
		int key;
	} buttons[MOST_HINTS];
	int button_count;
};

struct canvas *canvas_new(bool ascii)
{
	struct canvas *canvas = memory_new(sizeof(*canvas));

	canvas->ascii = ascii;
	canvas->grid = grid_new();
	return canvas;
}

void canvas_free(struct canvas *canvas)
{
	grid_free(canvas->grid);
	free(canvas);
}

bool canvas_is_ascii(const struct canvas *canvas)
{
	return canvas->ascii;
}

void canvas_begin(struct canvas *canvas)
{
	canvas->bounds = grid_begin(canvas->grid);
	canvas->cursor.width = 0;
	canvas->button_count = 0;
}

void canvas_show(struct canvas *canvas)
{
	grid_show(canvas->grid, canvas->cursor);
}

struct rect canvas_bounds(const struct canvas *canvas)
{
	return canvas->bounds;
}

struct rect rect_inside(struct rect rect, int rows, int columns)
{
	return (struct rect){rect.y + rows, rect.x + columns, larger_of(rect.height - 2 * rows, 0),
			     larger_of(rect.width - 2 * columns, 0)};
}

bool rect_has(struct rect rect, int y, int x)
{
	return y >= rect.y && y < rect.y + rect.height && x >= rect.x && x < rect.x + rect.width;
}

struct rect rect_row(struct rect rect, int row)
{
	return (struct rect){rect.y + row, rect.x, 1, rect.width};
}

struct rect canvas_centre(const struct canvas *canvas, int height, int width)
{
	int rows = canvas->bounds.height - 2;

	height = smaller_of(height, rows);
	width = smaller_of(width, canvas->bounds.width);
	return (struct rect){1 + (rows - height) / 2, (canvas->bounds.width - width) / 2, height,
			     width};
}

/* Most text is plain ASCII, which needs no cleaning. Returns -1 for any other. */
static int put_plain(struct canvas *canvas, struct rect at, int style, const char *text)
{
	int length = 0;

	for (; text[length]; length++)
		if (text[length] < ' ' || text[length] > '~')
			return -1;
	at.width = clamped(length, 0, at.width);
	grid_put_plain(canvas->grid, at, style, text);
	return at.width;
}

static int put_any(struct canvas *canvas, struct rect at, int style, const char *text)
{
	struct buffer clean = {0};
	struct buffer ascii = {0};
	int used = 0;

	text_add_clean(&clean, text);
	if (canvas->ascii)
		glyphs_add_only_ascii(&ascii, buffer_text(&clean));
	for (const char *next = buffer_text(canvas->ascii ? &ascii : &clean); *next;) {
		int width;
		size_t length = text_next(next, &width);

		if (used + width > at.width)
			break;
		if (width > 0)
			grid_put_character(canvas->grid, (struct rect){at.y, at.x + used, 1, width},
					   style, next, length);
		used += width;
		next += length;
	}
	buffer_free(&clean);
	buffer_free(&ascii);
	return used;
}

int canvas_text(struct canvas *canvas, struct rect at, int style, const char *text)
{
	at.width = smaller_of(at.width, canvas->bounds.width - at.x);
	int used = put_plain(canvas, at, style, text);

	return used >= 0 ? used : put_any(canvas, at, style, text);
}

int canvas_row(struct canvas *canvas, struct rect at, const struct row *row, bool selected)
{
	int used = 0;

	for (int i = 0; i < row->count; i++) {
		struct rect rest = {at.y, at.x + used, 1, at.width - used};
		int style = selected ? STYLE_SELECTED : (int)row->spans[i].tone;

		used += canvas_text(canvas, rest, style, row->spans[i].text);
	}
	return used;
}

void canvas_fill(struct canvas *canvas, struct rect rect, int style)
{
	grid_fill(canvas->grid, rect, style);
}

void canvas_cursor(struct canvas *canvas, int y, int x)
{
	canvas->cursor = (struct rect){y, x, 1, 1};
}

void canvas_more(struct canvas *canvas, struct rect at, int count, int top)
{
	struct rect edge = {at.y, at.x + at.width, at.height, 1};

	/* The frame is next to the lines, or a space away. */
	if (rect_has(canvas->bounds, edge.y, edge.x + 1) &&
	    !grid_has_line(canvas->grid, edge.y, edge.x))
		edge.x++;
	if (at.height > 0 && top > 0)
		canvas_text(canvas, edge, TONE_KEY, "▲");
	if (at.height > 0 && top + at.height < count)
		canvas_text(canvas, rect_row(edge, at.height - 1), TONE_KEY, "▼");
}

void canvas_lines(struct canvas *canvas, struct rect at, const struct view *lines, int top)
{
	for (int row = 0; row < at.height && top + row < lines->count; row++)
		canvas_row(canvas, rect_row(at, row), &lines->rows[top + row], false);
	canvas_more(canvas, at, lines->count, top);
}

int canvas_view(struct canvas *canvas, struct rect at, const struct view *view,
		enum overflow overflow)
{
	struct view lines = {0};

	view_layout(view, at.width, overflow, &lines);
	canvas_lines(canvas, at, &lines, 0);
	int count = lines.count;

	view_free(&lines);
	return count;
}

void canvas_frame(struct canvas *canvas, struct rect rect, int style)
{
	const struct rect sides[] = {rect_row(rect, 0),
				     rect_row(rect, rect.height - 1),
				     {rect.y, rect.x, rect.height, 1},
				     {rect.y, rect.x + rect.width - 1, rect.height, 1}};

	if (rect.height < 2 || rect.width < 2)
		return;
	for (int i = 0; i < COUNT_OF(sides); i++)
		grid_line(canvas->grid, sides[i], style, canvas->ascii);
}

void canvas_caption(struct canvas *canvas, struct rect frame, int style, const char *text)
{
	if (*text)
		canvas_text(canvas, rect_inside(frame, 0, 2), style,
			    phrase_format(" %s ", text).text);
}

struct rect canvas_dialog(struct canvas *canvas, struct rect rect, const char *title)
{
	struct rect below_title = {1, 0, canvas->bounds.height - 1, canvas->bounds.width};

	canvas->cursor.width = 0;
	grid_fade(canvas->grid, below_title);
	canvas_fill(canvas, rect, TONE_PLAIN);
	canvas_frame(canvas, rect, STYLE_FOCUS);
	canvas_caption(canvas, rect, TONE_HEADING, title);
	return rect_inside(rect, 1, 2);
}

void canvas_clear_buttons(struct canvas *canvas)
{
	canvas->button_count = 0;
}

void canvas_add_button(struct canvas *canvas, struct rect at, int key)
{
	if (canvas->button_count == MOST_HINTS)
		return;
	canvas->buttons[canvas->button_count].at = at;
	canvas->buttons[canvas->button_count++].key = key;
}

int canvas_key_at(const struct canvas *canvas, int y, int x)
{
	for (int i = 0; i < canvas->button_count; i++)
		if (rect_has(canvas->buttons[i].at, y, x))
			return canvas->buttons[i].key;
	return 0;
}
