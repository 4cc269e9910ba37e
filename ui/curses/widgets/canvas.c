/* For wcwidth. */
#ifndef _XOPEN_SOURCE
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */
#endif
/* For the wide-character functions of curses. */
#define NCURSES_WIDECHAR 1

#include "canvas.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "adjutant/memory.h"
#include "emoji.h"
#include "glyphs.h"
#include "palette.h"

enum { EDGE_UP = 1, EDGE_DOWN = 2, EDGE_LEFT = 4, EDGE_RIGHT = 8, EDGE_WAYS = 16 };
enum { LONGEST_RUN = 256 };

enum half { WHOLE, LEFT_HALF, RIGHT_HALF };

/* What must be remembered about a cell of the screen in order to draw over it. */
struct cell {
	unsigned char edges; /* the directions in which frame lines leave the cell */
	unsigned char half;  /* which half of a wide character the cell holds, if any */
};

struct canvas {
	bool ascii;
	attr_t attributes[STYLE_COUNT];
	cchar_t joints[EDGE_WAYS];
	attr_t pen; /* the attributes and colours of the style in use */
	struct rect bounds;
	struct cell *cells;
	bool has_wide;	    /* whether any wide character has been drawn since canvas_begin */
	struct rect cursor; /* its width is 0 if the cursor is hidden */
	struct {
		struct rect at;
		int key;
	} buttons[MOST_HINTS];
	int button_count;
};

/* Makes the frame character for each combination of edges, in the style in use. */
static void make_joints(struct canvas *canvas)
{
	const wchar_t *joints = canvas->ascii ? L" |||-+++-+++-+++" : L" │││─┘┐┤─└┌├─┴┬┼";

	for (int ways = 0; ways < EDGE_WAYS; ways++)
		setcchar(&canvas->joints[ways], (wchar_t[]){joints[ways], 0},
			 canvas->pen & ~A_COLOR, (short)PAIR_NUMBER(canvas->pen), NULL);
}

struct canvas *canvas_new(bool ascii)
{
	struct canvas *canvas = memory_new(sizeof(*canvas));

	canvas->ascii = ascii;
	palette_make(canvas->attributes);
	return canvas;
}

void canvas_free(struct canvas *canvas)
{
	free(canvas->cells);
	free(canvas);
}

bool canvas_is_ascii(const struct canvas *canvas)
{
	return canvas->ascii;
}

bool canvas_has_colour(const struct canvas *canvas)
{
	return (canvas->attributes[STYLE_BLACK_ON_WHITE] & A_COLOR) != 0;
}

void canvas_begin(struct canvas *canvas)
{
	size_t size = (size_t)LINES * (size_t)COLS * sizeof(*canvas->cells);

	erase();
	canvas->bounds = (struct rect){0, 0, LINES, COLS};
	canvas->cursor.width = 0;
	canvas->has_wide = false;
	canvas->button_count = 0;
	canvas->cells = memset(memory_resize(canvas->cells, size), 0, size);
}

