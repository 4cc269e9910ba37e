#include "banner.h"

#include "adjutant/memory.h"
#include "large_type.h"

static void add_label(const struct row *gauge, struct view *lines)
{
	const struct span *figure = row_span(gauge, ROLE_FIGURE);

	view_add(lines, TONE_STRONG, "%s", row_span(gauge, ROLE_LABEL)->text);
	view_selects(lines, figure->piece, figure->field);
}

/* The numbers after the gauge, as many to a row as fit. */
static struct view list_others(const struct view *numbers, int width)
{
	struct view others = {0};

	for (const struct row *row = numbers->rows + 1; row < numbers->rows + numbers->count;
	     row++) {
		if (others.count > 0 &&
		    row_width(&others.rows[others.count - 1]) + 3 + row_width(row) <= width)
			view_add(&others, TONE_PLAIN, "   ");
		else
			view_row(&others);
		view_append_spans(&others, row);
	}
	return others;
}

static int widest_row(const struct view *numbers)
{
	int widest = 0;

	for (int i = 0; i < numbers->count; i++)
		widest = larger_of(widest, row_width(&numbers->rows[i]));
	return widest;
}

void banner_show(const struct game *game, int side, int scale, struct view *lines)
{
	struct meter meter = side_meter(game, side);
	/* The bars of both sides start at the same place, so that they can be compared. */
	int indent = large_width(phrase_format("%d", larger_of(meter.most, 9)).text, scale) +
		     larger_of(scale, 2);
	int width = larger_of(lines->width - indent - 1, 1);
	int height = large_height(scale);
	struct view numbers = side_fit(game, side, width, widest_row);
	struct view others = list_others(&numbers, width);
	const struct span *figure = row_span(numbers.rows, ROLE_FIGURE);
	int first_other = larger_of(height - others.count, 2);
	/* In a tall banner, a blank row sets the bar off from the numbers below. */
	int bar_end = first_other - (first_other > 4);

	for (int row = 0; row < height; row++) {
		view_row(lines);
		large_add(lines, figure->tone, figure->text, scale, row);
		view_add(lines, TONE_PLAIN, "%*s",
			 larger_of(indent - row_width(&lines->rows[lines->count - 1]), 1), "");
		if (row == 0)
			add_label(numbers.rows, lines);
		else if (row < bar_end)
			view_meter(lines, meter, width);
		else if (row >= first_other && row - first_other < others.count)
			view_append_spans(lines, &others.rows[row - first_other]);
	}
	view_free(&numbers);
	view_free(&others);
}
