/* Building views. */
#include "adjutant/view.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/text.h"
#include "format.h"
#include "pool.h"

enum { USUAL_SPANS = 4, USUAL_TEXT = 256 };

void view_row(struct view *view)
{
	view->rows = memory_grow(view->rows, &view->capacity, view->count, sizeof(*view->rows));
	view->rows[view->count++] = (struct row){0};
}

static struct row *last_row(struct view *view)
{
	if (view->count == 0)
		view_row(view);
	return &view->rows[view->count - 1];
}

void view_cell(struct view *view)
{
	struct row *row = last_row(view);

	row->last_cell = smaller_of(row->last_cell + 1, VIEW_MAX_CELLS - 1);
}

static void grow_row(struct view *view, struct row *row)
{
	const struct span *spans = row->spans;

	row->capacity = larger_of(USUAL_SPANS, 2 * row->count);
	row->spans = pool_take(&view->pool, (size_t)row->capacity * sizeof(*spans));
	if (spans)
		memcpy(row->spans, spans, (size_t)row->count * sizeof(*spans));
}

/* The text must be in the view's pool. */
static void add_span(struct view *view, enum tone tone, const char *text, int width)
{
	struct row *row = last_row(view);

	if (row->count == row->capacity)
		grow_row(view, row);
	row->spans[row->count++] = (struct span){text, width, tone, row->last_cell};
}

/* Room for a text, which is ended already. */
static char *new_text(struct view *view, size_t length)
{
	char *text = pool_take(&view->pool, length + 1);

	text[length] = '\0';
	return text;
}

static char *copy_text(struct view *view, const char *text, size_t length)
{
	return memcpy(new_text(view, length), text, length);
}

void view_add_bytes(struct view *view, enum tone tone, const char *text, size_t length)
{
	const char *copy = copy_text(view, text, length);

	add_span(view, tone, copy, text_width(copy));
}

void view_add_span(struct view *view, const struct span *span)
{
	add_span(view, span->tone, copy_text(view, span->text, strlen(span->text)), span->width);
	view_selects(view, span->piece, span->field);
}

void view_add_spaces(struct view *view, int count)
{
	add_span(view, TONE_PLAIN, memset(new_text(view, (size_t)count), ' ', (size_t)count),
		 count);
}

VPRINTF_LIKE(3)
static void add_formatted(struct view *view, enum tone tone, const char *format, va_list values)
{
	char usual[USUAL_TEXT];
	size_t length = format_into(usual, sizeof(usual), format, values);
	char *text = new_text(view, length);

	if (length < sizeof(usual))
		memcpy(text, usual, length);
	else
		format_into(text, length + 1, format, values);
	add_span(view, tone, text, text_width(text));
}

void view_add(struct view *view, enum tone tone, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	add_formatted(view, tone, format, values);
	va_end(values);
}

void view_line(struct view *view, enum tone tone, const char *format, ...)
{
	va_list values;

	view_row(view);
	va_start(values, format);
	add_formatted(view, tone, format, values);
	va_end(values);
}

void view_paragraphs(struct view *view, enum tone tone, const char *text)
{
	bool has_blank_lines = strstr(text, "\n\n") != NULL;

	for (text += strspn(text, "\n"); *text;) {
		size_t length = strcspn(text, "\n");
		size_t breaks = strspn(text + length, "\n");
		bool ends_sentence = strchr(".!?:\")", text[length - 1]) != NULL;

		view_line(view, tone, "%.*s", (int)length, text);
		text += length + breaks;
		if (*text && (has_blank_lines ? breaks > 1 : ends_sentence))
			view_row(view);
	}
}

void view_selects(struct view *view, int piece, const char *field)
{
	struct row *row = last_row(view);

	if (row->count == 0)
		return;
	row->spans[row->count - 1].piece = piece;
	row->spans[row->count - 1].field = field;
}

void view_bar(struct view *view, enum tone tone, double share, int width)
{
	static const char *const eighths[] = {" ", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
	int length = clamped((int)(share * width * 8 + 0.5), 0, width * 8);
	struct buffer bar = {0};

	buffer_repeat(&bar, "█", length / 8);
	if (length / 8 < width)
		buffer_add(&bar, eighths[length % 8]);
	buffer_repeat(&bar, " ", width - length / 8 - 1);
	view_add_bytes(view, tone, buffer_text(&bar), bar.length);
	buffer_free(&bar);
}

void view_append_spans(struct view *view, const struct row *row)
{
	int cell = 0;

	for (int i = 0; i < row->count; i++) {
		for (; cell < row->spans[i].cell; cell++)
			view_cell(view);
		view_add_span(view, &row->spans[i]);
	}
	for (; cell < row->last_cell; cell++)
		view_cell(view);
}

void view_append(struct view *view, const struct view *other)
{
	for (int i = 0; i < other->count; i++) {
		view_row(view);
		view_append_spans(view, &other->rows[i]);
	}
}

int row_width(const struct row *row)
{
	int width = 0;

	for (int i = 0; i < row->count; i++)
		width += row->spans[i].width;
	return width;
}

void row_text(const struct row *row, int cell, struct buffer *text)
{
	for (int i = 0; i < row->count; i++) {
		const struct span *span = &row->spans[i];

		if (cell < 0 && i > 0 && span->cell != span[-1].cell)
			buffer_add_char(text, ' ');
		if (cell < 0 || span->cell == cell)
			buffer_add(text, span->text);
	}
}

void view_free(struct view *view)
{
	pool_free(view->pool);
	free(view->rows);
	*view = (struct view){.width = view->width, .height = view->height};
}
