/* Every coordinate is a whole number, so that no locale can put a comma in one. */
#include "svg.h"

#include "adjutant/ruleset.h"
#include "escape.h"
#include "prose.h"

enum {
	LEFT = 44,
	RIGHT_MARGIN = 16,
	TOP = 66,
	FOOT = 34,
	AXES_HEIGHT = 270,
	LANE_HEIGHT = 96,
	LANE_GAP = 10,
	LANE_HEADING = 50, /* room for its name, and for a figure above its highest point */
	ROOM_FOR_FIGURE = 18,
	FLAG_RADIUS = 11,
	FLAG_LANES = 2,
	ROOM_FOR_TURN_NUMBER = 24,
	ROOM_FOR_TURN_WORD = 72,
};

struct drawing {
	const struct chronicle *chronicle;
	int right; /* where its last reading ends */
};

/* Each reading holds from its own x to the next one's. */
static int x_of(const struct drawing *drawing, int reading)
{
	return LEFT + (int)((long long)reading * (drawing->right - LEFT) /
			    drawing->chronicle->reading_count);
}

static int y_of(int gauge, int highest)
{
	return TOP + AXES_HEIGHT - (int)((long long)gauge * AXES_HEIGHT / highest);
}

static void draw_turns(const struct drawing *drawing, int bottom, struct buffer *svg)
{
	const char *word = drawing->chronicle->game->setup->ruleset->turn_word;
	int from = LEFT;
	bool shaded = false;

	for (int end = 1; end <= drawing->chronicle->reading_count; end++) {
		int turn = drawing->chronicle->readings[end - 1].turn;
		int width = x_of(drawing, end) - from;

		if (width == 0 || (end < drawing->chronicle->reading_count &&
				   drawing->chronicle->readings[end].turn == turn))
			continue;
		if (shaded)
			buffer_format(svg,
				      "<rect class=\"band\" x=\"%d\" y=\"%d\" width=\"%d\" "
				      "height=\"%d\"/>\n",
				      from, TOP, width, bottom - TOP);
		if (width >= ROOM_FOR_TURN_NUMBER)
			buffer_format(svg, "<text x=\"%d\" y=\"%d\">%s %d</text>\n",
				      from + width / 2, bottom + 24,
				      width >= ROOM_FOR_TURN_WORD ? word : "", turn);
		from += width;
		shaded = !shaded;
	}
}

/* A number is left out where there is no room for it. */
static void draw_turning_points(const struct drawing *drawing, int bottom, struct buffer *svg)
{
	struct passage point = {0};
	int free_from[FLAG_LANES] = {0};

	while (prose_next_turning_point(drawing->chronicle, &point)) {
		int x = x_of(drawing, point.reading);
		int lane = 0;

		while (lane < FLAG_LANES && x < free_from[lane])
			lane++;
		if (lane == FLAG_LANES)
			continue;
		int y = TOP - 24 - lane * (2 * FLAG_RADIUS + 4);

		free_from[lane] = x + 2 * FLAG_RADIUS + 2;
		buffer_format(svg,
			      "<g class=\"flag\"><path d=\"M%d %dV%d\"/>"
			      "<circle cx=\"%d\" cy=\"%d\" r=\"%d\"/>"
			      "<text x=\"%d\" y=\"%d\">%d</text></g>\n",
			      x, TOP - 12, bottom, x, y, FLAG_RADIUS, x, y + 4, point.number);
	}
}

static const char *class_of(int side)
{
	return side == FIRST_SIDE ? "first" : "second";
}

/* The lines are set a little apart, so that both show where the gauges are equal. */
static void draw_gauge(const struct drawing *drawing, int side, int highest, struct buffer *svg)
{

	int shift = side == FIRST_SIDE ? -2 : 2;
	int y = y_of(drawing->chronicle->readings[0].gauge[side - FIRST_SIDE], highest) + shift;

	buffer_format(svg, "<g class=\"%s\"><path class=\"line\" d=\"M%d %d", class_of(side), LEFT,
		      y);
	for (int i = 1; i < drawing->chronicle->reading_count; i++) {
		int next = y_of(drawing->chronicle->readings[i].gauge[side - FIRST_SIDE], highest) +
			   shift;

		if (next != y)
			buffer_format(svg, "H%dV%d", x_of(drawing, i), next);
		y = next;
	}
	buffer_format(svg, "H%d\"/><circle cx=\"%d\" cy=\"%d\" r=\"6\"/></g>\n", drawing->right,
		      drawing->right, y);
}

