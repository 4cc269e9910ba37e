/* For the wide-character functions of curses. */
#define NCURSES_WIDECHAR 1

#include "grid.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "adjutant/memory.h"
#include "palette.h"

enum { EDGE_UP = 1, EDGE_DOWN = 2, EDGE_LEFT = 4, EDGE_RIGHT = 8 };

enum shape { NARROW, LEFT_HALF, RIGHT_HALF };

/* A zeroed cell is blank. */
struct cell {
	int character; /* or, if it has marks, the index of its cluster */
	bool has_marks;
	unsigned char shape;
	unsigned char style;
	unsigned char edges; /* the ways that lines leave it */
};

struct cluster {
	wchar_t characters[CCHARW_MAX + 1];
};

struct grid {
	attr_t attributes[STYLE_COUNT];
	struct rect bounds;
	struct cell *cells;
	struct cell *shown;	  /* what curses has */
	struct cluster *clusters; /* of this frame alone */
	int cluster_count;
	int cluster_capacity;
};

struct grid *grid_new(void)
{
	struct grid *grid = memory_new(sizeof(*grid));

	palette_make(grid->attributes);
	return grid;
}

void grid_free(struct grid *grid)
{
	free(grid->cells);
	free(grid->shown);
	free(grid->clusters);
	free(grid);
}

static size_t bytes_of_rows(const struct grid *grid, int rows)
{
	return (size_t)rows * (size_t)grid->bounds.width * sizeof(struct cell);
}

static void start_afresh(struct grid *grid)
{
	erase();
	free(grid->cells);
	free(grid->shown);
	grid->bounds = (struct rect){0, 0, LINES, COLS};
	grid->cells = memory_new(bytes_of_rows(grid, LINES));
	grid->shown = memory_new(bytes_of_rows(grid, LINES));
}

