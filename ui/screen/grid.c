#include "grid.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "adjutant/memory.h"
#include "painter.h"

enum { EDGE_UP = 1, EDGE_DOWN = 2, EDGE_LEFT = 4, EDGE_RIGHT = 8, EDGE_WAYS = 16 };

enum {
	CELL_BYTES = 13, /* a character, as many of its marks as fit, and a terminator */
	SHORT_GAP = 4,	 /* of cells, which are sooner written again than jumped over */
};

enum shape { NARROW, LEFT_HALF, RIGHT_HALF };

/* A zeroed cell is blank. What its text leaves unused is zero, so cells compare as bytes. */
struct cell {
	char text[CELL_BYTES];
	unsigned char shape;
	unsigned char style;
	unsigned char edges; /* the ways that lines leave it */
};

struct grid {
	struct painter *painter;
	struct rect bounds;
	struct cell *cells;
	struct cell *shown;
};

struct grid *grid_new(void)
{
	struct grid *grid = memory_new(sizeof(*grid));

	grid->painter = painter_new();
	return grid;
}

void grid_free(struct grid *grid)
{
	painter_free(grid->painter);
	free(grid->cells);
	free(grid->shown);
	free(grid);
}

static size_t bytes_of_rows(const struct grid *grid, int rows)
{
	return (size_t)rows * (size_t)grid->bounds.width * sizeof(struct cell);
}

static void start_afresh(struct grid *grid)
{
	free(grid->cells);
	free(grid->shown);
	grid->bounds = painter_bounds(grid->painter);
	grid->cells = memory_new(bytes_of_rows(grid, grid->bounds.height));
	grid->shown = memory_new(bytes_of_rows(grid, grid->bounds.height));
}

struct rect grid_begin(struct grid *grid)
{
	if (painter_begin(grid->painter))
		start_afresh(grid);
	else
		memset(grid->cells, 0, bytes_of_rows(grid, grid->bounds.height));
	return grid->bounds;
}

static struct cell *cell_at(const struct grid *grid, int y, int x)
{
	return &grid->cells[y * grid->bounds.width + x];
}

static struct rect within_bounds(const struct grid *grid, struct rect rect)
{
	int y = larger_of(rect.y, 0);
	int x = larger_of(rect.x, 0);

	return (struct rect){y, x, smaller_of(rect.y + rect.height, grid->bounds.height) - y,
			     smaller_of(rect.x + rect.width, grid->bounds.width) - x};
}

static void empty(struct cell *cell, int style)
{
	*cell = (struct cell){.style = (unsigned char)style, .edges = cell->edges};
}

/* Returns the cell's text, empty. Half a wide character cannot be shown, so the rest goes too. */
static char *cover(struct cell *cell, int style)
{
	if (cell->shape != NARROW)
		empty(cell->shape == LEFT_HALF ? cell + 1 : cell - 1, cell->style);
	empty(cell, style);
	return cell->text;
}

void grid_put_plain(struct grid *grid, struct rect at, int style, const char *text)
{
	struct rect seen = within_bounds(grid, rect_row(at, 0));

	for (int x = seen.x; seen.height > 0 && x < seen.x + seen.width; x++) {
		char *kept = cover(cell_at(grid, at.y, x), style);

		if (text[x - at.x] != ' ')
			*kept = text[x - at.x];
	}
}

void grid_put_character(struct grid *grid, struct rect at, int style, const char *text,
			size_t length)
{
	if (length == 1) {
		grid_put_plain(grid, at, style, text);
		return;
	}
	if (!rect_has(grid->bounds, at.y, at.x) || at.x + at.width > grid->bounds.width)
		return;
	struct cell *cell = cell_at(grid, at.y, at.x);

	if (length < CELL_BYTES)
		memcpy(cover(cell, style), text, length);
	else
		text_copy(cover(cell, style), CELL_BYTES, text);
	if (at.width > 1) {
		cover(cell + 1, style);
		cell[0].shape = LEFT_HALF;
		cell[1].shape = RIGHT_HALF;
	}
}