static void draw_axes(const struct drawing *drawing, int levels, int per_level, struct buffer *svg)
{
	for (int level = 0; level <= levels; level++)
		buffer_format(
			svg,
			"<path class=\"grid\" d=\"M%d %dH%d\"/><text x=\"%d\" y=\"%d\">%d</text>\n",
			LEFT, y_of(level, levels), drawing->right, LEFT / 2,
			y_of(level, levels) + 5, level * per_level);
}

static int y_in_lane(int index, int gauge, int highest)
{
	return TOP + (index + 1) * LANE_HEIGHT - gauge * (LANE_HEIGHT - LANE_HEADING) / highest;
}

/* A figure is left out if the next would cover it. */
static void draw_figures(const struct drawing *drawing, int index, int highest, struct buffer *svg)
{
	int taken_from = drawing->right + RIGHT_MARGIN + ROOM_FOR_FIGURE;

	for (int i = drawing->chronicle->reading_count - 1; i >= 0; i--) {
		int gauge = drawing->chronicle->readings[i].gauge[index];
		int x = x_of(drawing, i);

		if ((i > 0 && drawing->chronicle->readings[i - 1].gauge[index] == gauge) ||
		    x + ROOM_FOR_FIGURE > taken_from)
			continue;
		buffer_format(svg, "<text class=\"value\" x=\"%d\" y=\"%d\">%d</text>", x + 3,
			      y_in_lane(index, gauge, highest) - 4, gauge);
		taken_from = x;
	}
}

/* Eight lines on one pair of axes could not be told apart, so among platoons each has a lane. */
static void draw_lane(const struct drawing *drawing, int index, int highest, struct buffer *svg)
{
	const struct game *game = drawing->chronicle->game;
	const struct piece *force = drawing->chronicle->forces[index];
	int side = piece_side(game, force);
	int floor = y_in_lane(index, 0, highest);
	int top = floor - LANE_HEIGHT + LANE_GAP;
	int y = floor;

	buffer_format(svg, "<path class=\"lane\" d=\"M%d %dH%dV%dH%dZ\"/>", LEFT, top,
		      drawing->right, floor, LEFT);
	buffer_format(svg, "<g class=\"%s\"><text class=\"name\" x=\"%d\" y=\"%d\">",
		      class_of(side), LEFT + 4, top + 17);
	html_escape(svg, side_name(game, side));
	if (force->parent)
		html_escape(svg, phrase_format(" · %s", force->name).text);
	buffer_format(svg, "</text><path class=\"area\" d=\"M%d %d", LEFT, floor);
	for (int i = 0; i < drawing->chronicle->reading_count; i++) {
		int next = y_in_lane(index, drawing->chronicle->readings[i].gauge[index], highest);

		if (next != y)
			buffer_format(svg, "H%dV%d", x_of(drawing, i), next);
		y = next;
	}
	buffer_format(svg, "H%dV%dZ\"/>", drawing->right, floor);
	draw_figures(drawing, index, highest, svg);
	buffer_add(svg, "</g>\n");
}

void svg_chart(const struct chronicle *chronicle, int width, const char *name, struct buffer *svg)
{
	const struct drawing drawing = {chronicle, width - RIGHT_MARGIN};
	const struct ruleset *ruleset = chronicle->game->setup->ruleset;
	bool in_lanes = game_has_platoons(chronicle->game);
	int bottom = TOP + (in_lanes ? chronicle->force_count * LANE_HEIGHT : AXES_HEIGHT);
	int levels = 0;
	int per_level = chart_scale(chronicle, &levels);

	buffer_format(
		svg,
		"<svg class=\"%s\" viewBox=\"0 0 %d %d\" width=\"%d\" height=\"%d\" role=\"img\" "
		"aria-label=\"%s, %s by %s\">\n",
		name, width, bottom + FOOT, width, bottom + FOOT, ruleset->gauge_title,
		ruleset->turn_word, ruleset->turn_word);
	draw_turns(&drawing, bottom, svg);
	if (!in_lanes)
		draw_axes(&drawing, levels, per_level, svg);
	draw_turning_points(&drawing, bottom, svg);
	for (int i = 0; i < chronicle->force_count; i++) {
		if (in_lanes)
			draw_lane(&drawing, i, levels * per_level, svg);
		else
			draw_gauge(&drawing, chronicle->forces[i]->ref, levels * per_level, svg);
	}
	buffer_add(svg, "</svg>\n");
}
