/* Fitting views to a width: columns, clipping and wrapping. */
#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/text.h"
#include "adjutant/view.h"

enum { NARROWEST_SHRUNK = 13, SHORTEST_NAME = 4 };

struct columns {
	int width[VIEW_MAX_CELLS];
	int gap;
};

/* The line being written. */
struct pen {
	struct view *lines;
	int at;
	int indent;
	int width;
};

static int cell_width(const struct row *row, int cell)
{
	int width = 0;

	for (int i = 0; i < row->count; i++)
		if (row->spans[i].cell == cell)
			width += text_width(row->spans[i].text);
	return width;
}

static int column_start(const struct columns *columns, int cell)
{
	int start = 0;

	for (int i = 0; i < cell; i++)
		start += columns->width[i] + columns->gap;
	return start;
}

static int widest_row(const struct view *view, const struct columns *columns)
{
	int widest = 0;

	for (int i = 0; i < view->count; i++) {
		const struct row *row = &view->rows[i];
		int last = row->last_cell;

		if (last > 0)
			widest = larger_of(widest,
					   column_start(columns, last) + cell_width(row, last));
	}
	return widest;
}

static struct columns measure(const struct view *view, int width, enum overflow overflow)
{
	struct columns columns = {.gap = 2};

	for (int i = 0; i < view->count; i++)
		for (int cell = 0; cell < view->rows[i].last_cell; cell++)
			columns.width[cell] =
				larger_of(columns.width[cell], cell_width(&view->rows[i], cell));
	if (overflow == OVERFLOW_CLIP && widest_row(view, &columns) > width)
		columns.gap = 1;
	/* The first column gives way, but a wrapped last column can make do with half the width. */
	int excess = widest_row(view, &columns) - width;
	int least = overflow == OVERFLOW_CLIP ? larger_of(NARROWEST_SHRUNK, width / 3) : width / 2;

	if (overflow == OVERFLOW_CLIP_LAST)
		least = 3 * width / 4;
	if (excess > 0 && columns.width[0] > least)
		columns.width[0] = larger_of(least, columns.width[0] - excess);
	return columns;
}

static void put(struct pen *pen, const struct span *span, const char *text, size_t length)
{
	view_add_bytes(pen->lines, span->tone, text, length);
	view_selects(pen->lines, span->piece, span->field);
	view_role(pen->lines, span->role);
	const struct row *line = &pen->lines->rows[pen->lines->count - 1];

	pen->at += text_width(line->spans[line->count - 1].text);
}

static void pad_to(struct pen *pen, int column)
{
	column = smaller_of(column, pen->width);
	if (column <= pen->at)
		return;
	view_add(pen->lines, TONE_PLAIN, "%*s", column - pen->at, "");
	pen->at = column;
}

/* Fits a cell by shortening only its widest span, so that tags stay whole. False if that is not
 * enough. */
static bool shorten_cell(struct pen *pen, const struct row *row, int cell, int excess)
{
	const struct span *widest = NULL;

	FOR_EACH (span, row->spans, row->count)
		if (span->cell == cell &&
		    (!widest || text_width(span->text) > text_width(widest->text)))
			widest = span;
	if (!widest || text_width(widest->text) - excess < SHORTEST_NAME)
		return false;
	FOR_EACH (span, row->spans, row->count) {
		struct phrase text = phrase_shortened(
			span->text, text_width(span->text) - (span == widest ? excess : 0));

		if (span->cell == cell)
			put(pen, span, text.text, strlen(text.text));
	}
	return true;
}

static void clip_cell(struct pen *pen, const struct row *row, int cell, int end)
{
	end = smaller_of(end, pen->width);
	int excess = pen->at + cell_width(row, cell) - end;
	bool cut = excess > 0;

	if (cut && cell < row->last_cell && shorten_cell(pen, row, cell, excess))
		return;

	for (int i = 0; i < row->count && pen->at < end; i++) {
		const struct span *span = &row->spans[i];

		if (span->cell != cell)
			continue;
		size_t length = text_fit(span->text, end - pen->at - cut);

		put(pen, span, span->text, length);
		if (span->text[length]) {
			put(pen, span, "…", strlen("…"));
			return;
		}
	}
}

/* The bytes of whole words that fit, or 0 if not even the first does. */
static size_t words_that_fit(const char *text, int room)
{
	size_t length = text_fit(text, room);

	if (!text[length])
		return length;
	while (length > 0 && text[length] != ' ')
		length--;
	return length;
}

static void wrap_span(struct pen *pen, const struct span *span)
{
	const char *text = span->text;

	while (*text) {
		size_t length = words_that_fit(text, pen->width - pen->at);
		int ignored;

		if (length == 0 && pen->at <= pen->indent)
			length = text_fit(text, pen->width - pen->at);
		if (length == 0 && pen->at <= pen->indent)
			length = text_next(text, &ignored);
		put(pen, span, text, length);
		text += length;
		if (!*text)
			return;
		text += strspn(text, " ");
		view_row(pen->lines);
		pen->at = 0;
		pad_to(pen, pen->indent);
	}
}

static void wrap_cell(struct pen *pen, const struct row *row, int cell)
{
	pen->indent = pen->at <= 2 * pen->width / 3 ? pen->at : 0;
	for (int i = 0; i < row->count; i++)
		if (row->spans[i].cell == cell)
			wrap_span(pen, &row->spans[i]);
}

void view_layout(const struct view *view, int width, enum overflow overflow, struct view *lines)
{
	if (lines->flows) {
		view_append(lines, view);
		return;
	}
	struct columns columns = measure(view, width, overflow);

	for (int i = 0; i < view->count; i++) {
		const struct row *row = &view->rows[i];
		struct pen pen = {.lines = lines, .width = larger_of(width, 1)};

		view_row(lines)->is_current = row->is_current;
		for (int cell = 0; cell < row->last_cell; cell++) {
			clip_cell(&pen, row, cell, pen.at + columns.width[cell]);
			pad_to(&pen, column_start(&columns, cell + 1));
		}
		if (overflow == OVERFLOW_WRAP)
			wrap_cell(&pen, row, row->last_cell);
		else
			clip_cell(&pen, row, row->last_cell, pen.width);
	}
}

int view_wrap(struct view *view, int width)
{
	struct view lines = {0};

	view_layout(view, width, OVERFLOW_WRAP, &lines);
	view_free(view);
	*view = lines;
	return lines.count;
}

void view_text(const struct view *view, int width, struct buffer *text)
{
	struct view lines = {0};

	view_layout(view, width, OVERFLOW_WRAP, &lines);
	for (int i = 0; i < lines.count; i++) {
		size_t start = text->length;

		row_text(&lines.rows[i], -1, text);
		while (text->length > start && text->bytes[text->length - 1] == ' ')
			buffer_truncate(text, text->length - 1);
		buffer_add_char(text, '\n');
	}
	view_free(&lines);
}
