#include "message.h"

#include "adjutant/memory.h"
#include "layout.h"

static const char more[] = " … L shows it all";

/* The tones of the sentences to leave out, first to last. Shock and losses also show in the
 * rosters. */
static const enum tone spared[] = {TONE_FAINT, TONE_PLAIN, TONE_CAUTION, TONE_BAD};

static bool is_spared(const struct row *row, int tones)
{
	for (int i = 0; i < tones && row->count > 0; i++)
		if (row->spans[0].tone == spared[i])
			return true;
	return false;
}

static void run_together(const struct view *said, int tones_spared, struct view *lines)
{
	for (const struct row *row = said->rows; row < said->rows + said->count; row++) {
		if (is_spared(row, tones_spared))
			continue;
		if (lines->count > 0)
			view_add(lines, TONE_PLAIN, " ");
		view_append_spans(lines, row);
	}
}

void message_lay_out(struct view *lines, const struct view *said, struct rect screen)
{
	int width = screen.width - 2;

	view_append(lines, said);
	if (view_wrap(lines, width) <= frames_message_rows(screen))
		return;
	for (int tones = 1; tones <= COUNT_OF(spared); tones++) {
		struct view fewer = {0};

		run_together(said, tones, &fewer);
		if (fewer.count == 0)
			break;
		view_free(lines);
		*lines = fewer;
		if (tones > 1)
			view_add(lines, TONE_KEY, "%s", more);
		if (view_wrap(lines, width) <= MOST_MESSAGE_ROWS)
			return;
	}
}

void message_draw(struct canvas *canvas, struct rect at, const struct view *lines)
{
	int rows = smaller_of(at.height, lines->count);
	int width = text_width(more);

	for (int row = 0; row < rows; row++)
		canvas_row(canvas, rect_row(at, row), &lines->rows[row], 0);
	if (lines->count > rows)
		canvas_text(canvas,
			    (struct rect){at.y + rows - 1, at.x + at.width - width, 1, width},
			    TONE_KEY, more);
}
