#include "layout.h"

#include "adjutant/memory.h"

enum {
	WIDE = 130,	   /* from here on, the checklist and the log have a column */
	SPLIT_BELOW = 110, /* from here on, they can share the room under the forces */
	LEAST_COLUMN = 48,
	USUAL_ROSTER = 13,
	USEFUL_ROSTER = 8,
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

/* The rows that each part under the forces has while the message is of its usual length. */
struct shares {
	int roster;
	int band;
	int strip;
	int spare;
};

static struct shares share_out(int rows, int roster, bool tall)
{
	enum { EDGES_BETWEEN = 2 };
	struct shares shares = {.roster = larger_of(roster, USUAL_ROSTER), .strip = tall ? 2 : 1};
	int left = rows - shares.roster - shares.strip - EDGES_BETWEEN;

	shares.band = left >= PIP_BAND ? PIP_BAND : LEAST_BAND;
	shares.spare = left - shares.band;
	return shares;
}

/* A question takes the place of the strip. It takes that of the band of panels too, unless there is
 * room for both. */
static void place_question(struct frames *frames, struct rect *main, int rows,
			   struct shares *shares, int lost_to_message)
{
	bool keeps_band = shares->roster + 1 + shares->band + 1 + rows <= rows_in(*main);

	if (!keeps_band) {
		rows = larger_of(rows, shares->band + 1 + shares->strip - lost_to_message);
		shares->band = 0;
	}
	frames->question = cut_bottom(main, smaller_of(rows, rows_in(*main) - LEAST_ROSTER - 1));
}

/* A long message takes the strip's rows. With none left the strip's words go in its top edge, and a
 * longer message still takes that too. */
static void place_strip(struct frames *frames, struct rect *main, int rows)
{
	if (rows != 0) {
		frames->strip = cut_bottom(main, rows);
		return;
	}
	main->height--;
	frames->strip = (struct rect){main->y + main->height - 1, main->x, 2, main->width};
}

static void place_forces(struct frames *frames, struct rect main, const struct wants *wants,
			 struct rect screen)
{
	int lost_to_message = frames->message.height - frames_message_rows(screen);
	struct shares shares =
		share_out(rows_in(main) + lost_to_message, wants->roster, screen.height >= TALL);

	place_below(frames, &main, shares.spare);
	if (wants->question > 0)
		place_question(frames, &main, wants->question, &shares, lost_to_message);
	else
		place_strip(frames, &main, shares.strip - lost_to_message);
	if (shares.band > 0)
		halve(cut_bottom(&main, shares.band), &frames->left, &frames->right);
	halve(main, &frames->sides[0], &frames->sides[1]);
}

/* The forces keep the top, if the checklist leaves enough of it to be worth having. */
static void place_leading_checklist(struct frames *frames, struct rect main,
				    const struct wants *wants)
{
	frames->question =
		cut_bottom(&main, smaller_of(wants->question, rows_in(main) - LEAST_ROSTER - 1));
	int left = rows_in(main) - wants->checklist - 1;

	if (left >= USEFUL_ROSTER)
		halve(cut_top(&main, left), &frames->sides[0], &frames->sides[1]);
	frames->checklist = main;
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
	if (wants->checklist_leads && !wide)
		place_leading_checklist(&frames, main, wants);
	else
		place_forces(&frames, main, wants, screen);
	return frames;
}
