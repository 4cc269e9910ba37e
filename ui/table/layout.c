/*
 * Where each part of the table goes. Frames share their edges. What comes and goes (a long message,
 * a question) takes its room from the bottom, so that the forces stay where the eye left them.
 */
#include "parts.h"

enum {
	WIDE = 130,	   /* from here on, the checklist and the log have a column */
	SPLIT_BELOW = 110, /* from here on, they can share the room under the forces */
	LEAST_COLUMN = 48,
	USUAL_ROSTER = 13,
	LEAST_ROSTER = 4,
	LEAST_BAND = 3,
	PIP_BAND = 7,
	LEAST_LOG = 3,
	TALL = 32,
};

int frames_main_width(struct rect screen)
{
	if (screen.width < WIDE)
		return screen.width;
	return screen.width - larger_of(LEAST_COLUMN, 3 * screen.width / 8) + 1;
}

int frames_message_rows(struct rect screen)
{
	return screen.height >= TALL ? MOST_MESSAGE_ROWS : 1;
}

/* Takes a frame with this many rows inside it off the bottom of another. */
static struct rect cut_bottom(struct rect *frame, int rows)
{
	if (rows <= 0)
		return (struct rect){0};
	frame->height -= rows + 1;
	return (struct rect){frame->y + frame->height - 1, frame->x, rows + 2, frame->width};
}

static struct rect cut_top(struct rect *frame, int rows)
{
	struct rect top = {frame->y, frame->x, rows + 2, frame->width};

	if (rows <= 0)
		return (struct rect){0};
	frame->y += rows + 1;
	frame->height -= rows + 1;
	return top;
}

static void halve(struct rect frame, struct rect *left, struct rect *right)
{
	int middle = frame.width / 2;

	*left = (struct rect){frame.y, frame.x, frame.height, middle + 1};
	*right = (struct rect){frame.y, frame.x + middle, frame.height, frame.width - middle};
}

static int rows_in(struct rect frame)
{
	return frame.height - 2;
}

static void place_column(struct frames *frames, struct rect column, const struct wants *wants)
{
	frames->log =
		cut_bottom(&column, larger_of(rows_in(column) - wants->checklist - 1, LEAST_LOG));
	frames->checklist = column;
}

/* Rows that the forces do not need go to the log, and to the checklist if it fits beside that. */
static void place_below(struct frames *frames, struct rect *main, int spare)
{
	if (frames->log.height > 0 || spare <= LEAST_LOG)
		return;
	frames->log = cut_bottom(main, spare - 1);
	if (main->width >= SPLIT_BELOW)
		halve(frames->log, &frames->checklist, &frames->log);
}

static void place_forces(struct frames *frames, struct rect main, const struct wants *wants,
			 int lost_to_message)
{
	bool tall = rows_in(main) + lost_to_message >= TALL - 5;
	int strip = tall ? 2 : 1;
	int all = rows_in(main) + lost_to_message;
	int roster = larger_of(wants->roster, USUAL_ROSTER);
	int band = all - roster - strip - 2 >= PIP_BAND ? PIP_BAND : LEAST_BAND;
	int spare = all - roster - band - strip - 2;
	int lower = band + 1 + strip + 1 - lost_to_message;

	place_below(frames, &main, spare);
	if (wants->question > 0) {
		int most = rows_in(main) - LEAST_ROSTER - 1;
		bool beside_band = wants->question + band + 2 <= rows_in(main) - roster;

		frames->question = cut_bottom(
			&main,
			smaller_of(larger_of(wants->question, beside_band ? 0 : lower - 1), most));
		band = beside_band ? band : 0;
	} else if (lost_to_message < strip) {
		frames->strip = cut_bottom(&main, strip);
	} else if (lost_to_message == strip) {
		/* A frame with no inside: the strip's words go in its top edge. */
		main.height--;
		frames->strip = (struct rect){main.y + main.height - 1, main.x, 2, main.width};
	}
	if (band > 0)
		halve(cut_bottom(&main, band), &frames->left, &frames->right);
	halve(main, &frames->sides[0], &frames->sides[1]);
}

struct frames frames_for(struct rect screen, const struct wants *wants)
{
	int message = larger_of(wants->message, frames_message_rows(screen));
	struct rect main = {1, 0, screen.height - 2 - message, frames_main_width(screen)};
	struct frames frames = {
		.message = {screen.height - 1 - message, 1, message, screen.width - 2},
		.whole = main,
	};
	bool wide = main.width < screen.width;

	if (wide)
		place_column(&frames,
			     (struct rect){main.y, main.width - 1, main.height,
					   screen.width - main.width + 1},
			     wants);
	frames.lesson = cut_top(&main, wants->lesson);
	if (wants->checklist_leads && !wide) {
		frames.question = cut_bottom(
			&main, smaller_of(wants->question, rows_in(main) - LEAST_ROSTER - 1));
		if (rows_in(main) - wants->checklist > USUAL_ROSTER / 2 + 2)
			halve(cut_top(&main, rows_in(main) - wants->checklist - 1),
			      &frames.sides[0], &frames.sides[1]);
		frames.checklist = main;
	} else {
		place_forces(&frames, main, wants, message - frames_message_rows(screen));
	}
	return frames;
}
