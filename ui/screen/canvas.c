/* For the wide-character functions of curses. */
#define NCURSES_WIDECHAR 1

#include "canvas.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "adjutant/memory.h"
#include "glyphs.h"
#include "palette.h"
#include "terminal.h"

enum { EDGE_UP = 1, EDGE_DOWN = 2, EDGE_LEFT = 4, EDGE_RIGHT = 8, EDGE_WAYS = 16 };
enum { HINT_GAP = 2 };

enum half { WHOLE, LEFT_HALF, RIGHT_HALF };

struct cell {
	unsigned char edges; /* the ways that frames leave it */
	unsigned char half;  /* of a wide character */
};

struct canvas {
	bool ascii;
	attr_t attributes[STYLE_COUNT];
	cchar_t joints[EDGE_WAYS];
	attr_t pen; /* the style in use */
	struct rect bounds;
	struct cell *cells;
	struct rect cursor; /* of no width if there is none */
	struct {
		struct rect at;
		int key;
	} buttons[MOST_HINTS];
	int button_count;
};

static void make_joints(struct canvas *canvas)
{
	const wchar_t *joints = canvas->ascii ? L" |||-+++-+++-+++" : L" │││─┘┐┤─└┌├─┴┬┼";

	for (int ways = 0; ways < EDGE_WAYS; ways++)
		setcchar(&canvas->joints[ways], (wchar_t[]){joints[ways], 0}, A_NORMAL, 0, NULL);
}

struct canvas *canvas_new(bool ascii)
{
	struct canvas *canvas = memory_new(sizeof(*canvas));