void canvas_show(struct canvas *canvas)
{
	bool has_cursor = canvas->cursor.width > 0;

	if (canvas->has_wide) {
		leaveok(stdscr, TRUE);
		emoji_send_apart();
	}
	leaveok(stdscr, !has_cursor);
	if (has_cursor)
		move(canvas->cursor.y, canvas->cursor.x);
	curs_set(has_cursor);
	refresh();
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

static void use_style(struct canvas *canvas, int style)
{
	attr_t attributes = canvas->attributes[style & ~STYLE_SELECTED];

	if (style & STYLE_SELECTED)
		attributes = A_REVERSE | A_BOLD;
	canvas->pen = attributes;
	attr_set(attributes & ~A_COLOR, (short)PAIR_NUMBER(attributes), NULL);
}

static struct cell *cell_at(const struct canvas *canvas, int y, int x)
{
	return &canvas->cells[y * canvas->bounds.width + x];
}

/*
 * Blanks both halves of any wide character that is about to be drawn over. Otherwise curses would
 * keep the other half, and push the rest of the row out of line.
 */
static void vacate(struct canvas *canvas, struct rect at)
{
	for (int y = at.y; canvas->has_wide && y < at.y + at.height; y++) {
		for (int x = at.x; x < at.x + at.width; x++) {
			if (!rect_has(canvas->bounds, y, x) || cell_at(canvas, y, x)->half == WHOLE)
				continue;
			int left = cell_at(canvas, y, x)->half == RIGHT_HALF ? x - 1 : x;

			cell_at(canvas, y, left)->half = WHOLE;
			cell_at(canvas, y, left + 1)->half = WHOLE;
			mvaddch(y, left, ' ');
			mvaddch(y, left + 1, ' ');
		}
	}
}

/* Makes a cell of a character and its combining marks. Fails if libc disagrees about its width. */
static bool make_cell(const char *text, size_t length, int width, cchar_t *cell)
{
	wchar_t characters[CCHARW_MAX + 1] = {0};

	for (int count = 0; length > 0 && count < CCHARW_MAX; count++) {
		int used = mbtowc(&characters[count], text, length);

		if (used <= 0)
			return false;
		text += used;
		length -= (size_t)used;
	}
	return wcwidth(*characters) == width && setcchar(cell, characters, A_NORMAL, 0, NULL) == OK;
}

static void put_character(struct canvas *canvas, struct rect at, const char *text, size_t length)
{
	cchar_t cell;

	if (!rect_has(canvas->bounds, at.y, at.x))
		return;
	vacate(canvas, at);
	if (!make_cell(text, length, at.width, &cell)) {
		/* Question marks keep the rest of the row in its columns. */
		mvaddnstr(at.y, at.x, "??", at.width);
		return;
	}
	mvadd_wch(at.y, at.x, &cell);
	if (at.width == 2) {
		canvas->has_wide = true;
		cell_at(canvas, at.y, at.x)->half = LEFT_HALF;
		cell_at(canvas, at.y, at.x + 1)->half = RIGHT_HALF;
	}
}

/* Draws plain ASCII in one call and returns the columns used, or returns -1 for any other text. */
static int put_plain(struct canvas *canvas, struct rect at, const char *text)
{
	chtype run[LONGEST_RUN];
	int length = 0;

	for (; text[length]; length++) {
		if (length == LONGEST_RUN || text[length] < ' ' || text[length] > '~')
			return -1;
		run[length] = (chtype)text[length] | canvas->pen;
	}
	length = clamped(length, 0, at.width);
	if (length == 0 || !rect_has(canvas->bounds, at.y, at.x))
		return length;
	vacate(canvas, (struct rect){at.y, at.x, 1, length});
	mvaddchnstr(at.y, at.x, run, length);
	return length;
}

static int put_any(struct canvas *canvas, struct rect at, const char *text)
{
	struct buffer clean = {0};
	struct buffer ascii = {0};
	int used = 0;

	text_add_drawable(&clean, text);
	if (canvas->ascii)
		glyphs_add_only_ascii(&ascii, buffer_text(&clean));
	for (const char *next = buffer_text(canvas->ascii ? &ascii : &clean); *next;) {
		int width;
		size_t length = text_next(next, &width);

		if (used + width > at.width)
			break;
		if (width > 0)
			put_character(canvas, (struct rect){at.y, at.x + used, 1, width}, next,
				      length);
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
	use_style(canvas, style);
	int used = put_plain(canvas, at, text);

	return used >= 0 ? used : put_any(canvas, at, text);
}

int canvas_row(struct canvas *canvas, struct rect at, const struct row *row, int added_style)
{
	int used = 0;

	for (int i = 0; i < row->count; i++) {
		struct rect rest = {at.y, at.x + used, 1, at.width - used};

		used += canvas_text(canvas, rest, (int)row->spans[i].tone | added_style,
				    row->spans[i].text);
	}
	return used;
}

void canvas_fill(struct canvas *canvas, struct rect rect, int style)
{
	use_style(canvas, style);
	vacate(canvas, rect);
	for (int y = rect.y; y < rect.y + rect.height; y++) {
		mvhline(y, rect.x, ' ' | canvas->pen, rect.width);
		for (int x = rect.x; x < rect.x + rect.width; x++)
			if (rect_has(canvas->bounds, y, x))
				cell_at(canvas, y, x)->edges = 0;
	}
}

void canvas_cursor(struct canvas *canvas, int y, int x)
{
	canvas->cursor = (struct rect){y, x, 1, 1};
}

void canvas_more(struct canvas *canvas, struct rect at, int count, int top)
{
	struct rect edge = {at.y, at.x + at.width, at.height, 1};

	/* The arrows go on the frame, which is either next to the lines or one column further. */
	if (rect_has(canvas->bounds, edge.y, edge.x + 1) && !cell_at(canvas, edge.y, edge.x)->edges)
		edge.x++;
	if (at.height > 0 && top > 0)
		canvas_text(canvas, edge, TONE_KEY, "▲");
	if (at.height > 0 && top + at.height < count)
		canvas_text(canvas, rect_row(edge, at.height - 1), TONE_KEY, "▼");
}

void canvas_lines(struct canvas *canvas, struct rect at, const struct view *lines, int top)
{
	for (int row = 0; row < at.height && top + row < lines->count; row++)
		canvas_row(canvas, rect_row(at, row), &lines->rows[top + row], 0);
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

/* Draws one side of a frame. Each cell keeps the edges that it had, so frames that touch join. */
static void draw_side(struct canvas *canvas, struct rect side)
{
	int bottom = side.y + side.height - 1;
	int right = side.x + side.width - 1;

	vacate(canvas, side);
	for (int y = side.y; y <= bottom; y++) {
		cchar_t run[LONGEST_RUN];
		int length = 0;

		for (int x = side.x; x <= right; x++) {
			if (!rect_has(canvas->bounds, y, x))
				continue;
			struct cell *cell = cell_at(canvas, y, x);

			cell->edges |= (y > side.y ? EDGE_UP : 0) | (y < bottom ? EDGE_DOWN : 0) |
				       (x > side.x ? EDGE_LEFT : 0) | (x < right ? EDGE_RIGHT : 0);
			run[length++] = canvas->joints[cell->edges];
			if (length < LONGEST_RUN && x < right && x + 1 < canvas->bounds.width)
				continue;
			mvadd_wchnstr(y, x + 1 - length, run, length);
			length = 0;
		}
	}
}

void canvas_frame(struct canvas *canvas, struct rect rect, int style)
{
	if (rect.height < 2 || rect.width < 2)
		return;
	use_style(canvas, style);
	make_joints(canvas);
	draw_side(canvas, rect_row(rect, 0));
	draw_side(canvas, rect_row(rect, rect.height - 1));
	draw_side(canvas, (struct rect){rect.y, rect.x, rect.height, 1});
	draw_side(canvas, (struct rect){rect.y, rect.x + rect.width - 1, rect.height, 1});
}

void canvas_caption(struct canvas *canvas, struct rect frame, int style, const char *text)
{
	if (*text)
		canvas_text(canvas, rect_inside(frame, 0, 2), style,
			    phrase_format(" %s ", text).text);
}

struct rect canvas_dialog(struct canvas *canvas, struct rect rect, const char *title)
{
	attr_t faint = canvas->attributes[STYLE_FRAME];

	canvas->cursor.width = 0;
	/* Row 0 is the title bar, which does not fade. */
	for (int y = 1; y < canvas->bounds.height; y++)
		mvchgat(y, 0, -1, faint & ~A_COLOR, (short)PAIR_NUMBER(faint), NULL);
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
