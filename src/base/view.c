/* Building views. */
#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/text.h"
#include "adjutant/view.h"

struct view view_like(const struct view *view)
{
	return (struct view){.width = view->width, .height = view->height, .flows = view->flows};
}

enum room view_room(const struct view *view)
{
	static const int least_width[] = {
		[ROOM_FAIR] = 36, [ROOM_GOOD] = 46, [ROOM_AMPLE] = 50, [ROOM_VAST] = 100};
	enum room room = ROOM_VAST;

	while (view->width > 0 && view->width < least_width[room])
		room--;
	return room;
}

struct row *view_row(struct view *view)
{
	view->rows = memory_grow(view->rows, &view->capacity, view->count, sizeof(*view->rows));
	view->rows[view->count] = (struct row){0};
	return &view->rows[view->count++];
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

/* Takes over the span's text. */
static void add_span(struct view *view, struct span span)
{
	struct row *row = last_row(view);

	span.cell = row->last_cell;
	row->spans = memory_grow(row->spans, &row->capacity, row->count, sizeof(*row->spans));
	row->spans[row->count++] = span;
}

VPRINTF_LIKE(3)
static void add_formatted(struct view *view, enum tone tone, const char *format, va_list values)
{
	struct buffer text = {0};

	buffer_vformat(&text, format, values);
	add_span(view, (struct span){.text = buffer_take(&text), .tone = tone});
}

void view_add_bytes(struct view *view, enum tone tone, const char *text, size_t length)
{
	add_span(view, (struct span){.text = memory_copy_bytes(text, length), .tone = tone});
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

void view_badge(struct view *view, enum tone tone, const char *word)
{
	struct phrase badge = phrase_format(" %s ", word);

	for (char *at = badge.text; *at; at++)
		if (*at >= 'a' && *at <= 'z')
			*at = (char)(*at - 'a' + 'A');
	view_add(view, tone, "%s", badge.text);
	view_role(view, ROLE_BADGE);
}

void view_pair(struct view *view, enum tone tone, const char *first, const char *second)
{
	view_line(view, tone, "%s", first);
	view_cell(view);
	view_add(view, tone, "%s", second);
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

void view_advice(struct view *view, enum tone tone, const char *text)
{
	add_span(view,
		 (struct span){.text = memory_copy_text(text), .tone = tone, .role = ROLE_ADVICE});
}

void view_make_advice(struct view *view)
{
	FOR_EACH (row, view->rows, view->count)
		for (int i = 0; i < row->count; i++)
			row->spans[i].role = ROLE_ADVICE;
}

void view_separate(struct view *view)
{
	view_add(view, TONE_PLAIN, " · ");
	view_role(view, ROLE_SEPARATOR);
}

void view_role(struct view *view, enum role role)
{
	struct row *row = last_row(view);

	if (row->count > 0)
		row->spans[row->count - 1].role = role;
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

	if (!view->flows) {
		buffer_repeat(&bar, "█", length / 8);
		if (length / 8 < width)
			buffer_add(&bar, eighths[length % 8]);
		buffer_repeat(&bar, " ", width - length / 8 - 1);
	}
	add_span(view, (struct span){.text = buffer_take(&bar),
				     .tone = tone,
				     .role = ROLE_BAR,
				     .share = share});
}

static void add_part_filled(struct view *view, enum tone tone, int value, int most, int width)
{
	int filled = value >= most ? width
		     : value <= 0  ? 0
				   : clamped((value * width + most / 2) / most, 1, width - 1);
	struct buffer cells = {0};

	buffer_repeat(&cells, "█", filled);
	add_span(view, (struct span){.text = buffer_take(&cells), .tone = tone});
	buffer_repeat(&cells, "░", width - filled);
	add_span(view, (struct span){.text = buffer_take(&cells), .tone = TONE_FAINT});
}

void view_meter(struct view *view, struct meter meter, int width)
{
	if (!meter.mark) {
		add_part_filled(view, meter.tone, meter.value, meter.most, width);
		return;
	}
	int before = (width - 2) * meter.mark / meter.most;

	add_part_filled(view, meter.tone, meter.value, meter.mark, before);
	view_add(view, TONE_PLAIN, "│");
	add_part_filled(view, TONE_BAD, meter.value - meter.mark, meter.most - meter.mark,
			width - 2 - before);
	view_add(view, TONE_PLAIN, "│");
}

void view_append_spans(struct view *view, const struct row *row)
{
	int cell = 0;

	for (int i = 0; i < row->count; i++) {
		struct span copy = row->spans[i];

		for (; cell < copy.cell; cell++)
			view_cell(view);
		copy.text = memory_copy_text(copy.text);
		add_span(view, copy);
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
		width += text_width(row->spans[i].text);
	return width;
}

const struct span *row_span(const struct row *row, enum role role)
{
	for (int i = 0; i < row->count; i++)
		if (row->spans[i].role == role)
			return &row->spans[i];
	return NULL;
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
	for (int i = 0; i < view->count; i++) {
		for (int j = 0; j < view->rows[i].count; j++)
			free(view->rows[i].spans[j].text);
		free(view->rows[i].spans);
	}
	free(view->rows);
	*view = view_like(view);
}
