#include "layout.h"

#include "adjutant/memory.h"
#include "large_type.h"

enum {
	WIDE = 150, /* from here on, the checklist and the log have a column */
	LEAST_COLUMN = 48,
	WIDE_ENOUGH_FOR_PIPS = 96,
	MIDDLING = 30, /* screen heights */
	TALL = 32,
	TALLER = 40,
	TALLEST = 54,
	USEFUL_ROSTER = 8,
	LEAST_ROSTER = 4,
	LEAST_LOG = 3,
	SMALL_PANEL = 3,
	LARGE_PANEL = 6, /* enough for dice with pips */
	PANELS_AND_STRIP = SMALL_PANEL + 2,
	LEAST_STACKED = 8,
};

int frames_main_width(struct rect screen)
{
	if (screen.width < WIDE)
		return screen.width;
	return screen.width - larger_of(LEAST_COLUMN, 3 * screen.width / 8) + 1;
}

int frames_checklist_width(struct rect screen, bool leads)
{
	if (screen.width >= WIDE)
		return screen.width - frames_main_width(screen) + 1;
	if (leads)
		return screen.width;
	return screen.height >= TALLER ? screen.width - screen.width / 2 : 0;
}

int frames_message_rows(struct rect screen)
{
	return screen.height > TALLER ? USUAL_MESSAGE_ROWS : screen.height >= TALL ? 2 : 1;
}

static int banner_scale(struct rect screen)
{
	return (screen.height >= TALL) + (screen.height >= TALLER) + (screen.height >= TALLEST);
}

int frames_banner_rows(int scale)
{
	return scale ? large_height(scale) + (scale > 1) : 0;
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

/* Cuts the outlook off the top of a frame, and leaves `rest` rows. The whole checklist takes its
 * place if that fits. */
static void place_outlook(struct frames *frames, struct rect *frame, const struct wants *wants,
			  int rest)
{
	int room = rows_in(*frame) - (rest > 0 ? rest + 1 : 0);
	bool whole = wants->checklist > 0 && wants->checklist <= room;
	struct rect *outlook = whole ? &frames->checklist : &frames->outlook;

	*outlook = rest > 0 ? cut_top(frame,
				      whole ? wants->checklist : clamped(wants->outlook, 1, room))
			    : *frame;
}

static void place_stacks(struct frames *frames, struct rect area, const struct wants *wants,
			 int usual_rows)
{
	bool large = usual_rows > LARGE_PANEL + SMALL_PANEL && area.width >= WIDE_ENOUGH_FOR_PIPS;
	struct rect left;
	struct rect right;

	halve(area, &left, &right);
	frames->now =
		cut_top(&left, large ? LARGE_PANEL : SMALL_PANEL + (usual_rows > LEAST_STACKED));
	if (wants->pieces <= usual_rows - rows_in(frames->now) - 1) {
		frames->pieces = left;
		place_outlook(frames, &right, wants, LEAST_LOG);
		frames->log = right;
		return;
	}
	place_outlook(frames, &left, wants, 0);
	if (rows_in(right) - wants->pieces > LEAST_LOG)
		frames->log = cut_bottom(&right, rows_in(right) - wants->pieces - 1);
	frames->pieces = right;
}

/* `usual_rows` is what the area has while the message is short, so that a long one rearranges
 * nothing unless a panel would be left with no rows. */
static void place_panels(struct frames *frames, struct rect area, const struct wants *wants,
			 int usual_rows)
{
	bool has_column = frames->log.height > 0;

	if (wants->question > 0) {
		frames->question = rows_in(area) > wants->question + SMALL_PANEL
					   ? cut_bottom(&area, wants->question)
					   : area;
		if (frames->question.y == area.y)
			return;
	} else if (!has_column && usual_rows >= LEAST_STACKED && rows_in(area) > PANELS_AND_STRIP) {
		place_stacks(frames, area, wants, usual_rows);
		return;
	} else if (!has_column && usual_rows >= PANELS_AND_STRIP && rows_in(area) >= SMALL_PANEL) {
		bool is_roomy = usual_rows > PANELS_AND_STRIP + 1 && rows_in(area) > SMALL_PANEL;

		frames->outlook = cut_bottom(&area, is_roomy ? 2 : 1);
	}
	halve(area, &frames->now, &frames->pieces);
}

/* The rows that the panels under the forces would like, out of all the rows. */
static int rows_for_panels(struct rect screen, const struct wants *wants, int rows)
{
	if (screen.width >= WIDE)
		return clamped(wants->pieces, LARGE_PANEL + 1, rows / 3);
	int usual = screen.height >= TALLER	? LARGE_PANEL + 4
		    : screen.height >= MIDDLING ? LEAST_STACKED
						: PANELS_AND_STRIP;

	return wants->pieces > SMALL_PANEL
		       ? larger_of(usual, clamped(wants->pieces, LEAST_STACKED, rows / 2 + 1))
		       : usual;
}

static void place_forces(struct frames *frames, struct rect main, const struct wants *wants,
			 struct rect screen)
{
	int lost_to_message = frames->message.height - frames_message_rows(screen);
	int rows = rows_in(main) + lost_to_message - 1;
	int forces = rows - rows_for_panels(screen, wants, rows);

	/* The largest type is only for rows that the forces have no use for. */
	while (frames->scale > 1 && frames_banner_rows(frames->scale) + wants->roster_full > forces)
		frames->scale--;
	int banner = frames_banner_rows(frames->scale);

	/* With no column, rows that the forces can never use go to the log. */
	if (screen.width < WIDE)
		forces = smaller_of(forces,
				    banner + larger_of(banner + wants->roster_spread <= forces
							       ? wants->roster_spread
							       : wants->roster_full,
						       LEAST_ROSTER));
	forces = larger_of(forces, smaller_of(banner + wants->roster_least, rows - SMALL_PANEL));
	/* A long message takes the forces' blank rows before it takes any from the panels. */
	int blank = clamped(forces - banner - wants->roster_least, 0, lost_to_message);
	int below =
		larger_of(rows - forces - lost_to_message + blank, larger_of(wants->question, 1));

	place_panels(frames, cut_bottom(&main, smaller_of(below, rows_in(main) - LEAST_ROSTER - 1)),
		     wants, rows - forces);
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
	struct rect main = {1 + wants->stakes, 0, screen.height - 2 - message - wants->stakes,
			    frames_main_width(screen)};
	struct frames frames = {
		.stakes = {1, 1, wants->stakes, screen.width - 2},
		.message = {screen.height - 1 - message, 1, message, screen.width - 2},
		.whole = main,
		.scale = banner_scale(screen),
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
	while (frames.scale > 0 && rows_in(frames.sides[0]) - frames_banner_rows(frames.scale) <
					   smaller_of(wants->roster_least, USEFUL_ROSTER))
		frames.scale--;
	return frames;
}
