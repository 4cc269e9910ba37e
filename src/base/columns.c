#include "adjutant/columns.h"

#include <assert.h>

#include "adjutant/memory.h"
#include "adjutant/text.h"

struct screen_column *columns_add(struct column_layout *columns, struct screen_column column)
{
	assert(columns->count < MOST_COLUMNS);
	columns->items[columns->count] = column;
	return &columns->items[columns->count++];
}

static void set_width(struct screen_column *column, int width)
{
	column->width = clamped(width, 0, column->most ? column->most : width);
}

void column_widen(struct screen_column *column, const char *text)
{
	set_width(column, larger_of(column->width, text_width(text)));
}

int columns_width(const struct column_layout *columns)
{
	int width = 0;

	for (int i = 0; i < columns->count; i++)
		width += columns->items[i].gap + columns->items[i].width;
	return width;
}

void columns_fit(struct column_layout *columns, int width)
{
	struct screen_column *end = columns->items + columns->count;
	int spare = width - columns_width(columns);
	int sharers = 0;
	int x = 0;

	for (const struct screen_column *column = columns->items; column < end; column++)
		sharers += column->sizing == COLUMN_TAKES_REST;
	for (struct screen_column *column = columns->items; column < end; column++) {
		int before = column->width;

		if (column->sizing == COLUMN_GIVES_WAY && spare < 0)
			set_width(column, before + spare);
		else if (column->sizing == COLUMN_TAKES_REST && spare > 0)
			set_width(column, before + spare / larger_of(sharers--, 1));
		spare -= column->width - before;
		column->x = x + column->gap;
		x = column->x + column->width;
	}
}

int column_start(const struct screen_column *column, int width)
{
	return column->x + (column->aligns_right ? column->width - width : 0);
}

void column_begin(const struct screen_column *column, struct view *lines, int width)
{
	int padding = column_start(column, width) - row_width(&lines->rows[lines->count - 1]);

	if (padding > 0)
		view_add(lines, TONE_PLAIN, "%*s", padding, "");
}

void add_clipped(struct view *lines, enum tone tone, const char *text, int width)
{
	if (text_width(text) <= width)
		view_add(lines, tone, "%s", text);
	else if (width > 0)
		view_add(lines, tone, "%.*s…", (int)text_fit(text, width - 1), text);
}

void column_put(const struct screen_column *column, struct view *lines, enum tone tone,
		const char *text)
{
	int width = text_width(text);

	column_begin(column, lines, width);
	add_clipped(lines, tone, text, column->aligns_right ? width : column->width);
}
