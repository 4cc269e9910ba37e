/* Only the numbers, gauges and badges of a game, as large as they will go. */
#include "scoreboard.h"

#include <string.h>

#include "adjutant/game.h"
#include "adjutant/memory.h"
#include "adjutant/piece.h"
#include "banner.h"
#include "curses/widgets/screen.h"
#include "curses/widgets/style.h"
#include "large_type.h"
#include "unit_rows.h"

enum { GAP = 2, LEAST_MIDDLE = 18, ROWS_FOR_LARGE_NAME = 5 };

/* A force's score: its gauge in large type at the left, and its points at the right. Between them
 * are its name, its bar and its condition. */
struct score_shape {
	int scale;
	int height;
	int figure; /* the width of each */
	int middle;
};

static int count_forces(const struct game *game, int side)
{
	int count = 0;

	FOR_PIECES (force, game, side, TRAIT_FORCE)
		count++;
	return count;
}

static struct score_shape shape_at(int scale, int width)
{
	int figure = large_width("00", scale);

	return (struct score_shape){scale, large_height(scale), figure, width - 2 * (figure + GAP)};
}

/* Both sides get the same scale. Scores take up to two thirds of the rows, and the largest must
 * leave room for large names. */
static struct score_shape shape_to_fit(const struct game *game, const struct view *lines)
{
	int most = larger_of(count_forces(game, FIRST_SIDE), count_forces(game, SECOND_SIDE));
	int scale = larger_of(large_scale_within(2 * lines->height / 3 / larger_of(most, 1)), 1);

	while (scale > 1 && shape_at(scale, lines->width).middle <
				    (scale > 2 ? large_width("A Platoon", 1) : LEAST_MIDDLE))
		scale--;
	return shape_at(scale, lines->width);
}

static void pad_to(struct view *lines, enum tone tone, int column)
{
	view_add(lines, tone, "%*s",
		 larger_of(column - row_width(&lines->rows[lines->count - 1]), 0), "");
}

/* Of a force's numbers, the first is always its gauge. A game with platoons also has points. */
static const struct row *row_of_points(const struct view *numbers)
{
	const struct row *row = numbers->rows;

	while (!row_span(row, ROLE_POINTS))
		row++;
	return row;
}

static void add_labels(const struct game *game, int side, struct view *lines)
{
	struct view numbers = {0};

	game->setup->views.side(game, force_first(game, side)->ref, DETAIL_WORDS, &numbers);
	const char *points = row_span(row_of_points(&numbers), ROLE_LABEL)->text;

	view_line(lines, TONE_PLAIN, "%s", row_span(numbers.rows, ROLE_LABEL)->text);
	/* A label ends with a space, which is left off at the edge. */
	pad_to(lines, TONE_PLAIN, lines->width - text_width(points) + 1);
	view_add_bytes(lines, TONE_PLAIN, points, strlen(points) - 1);
	view_free(&numbers);
}

/* Whatever the game is waiting for becomes a bright band, to be seen from afar. */
static void add_condition(const struct game *game, const struct piece *force, int left_out, int end,
			  struct view *lines)
{
	struct view condition = {0};
	struct phrase more = phrase_format("+%s", phrase_count(left_out, "unit", "units").text);

	view_row(&condition);
	if (force->parent)
		game->setup->views.condition(game, force, DETAIL_SHORT, &condition);
	const struct span *awaited = row_span(condition.rows, ROLE_AWAITED);

	if (awaited) {
		view_badge(lines, TONE_DIE, awaited->text);
		pad_to(lines, TONE_DIE, left_out ? end - text_width(more.text) - 1 : end);
	} else {
		view_append_spans(lines, condition.rows);
	}
	view_free(&condition);
	if (left_out == 0)
		return;
	pad_to(lines, TONE_PLAIN, end - text_width(more.text));
	view_add(lines, TONE_PLAIN, "%s", more.text);
}

/* A figure with more digits than there is room for is drawn smaller. */
static void add_figure(const struct span *like, const char *figure, const struct score_shape *shape,
		       int row, int end, struct view *lines)
{
	int scale = shape->scale;

	while (scale > 0 && large_width(figure, scale) > shape->figure)
		scale--;
	pad_to(lines, TONE_PLAIN, end - large_width(figure, scale));
	large_add(lines, like->tone, figure, scale, row);
}