	canvas->ascii = ascii;
	palette_make(canvas->attributes);
	make_joints(canvas);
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

void canvas_begin(struct canvas *canvas)
{
	erase();
	canvas->bounds = (struct rect){0, 0, LINES, COLS};
	canvas->cursor.width = 0;
	canvas->button_count = 0;
	free(canvas->cells);
	canvas->cells = memory_new((size_t)LINES * (size_t)COLS * sizeof(*canvas->cells));
}

void canvas_show(struct canvas *canvas)
{
	bool has_cursor = canvas->cursor.width > 0;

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

/* Curses would keep the other half of a wide character, and push the row out of line. */
static void vacate(struct canvas *canvas, int y, int x)
{
	enum half half = cell_at(canvas, y, x)->half;
	int left = half == RIGHT_HALF ? x - 1 : x;

	if (half == WHOLE)
		return;
	for (int i = left; i <= left + 1; i++) {
		cell_at(canvas, y, i)->half = WHOLE;
		mvaddch(y, i, ' ');
	}
}

/* A character with as many of its marks as a cell holds. False if libc gives it another width. */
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
	for (int x = at.x; x < at.x + at.width; x++)
		vacate(canvas, at.y, x);
	if (length == 1) {
		/* Far quicker than addch, which has control characters to look for. */
		mvaddchnstr(at.y, at.x, ((const chtype[]){(chtype)*text | canvas->pen, 0}), 1);
	} else if (!make_cell(text, length, at.width, &cell)) {
		/* The columns matter more than the character. */
		mvaddnstr(at.y, at.x, "??", at.width);
	} else if (at.width == 1) {
		mvadd_wch(at.y, at.x, &cell);
	} else {
		mvadd_wch(at.y, at.x, &cell);
		cell_at(canvas, at.y, at.x)->half = LEFT_HALF;
		cell_at(canvas, at.y, at.x + 1)->half = RIGHT_HALF;
	}
}

int canvas_text(struct canvas *canvas, struct rect at, int style, const char *text)
{
	int room = smaller_of(at.width, canvas->bounds.width - at.x);
	struct buffer clean = {0};
	struct buffer ascii = {0};
	int used = 0;

	text_add_clean(&clean, text);
	if (canvas->ascii)
		glyphs_add_only_ascii(&ascii, buffer_text(&clean));
	use_style(canvas, style);
	for (const char *next = buffer_text(canvas->ascii ? &ascii : &clean); *next;) {
		int width;
		size_t length = text_next(next, &width);

		if (used + width > room)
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
	for (int y = rect.y; y < rect.y + rect.height; y++) {
		for (int x = rect.x; x < rect.x + rect.width; x++) {
			if (!rect_has(canvas->bounds, y, x))
				continue;
			put_character(canvas, (struct rect){y, x, 1, 1}, " ", 1);
			cell_at(canvas, y, x)->edges = 0;
		}
	}
}

void canvas_cursor(struct canvas *canvas, int y, int x)
{
	canvas->cursor = (struct rect){y, x, 1, 1};
}

void canvas_more(struct canvas *canvas, struct rect at, int count, int top)
{
	struct rect edge = {at.y, at.x + at.width, at.height, 1};

	/* The frame is next to the lines, or a space away. */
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

static void add_edge(struct canvas *canvas, int y, int x, int ways)
{
	if (!rect_has(canvas->bounds, y, x))
		return;
	unsigned char *edges = &cell_at(canvas, y, x)->edges;

	*edges = (unsigned char)(*edges | ways);
	vacate(canvas, y, x);
	mvadd_wch(y, x, &canvas->joints[*edges]);
}

void canvas_frame(struct canvas *canvas, struct rect rect, int style)
{
	int bottom = rect.y + rect.height - 1;
	int right = rect.x + rect.width - 1;

	if (rect.height < 2 || rect.width < 2)
		return;
	use_style(canvas, style);
	for (int x = rect.x; x <= right; x++) {
		int ways = (x > rect.x ? EDGE_LEFT : 0) | (x < right ? EDGE_RIGHT : 0);

		add_edge(canvas, rect.y, x, ways);
		add_edge(canvas, bottom, x, ways);
	}
	for (int y = rect.y; y <= bottom; y++) {
		int ways = (y > rect.y ? EDGE_UP : 0) | (y < bottom ? EDGE_DOWN : 0);

		add_edge(canvas, y, rect.x, ways);
		add_edge(canvas, y, right, ways);
	}
}

void canvas_caption(struct canvas *canvas, struct rect frame, int style, const char *text)
{
	if (*text)
		canvas_text(canvas, rect_inside(frame, 0, 2), style,
			    phrase_format(" %s ", text).text);
}

/* All but the title bar. */
static void fade(const struct canvas *canvas)
{
	attr_t faint = canvas->attributes[STYLE_FRAME];

	for (int y = 1; y < canvas->bounds.height; y++)
		mvchgat(y, 0, -1, faint & ~A_COLOR, (short)PAIR_NUMBER(faint), NULL);
}

struct rect canvas_dialog(struct canvas *canvas, struct rect rect, const char *title)
{
	canvas->cursor.width = 0;
	fade(canvas);
	canvas_fill(canvas, rect, TONE_PLAIN);
	canvas_frame(canvas, rect, STYLE_FOCUS);
	canvas_caption(canvas, rect, TONE_HEADING, title);
	return rect_inside(rect, 1, 2);
}

struct phrase key_phrase(int key)
{
	switch (key) {
	case PRESS_ENTER:
		return phrase_format("Enter");
	case PRESS_ESCAPE:
		return phrase_format("Esc");
	case PRESS_TAB:
		return phrase_format("Tab");
	case PRESS_DELETE:
		return phrase_format("Del");
	case PRESS_PAGE_DOWN:
		return phrase_format("PgDn");
	case ' ':
		return phrase_format("Space");
	default:
		return key < ' ' ? phrase_format("Ctrl-%c", key + '@') : phrase_format("%c", key);
	}
}

struct hint *hints_add(struct hints *hints, int key, const char *label)
{
	hints->count = smaller_of(hints->count + 1, MOST_HINTS);
	struct hint *hint = &hints->items[hints->count - 1];

	*hint = (struct hint){.key = key};
	text_copy(hint->name, sizeof(hint->name), key_phrase(key).text);
	text_copy(hint->label, sizeof(hint->label), label);
	return hint;
}

void hints_add_named(struct hints *hints, const char *name, const char *label)
{
	struct hint *hint = hints_add(hints, 0, label);

	text_copy(hint->name, sizeof(hint->name), name);
}

static int hint_width(const struct hint *hint)
{
	return text_width(hint->name) + 1 + text_width(hint->label) + HINT_GAP;
}

static void draw_hint(struct canvas *canvas, const struct hint *hint, int x)
{
	struct rect at = {canvas->bounds.height - 1, x, 1, hint_width(hint) - HINT_GAP};

	canvas->buttons[canvas->button_count].at = at;
	canvas->buttons[canvas->button_count++].key = hint->key;
	at.x += canvas_text(canvas, at, TONE_KEY, hint->name) + 1;
	canvas_text(canvas, at, TONE_PLAIN, hint->label);
}

void canvas_key_bar(struct canvas *canvas, const struct hints *hints)
{
	int spare = canvas->bounds.width - 1 + HINT_GAP;
	int x = 1;

	canvas_fill(canvas, rect_row(canvas->bounds, canvas->bounds.height - 1), TONE_PLAIN);
	canvas->button_count = 0;
	for (int i = 0; i < hints->count; i++)
		spare -= hints->items[i].essential ? hint_width(&hints->items[i]) : 0;
	for (const struct hint *hint = hints->items; hint < hints->items + hints->count; hint++) {
		if (!hint->essential && hint_width(hint) > spare)
			continue;
		spare -= hint->essential ? 0 : hint_width(hint);
		draw_hint(canvas, hint, x);
		x += hint_width(hint);
	}
}

int canvas_key_at(const struct canvas *canvas, int y, int x)
{
	for (int i = 0; i < canvas->button_count; i++)
		if (rect_has(canvas->buttons[i].at, y, x))
			return canvas->buttons[i].key;
	return 0;
}
