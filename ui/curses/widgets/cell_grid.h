/*
 * A scrolling table with a cursor on one cell, and whatever has been typed into that cell. Its
 * owner keeps the values, and decides when the typed text is complete and whether to accept it.
 */
#pragma once

#include "adjutant/columns.h"
#include "canvas.h"
#include "editor.h"
#include "list.h"

struct cell_grid {
	struct column_layout columns; /* the owner fits these before each drawing */
	/* The cursor visits `column_count` columns, beginning with this one of the layout's. */
	int first_column;
	int column_count;
	int column;	  /* the cursor's, counting only those */
	struct list rows; /* its cursor is the cursor's row */
	struct editor editor;
	bool is_typing; /* until it is, the editor has the cell's own text, which typing replaces */
};

void grid_free(struct cell_grid *grid);

/* Moves the cursor one cell on or back in reading order. It may leave the first or last row. */
void grid_step(struct cell_grid *grid, int by);

/* Forgets what has been typed, and starts afresh on a cell that has this text. */
void grid_reset_cell(struct cell_grid *grid, const char *text);

/* Gives a key or a paste to the cell under the cursor. */
void grid_type(struct cell_grid *grid, const struct event *event);

/* What has been typed into the cell, or "". */
const char *grid_typed(const struct cell_grid *grid);

/* Draws a line for each row, scrolled so that the cursor's row is in sight. */
void grid_draw(struct cell_grid *grid, struct canvas *canvas, struct rect at,
	       const struct view *lines);

/* The rest go by where the grid was last drawn. */

struct rect grid_cell(const struct cell_grid *grid, int row, int column);

/* The row that was clicked, which may be past the last; or -1 for a click outside the grid. */
int grid_row_at(const struct cell_grid *grid, const struct event *event);

/* The gap to a column's left counts as part of it. Beyond the columns are -1 and `column_count`. */
int grid_column_at(const struct cell_grid *grid, int x);

/* Draws the cursor over a cell of words, with the editor in it. */
void grid_draw_text_cursor(const struct cell_grid *grid, struct canvas *canvas, struct rect cell);

/* Draws the cursor as this text, at the right of a cell that holds a number. */
void grid_draw_number_cursor(struct canvas *canvas, struct rect cell, const char *text);

/* Draws each heading, wrapped within its column. Returns how many lines they take. */
int columns_draw_headings(const struct column_layout *columns, struct canvas *canvas,
			  struct rect at);
