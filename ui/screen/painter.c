#include "painter.h"

#include <curses.h>
#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <term.h>
#include <unistd.h>

#include "adjutant/memory.h"
#include "palette.h"
#include "sequence.h"

enum { NOWHERE = -1 };

struct painter {
	struct ink inks[STYLE_COUNT];
	struct rect bounds;
	struct buffer output;
	int style;
	int y; /* of the cursor, or NOWHERE */
	int x;
};

struct painter *painter_new(void)
{
	struct painter *painter = memory_new(sizeof(*painter));

	palette_make(painter->inks);
	return painter;
}

void painter_free(struct painter *painter)
{
	for (int style = 0; style < STYLE_COUNT; style++) {
		buffer_free(&painter->inks[style].on);
		buffer_free(&painter->inks[style].off);
	}
	buffer_free(&painter->output);
	free(painter);
}

bool painter_begin(struct painter *painter)
{
	painter->y = NOWHERE;
	if (!is_cleared(curscr) && painter->bounds.height == LINES && painter->bounds.width == COLS)
		return false;
	clearok(curscr, TRUE);
	refresh();
	painter->bounds = (struct rect){0, 0, LINES, COLS};
	return true;
}

struct rect painter_bounds(const struct painter *painter)
{
	return painter->bounds;
}

static void use_style(struct painter *painter, int style)
{
	const struct buffer *off = &painter->inks[painter->style].off;
	const struct buffer *on = &painter->inks[style].on;

	if (style == painter->style)
		return;
	buffer_add_bytes(&painter->output, buffer_text(off), off->length);
	buffer_add_bytes(&painter->output, buffer_text(on), on->length);
	painter->style = style;
}

int painter_gap_to(const struct painter *painter, int y, int x)
{
	return y == painter->y && x >= painter->x ? x - painter->x : -1;
}

static void go_to(struct painter *painter, int y, int x)
{
	if (painter_gap_to(painter, y, x) == 0)
		return;
	if (!move_standout_mode)
		use_style(painter, TONE_PLAIN);
	sequence_add(&painter->output, tiparm(cursor_address, y, x));
	painter->y = y;
	painter->x = x;
}

/* A few old terminals begin a new row as soon as the last is full. */
static bool would_scroll(const struct painter *painter, struct rect at)
{
	return at.y == painter->bounds.height - 1 && at.x + at.width == painter->bounds.width &&
	       auto_right_margin && !eat_newline_glitch;
}

void painter_put(struct painter *painter, struct rect at, int style, const char *bytes,
		 size_t length)
{
	if (would_scroll(painter, at))
		return;
	go_to(painter, at.y, at.x);
	use_style(painter, style);
	buffer_add_bytes(&painter->output, bytes, length);
	painter->x += at.width;
}

/* A terminal that has gone is not waited for: reading from it ends the program. */
static void write_all(const struct buffer *output)
{
	for (size_t sent = 0; sent < output->length;) {
		ssize_t count = write(STDOUT_FILENO, output->bytes + sent, output->length - sent);

		if (count > 0)
			sent += (size_t)count;
		else if (count < 0 && errno == EAGAIN)
			poll(&(struct pollfd){STDOUT_FILENO, POLLOUT}, 1, -1);
		else if (count == 0 || errno != EINTR)
			return;
	}
}

void painter_end(struct painter *painter, struct rect cursor)
{
	bool has_cursor = cursor.width > 0;

	use_style(painter, TONE_PLAIN);
	if (has_cursor)
		go_to(painter, cursor.y, cursor.x);
	else
		curs_set(0);
	write_all(&painter->output);
	buffer_truncate(&painter->output, 0);
	if (has_cursor)
		curs_set(1);
}
