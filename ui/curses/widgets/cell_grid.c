#include "cell_grid.h"

#include "adjutant/memory.h"
#include "style.h"

void grid_free(struct cell_grid *grid)
{
	editor_free(&grid->editor);
}

void grid_step(struct cell_grid *grid, int by)
{
	grid->column += by;
	if (grid->column < 0 || grid->column >= grid->column_count) {
		grid->column = by < 0 ? grid->column_count - 1 : 0;
		grid->rows.cursor += by;
	}
}

void grid_reset_cell(struct cell_grid *grid, const char *text)
{
	editor_set(&grid->editor, text);
	grid->is_typing = false;
}

void grid_type(struct cell_grid *grid, const struct event *event)
{
	if (!grid->is_typing && (*event->text || event->key == PRESS_DELETE))
		editor_set(&grid->editor, "");
	grid->is_typing |= editor_handle(&grid->editor, event);
}

const char *grid_typed(const struct cell_grid *grid)
{
	return grid->is_typing ? editor_text(&grid->editor) : "";
}

void grid_draw(struct cell_grid *grid, struct canvas *canvas, struct rect at,
	       const struct view *lines)
{
	struct list *rows = &grid->rows;

	rows->at = at;
	rows->top = scrolled_to(rows->top, rows->cursor, lines->count, at.height);
	canvas_lines(canvas, at, lines, rows->top);
}

struct rect grid_cell(const struct cell_grid *grid, int row, int column)
{
	const struct screen_column *fitted = &grid->columns.items[grid->first_column + column];
	const struct list *rows = &grid->rows;

	return (struct rect){rows->at.y + row - rows->top, rows->at.x + fitted->x, 1,
			     fitted->width};
}

int grid_row_at(const struct cell_grid *grid, const struct event *event)
{
	struct rect cells = grid->rows.at;

	cells.width = columns_width(&grid->columns);
	return rect_has(cells, event->y, event->x) ? grid->rows.top + event->y - cells.y : -1;
}

int grid_column_at(const struct cell_grid *grid, int x)
{
	const struct screen_column *columns = &grid->columns.items[grid->first_column];
	int column = 0;

	x -= grid->rows.at.x;
	if (x < columns->x - columns->gap)
		return -1;
	while (column < grid->column_count && x >= columns[column].x + columns[column].width)
		column++;
	return column;
}

void grid_draw_text_cursor(const struct cell_grid *grid, struct canvas *canvas, struct rect cell)
{
	canvas_fill(canvas, cell, STYLE_SELECTED);
	editor_draw(&grid->editor, canvas, cell);
	/* Text that typing would replace is shown as selected, from its beginning. */
	if (!grid->is_typing) {
		canvas_fill(canvas, cell, STYLE_SELECTED);
		canvas_text(canvas, cell, STYLE_SELECTED, editor_text(&grid->editor));
	}
}

void grid_draw_number_cursor(struct canvas *canvas, struct rect cell, const char *text)
{
	int width = text_width(text);

	canvas_fill(canvas, cell, TONE_PLAIN);
	canvas_text(canvas, (struct rect){cell.y, cell.x + cell.width - width, 1, width},
		    STYLE_SELECTED | TONE_STRONG, text);
}

int columns_draw_headings(const struct column_layout *columns, struct canvas *canvas,
			  struct rect at)
{
	int height = 0;

	FOR_EACH (column, columns->items, columns->count) {
		struct view heading = {0};

		if (!column->heading)
			continue;
		view_line(&heading, TONE_HEADING, "%s", column->heading);
		height = larger_of(height, view_wrap(&heading, column->width));
		for (int i = 0; i < heading.count; i++) {
			int width = row_width(&heading.rows[i]);
			int x = at.x + column_start(column, width);

			canvas_row(canvas, (struct rect){at.y + i, x, 1, width}, &heading.rows[i],
				   0);
		}
		view_free(&heading);
	}
	return height;
}