static void add_score(const struct game *game, const struct piece *force,
		      const struct score_shape *shape, int left_out, struct view *lines)
{
	struct view numbers = {0};
	int name_scale = shape->height >= ROWS_FOR_LARGE_NAME &&
			 large_width(force->name, 1) <= shape->middle;
	int name_rows = force->parent ? large_height(name_scale) : 0;
	struct phrase name = phrase_shortened(force->name, shape->middle);

	game->setup->views.side(game, force->ref, DETAIL_LEAST, &numbers);
	const struct span *gauge = row_span(numbers.rows, ROLE_FIGURE);
	const struct span *points = row_span(row_of_points(&numbers), ROLE_POINTS);
	/* A side's own figure may be in words, which are too wide for large type. */
	struct phrase count = phrase_format(
		"%d",
		field_get(field_find(piece_kind(game, force)->fields, points->field), force->data));

	for (int row = 0; row < shape->height; row++) {
		view_row(lines);
		add_figure(gauge, gauge->text, shape, row, shape->figure, lines);
		pad_to(lines, TONE_PLAIN, shape->figure + GAP);
		if (row < name_rows)
			large_add(lines, TONE_HEADING, name.text, name_scale, row);
		else if (row == shape->height - 1)
			add_condition(game, force, left_out, shape->figure + GAP + shape->middle,
				      lines);
		else if (row > 0)
			view_meter(lines, side_meter(game, force->ref), shape->middle);
		if (!piece_is_gone(game, force))
			add_figure(points, count.text, shape, row, lines->width, lines);
	}
	view_free(&numbers);
}

/* Fills the view's width and height with each force's numbers, and as many of the listed units as
 * fit. It takes the rest out of the list. */
static void platoon_scores_show(const struct game *game, int side, struct view *units,
				struct view *lines)
{
	const struct score_shape shape = shape_to_fit(game, lines);
	int forces = count_forces(game, side);
	int spare = lines->height - 1 - forces * shape.height;
	int in_play[SIDE_MAX_PLATOONS] = {0};
	int index = 0;

	FOR_PIECES (force, game, side, TRAIT_FORCE)
		in_play[index++] = unit_rows_count(game, units, force->ref);
	unit_rows_trim(game, spare, units);
	/* Each force has a blank row, if that costs no unit its own. */
	bool has_gaps = spare - units->count >= forces;
	int pitch = clamped((spare - has_gaps * forces) / larger_of(units->count, 1), 1,
			    smaller_of(shape.height, WIDEST_PITCH));

	add_labels(game, side, lines);
	index = 0;
	FOR_PIECES (force, game, side, TRAIT_FORCE) {
		add_score(game, force, &shape,
			  in_play[index++] - unit_rows_count(game, units, force->ref), lines);
		/* Units that are more than two rows tall end with a blank row of their own. */
		if (has_gaps && pitch > 2)
			view_row(lines);
		unit_rows_show(game, units, force->ref, pitch, lines);
		if (has_gaps && pitch <= 2)
			view_row(lines);
	}
}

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
	const struct row *whole = headline.rows;

	for (int cut = 0; cut < whole->count && large_width(buffer_text(&text), 1) > room.width;
	     cut++) {
		if (whole->spans[cut].role != ROLE_SEPARATOR)
			continue;
		buffer_free(&text);
		row_text(&(struct row){whole->spans + cut + 1, whole->count - cut - 1}, -1, &text);
	}
	if (large_width(buffer_text(&text), 1) <= room.width)
		rows += draw_large(canvas,
				   (struct rect){room.y + 1, room.x, room.height, room.width},
				   TONE_HEADING, buffer_text(&text), 1);
	view_free(&headline);
	buffer_free(&text);
	return rows;
}

/* Returns how many of the room's top rows they took. */
static int draw_stakes(struct canvas *canvas, struct rect room, const struct game *game)
{
	enum { ROOM_ROWS_FOR_A_STAKE = 4 };
	struct view lines = {.width = room.width - 2,
			     .height = room.height / ROOM_ROWS_FOR_A_STAKE};
	int widest = 0;

	stakes_fit(game, &lines);
	int rows = lines.count;

	for (int i = 0; i < rows; i++)
		widest = larger_of(widest, row_width(&lines.rows[i]));
	canvas_lines(canvas,
		     (struct rect){room.y, room.x + (room.width - widest) / 2, rows, widest},
		     &lines, 0);
	view_free(&lines);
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

	top += draw_stakes(
		canvas, (struct rect){room.y + top, room.x, room.height - top, room.width}, game);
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
