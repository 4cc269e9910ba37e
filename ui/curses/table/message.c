#include "message.h"

#include <string.h>

#include "adjutant/memory.h"
#include "layout.h"

static const char more_in_log[] = " … L shows it all";

/* How much a sentence matters, least first. */
enum sentence_rank { RANK_ASIDE, RANK_REMARK, RANK_STATE, RANK_LOSS, RANK_RESULT, RANK_TASK };

static enum sentence_rank rank_of(const struct row *row)
{
	if (row->count == 0)
		return RANK_ASIDE;
	if (row->spans->role == ROLE_TASK)
		return RANK_TASK;
	switch (row->spans->tone) {
	case TONE_FAINT:
		return RANK_ASIDE;
	case TONE_PLAIN:
	case TONE_GOOD:
		return RANK_REMARK;
	case TONE_NOTICE:
	case TONE_CAUTION:
		return RANK_STATE;
	case TONE_BAD:
		return RANK_LOSS;
	default:
		return RANK_RESULT;
	}
}

void message_add_tasks(struct view *said, const struct outcome *outcome)
{
	for (int i = 0; i < outcome->task_count; i++) {
		view_line(said, TONE_STRONG, "%s", outcome->tasks[i]);
		said->rows[said->count - 1].spans->role = ROLE_TASK;
	}
}

void message_append_sentences(struct view *lines, const struct view *said)
{
	FOR_EACH (row, said->rows, said->count) {
		if (rank_of(row) == RANK_TASK)
			continue;
		view_row(lines);
		view_append_spans(lines, row);
	}
}

static bool is_repeat(const struct view *said, const struct row *row)
{
	for (const struct row *earlier = said->rows; earlier < row; earlier++)
		if (earlier->count == 1 && row->count == 1 &&
		    strcmp(earlier->spans->text, row->spans->text) == 0)
			return true;
	return false;
}

static void run_together(const struct view *said, enum sentence_rank least, enum sentence_rank most,
			 struct view *lines)
{
	FOR_EACH (row, said->rows, said->count) {
		if (rank_of(row) < least || rank_of(row) > most || is_repeat(said, row))
			continue;
		if (lines->count > 0)
			view_add(lines, TONE_PLAIN, " ");
		view_append_spans(lines, row);
	}
}

/* Replaces the lines, unless there is nothing to put in their place. Returns their rows. */
static int shorten_to(struct view *lines, struct view *fewer, int width)
{
	if (fewer->count == 0)
		return lines->count;
	view_free(lines);
	*lines = *fewer;
	return view_wrap(lines, width);
}

void message_lay_out(struct view *lines, const struct view *said, struct rect screen)
{
	int width = screen.width - 2;
	struct view whole = {0};
	struct view kept = {0};
	struct view brief = {0};

	message_append_sentences(lines, said);
	if (view_wrap(lines, width) <= frames_message_rows(screen))
		return;
	run_together(said, RANK_REMARK, RANK_RESULT, &whole);
	if (shorten_to(lines, &whole, width) <= USUAL_MESSAGE_ROWS)
		return;
	run_together(said, RANK_STATE, RANK_RESULT, &kept);
	if (kept.count > 0)
		view_add(&kept, TONE_KEY, "%s", more_in_log);
	if (shorten_to(lines, &kept, width) <= MOST_MESSAGE_ROWS)
		return;
	/* The end may be cut off, so what matters most goes first. */
	for (enum sentence_rank rank = RANK_TASK; rank >= RANK_STATE; rank--)
		run_together(said, rank, rank, &brief);
	shorten_to(lines, &brief, width);
}

void message_draw(struct canvas *canvas, struct rect at, const struct view *lines)
{
	int rows = smaller_of(at.height, lines->count);
	int width = text_width(more_in_log);

	for (int row = 0; row < rows; row++)
		canvas_row(canvas, rect_row(at, row), &lines->rows[row], 0);
	if (lines->count > rows)
		canvas_text(canvas,
			    (struct rect){at.y + rows - 1, at.x + at.width - width, 1, width},
			    TONE_KEY, more_in_log);
}
