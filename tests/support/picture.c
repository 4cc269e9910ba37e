#include "picture.h"

#include <string.h>

#include "adjutant/memory.h"
#include "terminal_test.h"

enum { CELL_WIDTH = 8, CELL_HEIGHT = 16, BASELINE = 12 };

/* Blocks and lines are drawn as shapes, since fonts leave gaps between them. Each is up to two
 * boxes within a cell. */
static const struct shape {
	const char *text;
	struct box {
		int x, y, width, height;
	} boxes[2];
	bool faint;
} shapes[] = {
	{"█", {{0, 0, 8, 16}}},
	{"░", {{0, 0, 8, 16}}, true},
	{"▀", {{0, 0, 8, 8}}},
	{"▄", {{0, 8, 8, 8}}},
	{"─", {{0, 8, 8, 1}}},
	{"│", {{4, 0, 1, 16}}},
	{"┌", {{4, 8, 4, 1}, {4, 8, 1, 8}}},
	{"┐", {{0, 8, 4, 1}, {4, 8, 1, 8}}},
	{"└", {{4, 8, 4, 1}, {4, 0, 1, 9}}},
	{"┘", {{0, 8, 4, 1}, {4, 0, 1, 9}}},
	{"├", {{4, 8, 4, 1}, {4, 0, 1, 16}}},
	{"┤", {{0, 8, 4, 1}, {4, 0, 1, 16}}},
	{"┬", {{0, 8, 8, 1}, {4, 8, 1, 8}}},
	{"┴", {{0, 8, 8, 1}, {4, 0, 1, 8}}},
	{"┼", {{0, 8, 8, 1}, {4, 0, 1, 16}}},
};

static const struct shape *shape_of(const struct screen_cell *cell)
{
	for (int i = 0; i < COUNT_OF(shapes); i++)
		if (strcmp(shapes[i].text, cell->text) == 0)
			return &shapes[i];
	return NULL;
}

static bool is_blank(const struct screen_cell *cell)
{
	return !*cell->text || *cell->text == ' ';
}

/* A run is one word, or cells of one shape that reaches right across them. */
static bool continues(const struct screen_cell *first, const struct screen_cell *next)
{
	const struct shape *shape = shape_of(first);

	if (shape && (shape->boxes[0].width < CELL_WIDTH || shape->boxes[1].width > 0))
		return false;
	return shape == shape_of(next) && is_blank(first) == is_blank(next) &&
	       first->colour == next->colour && first->ground == next->ground &&
	       first->bold == next->bold;
}

static void add_box(struct buffer *svg, struct box box, unsigned colour, bool faint)
{
	buffer_format(svg, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#%06x\"%s/>",
		      box.x, box.y, box.width, box.height, colour, faint ? " opacity=\".3\"" : "");
}

/* Returns the column after the run. */
static int add_run(struct buffer *svg, int row, int start, int width, unsigned background)
{
	struct screen_cell first = screen_cell_at(row, start);
	const struct shape *shape = shape_of(&first);
	struct buffer word = {0};
	int end = start;

	for (struct screen_cell cell = first;
	     end < width && (end == start || continues(&first, &cell));
	     cell = screen_cell_at(row, smaller_of(++end, width - 1)))
		buffer_add(&word, *cell.text == '&'   ? "&amp;"
				  : *cell.text == '<' ? "&lt;"
						      : cell.text);
	struct box run = {start * CELL_WIDTH, row * CELL_HEIGHT, (end - start) * CELL_WIDTH,
			  CELL_HEIGHT};

	if (first.ground != background)
		add_box(svg, run, first.ground, false);
	for (int i = 0; shape && i < 2 && shape->boxes[i].width > 0; i++)
		add_box(svg,
			(struct box){run.x + shape->boxes[i].x, run.y + shape->boxes[i].y,
				     run.width - CELL_WIDTH + shape->boxes[i].width,
				     shape->boxes[i].height},
			first.colour, shape->faint);
	if (!shape && !is_blank(&first))
		buffer_format(
			svg, "<text x=\"%d\" y=\"%d\" textLength=\"%d\" fill=\"#%06x\"%s>%s</text>",
			run.x, run.y + BASELINE, run.width, first.colour,
			first.bold ? " font-weight=\"bold\"" : "", buffer_text(&word));
	buffer_free(&word);
	return end;
}

void picture_as_svg(int width, int height, struct buffer *svg)
{
	screen_text();
	unsigned background = screen_cell_at(height - 1, width - 1).ground;

	buffer_format(svg,
		      "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" "
		      "font-size=\"13.3\" font-family=\"DejaVu Sans Mono, Menlo, Consolas, "
		      "monospace\" shape-rendering=\"crispEdges\">\n",
		      width * CELL_WIDTH, height * CELL_HEIGHT);
	add_box(svg, (struct box){0, 0, width * CELL_WIDTH, height * CELL_HEIGHT}, background,
		false);
	for (int row = 0; row < height; row++) {
		buffer_add_char(svg, '\n');
		for (int column = 0; column < width;)
			column = add_run(svg, row, column, width, background);
	}
	buffer_add(svg, "\n</svg>\n");
}
