/* The chart: a line for each side's gauge, on the same axes, with the Turns along the bottom. */
#include "adjutant/memory.h"
#include "adjutant/ruleset.h"
#include "chronicle.h"

enum { MOST_LEVELS = 12, MOST_COLUMNS = 96 };

/* With no platoons, each side is a force. */
static int gauge_of(const struct reading *reading, int side)
{
	return reading->gauge[side - FIRST_SIDE];
}

/* The lines differ in shape as well as in tone, since Markdown has no colour. */
static const struct stroke {
	const char *level;
	const char *upright;
	const char *falls_from, *falls_to;
	const char *rises_from, *rises_to;
} strokes[] = {
	[FIRST_SIDE] = {"─", "│", "╮", "╰", "╯", "╭"},
	[SECOND_SIDE] = {"•", "•", "•", "•", "•", "•"},
};

static const char both_sides[] = "━";

struct plot {
	const struct chronicle *chronicle;
	int per_level; /* how much of the gauge one row stands for */
	int levels;    /* the rows above that of zero */
	int label_width;
	int columns;
};

const struct reading *chart_reading(const struct chronicle *chronicle, int column, int columns)
{
	long long count = chronicle->reading_count;

	return &chronicle->readings[column == columns - 1 ? count - 1 : column * count / columns];
}

/* The row for a side's gauge. A low gauge is never rounded down to the row of zero. */
static int level_at(const struct plot *plot, int side, int column)
{
	int gauge =
		gauge_of(chart_reading(plot->chronicle, larger_of(column, 0), plot->columns), side);

	return gauge == 0 ? 0 : larger_of(1, (gauge + plot->per_level / 2) / plot->per_level);
}

/* NULL where the side's line does not pass. */
static const char *stroke_at(const struct plot *plot, int side, int column, int level)
{
	const struct stroke *stroke = &strokes[side];
	int from = level_at(plot, side, column - 1);
	int to = level_at(plot, side, column);

	if (level < smaller_of(from, to) || level > larger_of(from, to))
		return NULL;
	if (from == to)
		return stroke->level;
	if (level == from)
		return to < from ? stroke->falls_from : stroke->rises_from;
	if (level == to)
		return to < from ? stroke->falls_to : stroke->rises_to;
	return stroke->upright;
}

static bool runs_along(const struct plot *plot, int side, int column, int level)
{
	return level_at(plot, side, column - 1) == level && level_at(plot, side, column) == level;
}

static void draw_point(const struct plot *plot, int column, int level, struct view *view)
{
	const char *first = stroke_at(plot, FIRST_SIDE, column, level);
	const char *second = stroke_at(plot, SECOND_SIDE, column, level);

	if (runs_along(plot, FIRST_SIDE, column, level) &&
	    runs_along(plot, SECOND_SIDE, column, level))
		view_add(view, TONE_STRONG, "%s", both_sides);
	else if (first)
		view_add(view, side_tone(FIRST_SIDE), "%s", first);
	else if (second)
		view_add(view, side_tone(SECOND_SIDE), "%s", second);
	else
		view_add(view, TONE_PLAIN, " ");
}

/* Marks and numbers the start of each Turn, unless the previous number is in the way. */
void chart_draw_turns(const struct chronicle *chronicle, int label_width, int columns,
		      struct view *view)
{
	const char *turn_word = chronicle->game->setup->ruleset->turn_word;
	struct buffer labels = {0};

	view_line(view, TONE_FAINT, "%*s └", label_width, "");
	for (int column = 0; column < columns; column++) {
		int turn = chart_reading(chronicle, column, columns)->turn;
		struct phrase number = phrase_format("%d", turn);
		bool has_room = column == 0 || (column > (int)labels.length &&
						column + text_width(number.text) <= columns);
		bool ticked =
			has_room && (column == 0 ||
				     chart_reading(chronicle, column - 1, columns)->turn != turn);

		view_add(view, TONE_FAINT, "%s", ticked ? "┬" : "─");
		if (ticked)
			buffer_format(&labels, "%*s%s", column - (int)labels.length, "",
				      number.text);
	}
	view_line(view, TONE_FAINT, "%*s %s", label_width + 1, turn_word, buffer_text(&labels));
	buffer_free(&labels);
}

int chart_scale(const struct chronicle *chronicle, int *levels)
{
	static const int steps[] = {1, 2, 5};
	int highest = 1;

	for (int i = 0; i < chronicle->reading_count; i++)
		for (int force = 0; force < chronicle->force_count; force++)
			highest = larger_of(highest, chronicle->readings[i].gauge[force]);
	for (int tens = 1;; tens *= 10) {
		for (int i = 0; i < COUNT_OF(steps); i++) {
			*levels = (highest - 1) / (steps[i] * tens) + 1;
			if (*levels <= MOST_LEVELS)
				return steps[i] * tens;
		}
	}
}

static struct plot plot_to_fit(const struct chronicle *chronicle, int width)
{
	struct plot plot = {chronicle};

	plot.per_level = chart_scale(chronicle, &plot.levels);
	plot.label_width =
		larger_of(text_width(phrase_format("%d", plot.levels * plot.per_level).text),
			  text_width(chronicle->game->setup->ruleset->turn_word) - 1);
	plot.columns = clamped(width - plot.label_width - 2, 2, MOST_COLUMNS);
	return plot;
}

void chart_draw(const struct chronicle *chronicle, struct view *view)
{
	const struct plot plot = plot_to_fit(chronicle, view->width);

	for (int level = plot.levels; level >= 0; level--) {
		view_line(view, TONE_FAINT, "%*d ┤", plot.label_width, level * plot.per_level);
		for (int column = 0; column < plot.columns; column++)
			draw_point(&plot, column, level, view);
	}
	chart_draw_turns(chronicle, plot.label_width, plot.columns, view);
}

static void add_key_row(const struct chronicle *chronicle, int side, struct view *view)
{
	const struct reading *readings = chronicle->readings;
	const char *level = strokes[side].level;
	int lowest = gauge_of(&readings[0], side);

	for (int i = 1; i < chronicle->reading_count; i++)
		lowest = smaller_of(lowest, gauge_of(&readings[i], side));
	view_line(view, side_tone(side), "%s%s%s ", level, level, level);
	view_add(view, TONE_PLAIN, "%s", side_name(chronicle->game, side));
	view_cell(view);
	view_add(view, TONE_PLAIN, "%5d", gauge_of(&readings[0], side));
	view_cell(view);
	view_add(view, TONE_PLAIN, "%6d", lowest);
	view_cell(view);
	view_add(view, TONE_STRONG, "%3d", gauge_of(&readings[chronicle->reading_count - 1], side));
}

void chart_key(const struct chronicle *chronicle, struct view *view)
{
	const char *const headings[] = {"Start", "Lowest",
					game_is_over(chronicle->game) ? "End" : "Now"};

	view_line(view, TONE_HEADING, "Side (%s is both)", both_sides);
	for (int i = 0; i < COUNT_OF(headings); i++) {
		view_cell(view);
		view_add(view, TONE_HEADING, "%s", headings[i]);
	}
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++)
		add_key_row(chronicle, side, view);
}