struct rect grid_begin(struct grid *grid)
{
	if (grid->bounds.height != LINES || grid->bounds.width != COLS || is_cleared(curscr))
		start_afresh(grid);
	else
		memset(grid->cells, 0, bytes_of_rows(grid, LINES));
	grid->cluster_count = 0;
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

static void set_cell(struct cell *cell, int character, int style)
{
	*cell = (struct cell){character, .style = (unsigned char)style, .edges = cell->edges};
}

/* Half of a wide character cannot be shown, so covering one half blanks the other. */
static void cover(struct cell *cell, int character, int style)
{
	if (cell->shape != NARROW)
		set_cell(cell->shape == LEFT_HALF ? cell + 1 : cell - 1, ' ', cell->style);
	set_cell(cell, character, style);
}

void grid_put_plain(struct grid *grid, struct rect at, int style, const char *text)
{
	struct rect seen = within_bounds(grid, rect_row(at, 0));

	for (int x = seen.x; seen.height > 0 && x < seen.x + seen.width; x++)
		cover(cell_at(grid, at.y, x), text[x - at.x], style);
}

/* With as many of its marks as curses holds. False if libc gives it another width. */
static bool decode(const char *text, size_t length, int width, struct cluster *cluster)
{
	for (int count = 0; length > 0 && count < CCHARW_MAX; count++) {
		int used = mbtowc(&cluster->characters[count], text, length);

		if (used <= 0)
			return false;
		text += used;
		length -= (size_t)used;
	}
	return wcwidth(*cluster->characters) == width;
}

static void add_marks(struct grid *grid, struct cell *cell, const struct cluster *cluster)
{
	grid->clusters = memory_grow(grid->clusters, &grid->cluster_capacity, grid->cluster_count,
				     sizeof(*grid->clusters));
	cell->has_marks = true;
	cell->character = grid->cluster_count;
	grid->clusters[grid->cluster_count++] = *cluster;
}

void grid_put_character(struct grid *grid, struct rect at, int style, const char *text,
			size_t length)
{
	struct cluster cluster = {0};

	if (length == 1) {
		grid_put_plain(grid, at, style, text);
		return;
	}
	if (!rect_has(grid->bounds, at.y, at.x) || at.x + at.width > grid->bounds.width)
		return;
	/* The columns matter more than the character. */
	if (!decode(text, length, at.width, &cluster)) {
		grid_put_plain(grid, at, style, "??");
		return;
	}
	struct cell *cell = cell_at(grid, at.y, at.x);

	cover(cell, *cluster.characters, style);
	if (cluster.characters[1])
		add_marks(grid, cell, &cluster);
	if (at.width > 1) {
		cover(cell + 1, ' ', style);
		cell[0].shape = LEFT_HALF;
		cell[1].shape = RIGHT_HALF;
	}
}

void grid_fill(struct grid *grid, struct rect rect, int style)
{
	rect = within_bounds(grid, rect);
	for (int y = rect.y; y < rect.y + rect.height; y++) {
		for (int x = rect.x; x < rect.x + rect.width; x++) {
			cover(cell_at(grid, y, x), ' ', style);
			cell_at(grid, y, x)->edges = 0;
		}
	}
}

void grid_restyle(struct grid *grid, struct rect rect, int style)
{
	rect = within_bounds(grid, rect);
	for (int y = rect.y; y < rect.y + rect.height; y++)
		for (int x = rect.x; x < rect.x + rect.width; x++)
			cell_at(grid, y, x)->style = (unsigned char)style;
}

/* The ways that a line leaves one of its cells. */
static int edges_along(struct rect line, int y, int x)
{
	return (y > line.y ? EDGE_UP : 0) | (y < line.y + line.height - 1 ? EDGE_DOWN : 0) |
	       (x > line.x ? EDGE_LEFT : 0) | (x < line.x + line.width - 1 ? EDGE_RIGHT : 0);
}

void grid_line(struct grid *grid, struct rect along, int style, bool ascii)
{
	const wchar_t *joints = ascii ? L" |||-+++-+++-+++" : L" │││─┘┐┤─└┌├─┴┬┼";
	struct rect seen = within_bounds(grid, along);

	for (int y = seen.y; y < seen.y + seen.height; y++) {
		for (int x = seen.x; x < seen.x + seen.width; x++) {
			struct cell *cell = cell_at(grid, y, x);

			cell->edges = (unsigned char)(cell->edges | edges_along(along, y, x));
			cover(cell, joints[cell->edges], style);
		}
	}
}

bool grid_has_line(const struct grid *grid, int y, int x)
{
	return rect_has(grid->bounds, y, x) && cell_at(grid, y, x)->edges;
}

static void send_cell(const struct grid *grid, int y, int x)
{
	const struct cell *cell = cell_at(grid, y, x);
	attr_t attributes = grid->attributes[cell->style];
	struct cluster cluster = {{cell->character}};
	cchar_t made;

	if (cell->shape == RIGHT_HALF)
		return;
	if (cell->has_marks)
		cluster = grid->clusters[cell->character];
	if (!cell->has_marks && cell->character <= '~') {
		chtype plain[] = {(chtype)larger_of(cell->character, ' ') | attributes, 0};

		mvaddchnstr(y, x, plain, 1);
	} else if (setcchar(&made, cluster.characters, attributes & ~A_COLOR,
			    (short)PAIR_NUMBER(attributes), NULL) == OK) {
		mvadd_wchnstr(y, x, &made, 1);
	}
}

/*
 * Covering half of a wide character upsets the cells beside it in curses, and a cluster's index
 * means nothing in another frame. A row that had either is sent whole.
 */
static bool can_be_patched(const struct cell *row, int width)
{
	for (int x = 0; x < width; x++)
		if (row[x].has_marks || row[x].shape != NARROW)
			return false;
	return true;
}

static void send_row(struct grid *grid, int y)
{
	const struct cell *row = cell_at(grid, y, 0);
	struct cell *shown = grid->shown + (row - grid->cells);
	size_t bytes = bytes_of_rows(grid, 1);

	if (grid->cluster_count == 0 && memcmp(row, shown, bytes) == 0)
		return;
	if (!can_be_patched(shown, grid->bounds.width)) {
		move(y, 0);
		clrtoeol();
		memset(shown, 0, bytes);
	}
	for (int x = 0; x < grid->bounds.width; x++)
		if (memcmp(&row[x], &shown[x], sizeof(*row)) != 0)
			send_cell(grid, y, x);
	memcpy(shown, row, bytes);
}

void grid_show(struct grid *grid, struct rect cursor)
{
	bool has_cursor = cursor.width > 0;

	for (int y = 0; y < grid->bounds.height; y++)
		send_row(grid, y);
	leaveok(stdscr, !has_cursor);
	if (has_cursor)
		move(cursor.y, cursor.x);
	curs_set(has_cursor);
	refresh();
}
