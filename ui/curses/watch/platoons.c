#include "platoons.h"

#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/piece.h"
#include "large_type.h"
#include "unit_rows.h"

enum { LABEL, FIGURE };
enum { GAUGE, POINTS };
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

static void add_labels(const struct game *game, int side, struct view *lines)
{
	struct view numbers = {0};

	game->setup->views.side(game, force_first(game, side)->ref, DETAIL_WORDS, &numbers);
	const char *points = numbers.rows[POINTS].spans[LABEL].text;

	view_line(lines, TONE_PLAIN, "%s", numbers.rows[GAUGE].spans[LABEL].text);
	/* A label ends with a space, which is left off at the edge. */
	pad_to(lines, TONE_PLAIN, lines->width - text_width(points) + 1);
	view_add_bytes(lines, TONE_PLAIN, points, strlen(points) - 1);
	view_free(&numbers);
}

/* What calls for a player is made a bright band, to be seen from afar. */
static void add_condition(const struct game *game, const struct piece *force, int left_out, int end,
			  struct view *lines)
{
	struct view condition = {0};
	struct phrase more = phrase_format("+%s", phrase_count(left_out, "unit", "units").text);

	view_row(&condition);
	if (force->parent)
		game->setup->views.condition(game, force, DETAIL_SHORT, &condition);
	if (condition.rows->count == 1 && condition.rows->spans->tone == TONE_NOTICE) {
		view_badge(lines, TONE_DIE, condition.rows->spans->text);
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
	const struct span *gauge = &numbers.rows[GAUGE].spans[FIGURE];
	const struct span *points = &numbers.rows[POINTS].spans[FIGURE];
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

void platoon_scores_show(const struct game *game, int side, struct view *units, struct view *lines)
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
