/* Every coordinate is a whole number, so that no locale can put a comma in one. */
#include "svg.h"

#include "adjutant/ruleset.h"
#include "prose.h"

enum {
	WIDTH = 900,
	HEIGHT = 370,
	LEFT = 44,
	RIGHT = WIDTH - 16,
	TOP = 66,
	BOTTOM = HEIGHT - 34,
	FLAG_RADIUS = 11,
	FLAG_LANES = 2,
	ROOM_FOR_TURN_NUMBER = 24,
	ROOM_FOR_TURN_WORD = 72,
};

/* Each reading holds from its own x to the next one's. */
static int x_of(const struct chronicle *chronicle, int reading)
{
	return LEFT + (int)((long long)reading * (RIGHT - LEFT) / chronicle->reading_count);
}

static int y_of(int gauge, int highest)
{
	return BOTTOM - (int)((long long)gauge * (BOTTOM - TOP) / highest);
}

static void draw_turns(const struct chronicle *chronicle, struct buffer *svg)
{
	const char *word = chronicle->game->setup->ruleset->turn_word;
	int from = LEFT;
	bool shaded = false;

	for (int end = 1; end <= chronicle->reading_count; end++) {
		int turn = chronicle->readings[end - 1].turn;
		int width = x_of(chronicle, end) - from;

		if (width == 0 ||
		    (end < chronicle->reading_count && chronicle->readings[end].turn == turn))
			continue;
		if (shaded)
			buffer_format(svg,
				      "<rect class=\"band\" x=\"%d\" y=\"%d\" width=\"%d\" "
				      "height=\"%d\"/>\n",
				      from, TOP, width, BOTTOM - TOP);
		if (width >= ROOM_FOR_TURN_NUMBER)
			buffer_format(svg, "<text x=\"%d\" y=\"%d\">%s %d</text>\n",
				      from + width / 2, BOTTOM + 24,
				      width >= ROOM_FOR_TURN_WORD ? word : "", turn);
		from += width;
		shaded = !shaded;
	}
}

/* A number is left out where there is no room for it. */
static void draw_turning_points(const struct chronicle *chronicle, struct buffer *svg)
{
	struct passage point = {0};
	int free_from[FLAG_LANES] = {0};

	while (prose_next_turning_point(chronicle, &point)) {
		int x = x_of(chronicle, point.reading);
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
			      x, TOP - 12, BOTTOM, x, y, FLAG_RADIUS, x, y + 4, point.number);
	}
}

/* The lines are set a little apart, so that both show where the gauges are equal. */
static void draw_gauge(const struct chronicle *chronicle, int side, int highest, struct buffer *svg)
{
	const char *class = side == FIRST_SIDE ? "first" : "second";
	int shift = side == FIRST_SIDE ? -2 : 2;
	int y = y_of(chronicle->readings[0].gauge[side], highest) + shift;

	buffer_format(svg, "<g class=\"%s\"><path class=\"line\" d=\"M%d %d", class, LEFT, y);
	for (int i = 1; i < chronicle->reading_count; i++) {
		int next = y_of(chronicle->readings[i].gauge[side], highest) + shift;

		if (next != y)
			buffer_format(svg, "H%dV%d", x_of(chronicle, i), next);
		y = next;
	}
	buffer_format(svg, "H%d\"/><circle cx=\"%d\" cy=\"%d\" r=\"6\"/></g>\n", RIGHT, RIGHT, y);
}

void svg_chart(const struct chronicle *chronicle, struct buffer *svg)
{
	const struct ruleset *ruleset = chronicle->game->setup->ruleset;
	int levels = 0;
	int per_level = chart_scale(chronicle, &levels);

	buffer_format(svg,
		      "<svg viewBox=\"0 0 %d %d\" width=\"%d\" height=\"%d\" role=\"img\" "
		      "aria-label=\"%s, %s by %s\">\n",
		      WIDTH, HEIGHT, WIDTH, HEIGHT, ruleset->gauge_title, ruleset->turn_word,
		      ruleset->turn_word);
	draw_turns(chronicle, svg);
	for (int level = 0; level <= levels; level++)
		buffer_format(
			svg,
			"<path class=\"grid\" d=\"M%d %dH%d\"/><text x=\"%d\" y=\"%d\">%d</text>\n",
			LEFT, y_of(level, levels), RIGHT, LEFT / 2, y_of(level, levels) + 5,
			level * per_level);
	draw_turning_points(chronicle, svg);
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++)
		draw_gauge(chronicle, side, levels * per_level, svg);
	buffer_add(svg, "</svg>\n");
}