void grid_fill(struct grid *grid, struct rect rect, int style)
{
	rect = within_bounds(grid, rect);
	for (int y = rect.y; y < rect.y + rect.height; y++) {
		for (int x = rect.x; x < rect.x + rect.width; x++) {
			cover(cell_at(grid, y, x), style);
			cell_at(grid, y, x)->edges = 0;
		}
	}
}

void grid_fade(struct grid *grid, struct rect rect)
{
	rect = within_bounds(grid, rect);
	for (int y = rect.y; y < rect.y + rect.height; y++) {
		for (int x = rect.x; x < rect.x + rect.width; x++) {
			struct cell *cell = cell_at(grid, y, x);

			/* A plain blank would look no different, and so need not be sent. */
			if (*cell->text || cell->style != TONE_PLAIN)
				cell->style = STYLE_FRAME;
		}
	}
}

/* The ways that a line leaves one of its cells. */
static int edges_along(struct rect line, int y, int x)
{
	return (y > line.y ? EDGE_UP : 0) | (y < line.y + line.height - 1 ? EDGE_DOWN : 0) |
	       (x > line.x ? EDGE_LEFT : 0) | (x < line.x + line.width - 1 ? EDGE_RIGHT : 0);
}

void grid_line(struct grid *grid, struct rect along, int style, bool ascii)
{
	static const char joints[2][EDGE_WAYS][4] = {
		{"", "│", "│", "│", "─", "┘", "┐", "┤", "─", "└", "┌", "├", "─", "┴", "┬", "┼"},
		{"", "|", "|", "|", "-", "+", "+", "+", "-", "+", "+", "+", "-", "+", "+", "+"},
	};
	struct rect seen = within_bounds(grid, along);

	for (int y = seen.y; y < seen.y + seen.height; y++) {
		for (int x = seen.x; x < seen.x + seen.width; x++) {
			struct cell *cell = cell_at(grid, y, x);

			cell->edges = (unsigned char)(cell->edges | edges_along(along, y, x));
			memcpy(cover(cell, style), joints[ascii][cell->edges], sizeof(**joints));
		}
	}
}

bool grid_has_line(const struct grid *grid, int y, int x)
{
	return rect_has(grid->bounds, y, x) && cell_at(grid, y, x)->edges;
}

/*
 * The terminal is likely to measure as libc does, which may know other characters than we do.
 * Returns how much of a cell's text libc agrees about: a character this wide, then marks of none.
 */
static size_t agreed_length(const char *text, int width)
{
	size_t whole = strlen(text);
	size_t length = 0;
	wchar_t character;

	if (whole == 1)
		return 1;
	while (length < whole) {
		int used = mbtowc(&character, text + length, whole - length);

		if (used <= 0 || wcwidth(character) != (length == 0 ? width : 0))
			break;
		length += (size_t)used;
	}
	return length;
}

static void send_cell(const struct grid *grid, int y, int x)
{
	const struct cell *cell = cell_at(grid, y, x);
	struct rect at = {y, x, 1, cell->shape == LEFT_HALF ? 2 : 1};
	const char *text = *cell->text ? cell->text : " ";
	size_t length = agreed_length(text, at.width);

	if (cell->shape == RIGHT_HALF)
		return;
	/* The columns matter more than the character. */
	if (length > 0)
		painter_put(grid->painter, at, cell->style, text, length);
	else
		painter_put(grid->painter, at, cell->style, "??", (size_t)at.width);
}

static void send_changes(const struct grid *grid, int y)
{
	const struct cell *row = cell_at(grid, y, 0);
	const struct cell *shown = grid->shown + (row - grid->cells);

	if (memcmp(row, shown, bytes_of_rows(grid, 1)) == 0)
		return;
	for (int x = 0; x < grid->bounds.width; x++) {
		if (memcmp(&row[x], &shown[x], sizeof(*row)) == 0)
			continue;
		for (int gap = painter_gap_to(grid->painter, y, x); gap > 0 && gap <= SHORT_GAP;
		     gap--)
			send_cell(grid, y, x - gap);
		send_cell(grid, y, x);
	}
}

void grid_show(struct grid *grid, struct rect cursor)
{
	struct cell *spare = grid->shown;

	for (int y = 0; y < grid->bounds.height; y++)
		send_changes(grid, y);
	painter_end(grid->painter, cursor);
	grid->shown = grid->cells;
	grid->cells = spare;
}
