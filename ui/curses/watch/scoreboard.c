#include "scoreboard.h"

#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/piece.h"
#include "banner.h"
#include "curses/widgets/screen.h"
#include "curses/widgets/style.h"
#include "large_type.h"
#include "platoons.h"
#include "unit_rows.h"

enum { TALL = 36 };

/* Draws the text in the middle of the room's top rows, and returns how many it took. */
static int draw_large(struct canvas *canvas, struct rect room, int style, const char *text,
		      int scale)
{
	int margin = larger_of(room.width - large_width(text, scale), 0) / 2;

	/* A row to spare keeps large letters off the edge of their ground. */
	int rows = large_height(scale) + (scale > 0 && style != TONE_HEADING);

	for (int row = 0; row < rows; row++) {
		struct view line = {0};

		large_add(&line, TONE_PLAIN, text, scale, row);
		canvas_fill(canvas, rect_row(room, row), style);
		canvas_text(canvas, rect_inside(rect_row(room, row), 0, margin), style,
			    line.rows->spans->text);
		view_free(&line);
	}
	return rows;
}

/* The title bar has the whole headline. Below it goes as much of its end as can be large, which
 * says whose Phase or which step it is. */
static int draw_headline(struct canvas *canvas, struct rect room, const struct game *game)
{
	struct view headline = {0};
	struct buffer text = {0};
	int rows = 1;

	game->setup->views.headline(game, &headline);
	row_text(headline.rows, -1, &text);
	screen_title_bar(canvas, game->setup->title, buffer_text(&text));
	const char *end = buffer_text(&text);

	while (end && large_width(end, 1) > room.width) {
		end = strstr(end, " · ");
		end = end ? end + strlen(" · ") : NULL;
	}
	if (end)
		rows += draw_large(canvas,
				   (struct rect){room.y + 1, room.x, room.height, room.width},
				   TONE_HEADING, end, 1);
	view_free(&headline);
	buffer_free(&text);
	return rows;
}

static int name_scale(const struct game *game, struct rect frame)
{
	int widest = larger_of(large_width(side_name(game, FIRST_SIDE), 1),
			       large_width(side_name(game, SECOND_SIDE), 1));

	return frame.height >= TALL && widest <= frame.width - 4;
}

/* Both sides leave room for `most_units`, so that their rows are level. */
static void show_plain_side(const struct game *game, int side, const struct view *units,
			    int most_units, bool has_small_name, struct view *lines)
{
	/* The gauge may have a third of the height, and more if the units leave it. Its figure must
	 * leave room for the bar. */
	int for_banner = larger_of(smaller_of(lines->height / 3, lines->height - 1 - most_units),
				   lines->height - 2 - most_units * WIDEST_PITCH);
	int scale = clamped(large_scale_within(for_banner), 1, lines->width / 16);

	if (scale > 1 && has_small_name)
		view_row(lines);
	banner_show(game, side, scale, lines);
	if (lines->height - lines->count > most_units)
		view_row(lines);
	unit_rows_show(game, units, side,
		       clamped((lines->height - lines->count + 1) / larger_of(most_units, 1), 1,
			       WIDEST_PITCH),
		       lines);
}

static void draw_side(struct canvas *canvas, struct rect frame, const struct game *game, int side,
		      struct view *units, int most_units)
{
	struct rect room = rect_inside(frame, 1, 2);
	bool active = game->state->active == side;
	int name_rows = draw_large(canvas, room, active ? STYLE_SIDE : TONE_STRONG,
				   side_name(game, side), name_scale(game, frame));

	room.y += name_rows;
	room.height -= name_rows;
	struct view lines = {.width = room.width, .height = room.height};

	if (game_has_platoons(game))
		platoon_scores_show(game, side, units, &lines);
	else
		show_plain_side(game, side, units, most_units, name_rows == 1, &lines);
	while (lines.rows[lines.count - 1].count == 0)
		lines.count--;
	canvas_lines(canvas, room, &lines, 0);
	view_free(&lines);
}

void scoreboard_draw(struct canvas *canvas, struct rect room, const struct game *game)
{
	int top = draw_headline(canvas, room, game);
	int middle = room.width / 2;
	struct rect left = {room.y + top, room.x, room.height - top, middle + 1};
	struct rect right = {left.y, room.x + middle, left.height, room.width - middle};
	struct view first = unit_rows_list(game, FIRST_SIDE);
	struct view second = unit_rows_list(game, SECOND_SIDE);
	int most_units = larger_of(first.count, second.count);

	canvas_frame(canvas, left, STYLE_FRAME);
	canvas_frame(canvas, right, STYLE_FRAME);
	draw_side(canvas, left, game, FIRST_SIDE, &first, most_units);
	draw_side(canvas, right, game, SECOND_SIDE, &second, most_units);
	view_free(&first);
	view_free(&second);
}
