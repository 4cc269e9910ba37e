/* A distribution as a bar chart that fits the room on offer. */
#include "adjutant/memory.h"
#include "adjutant/odds.h"

enum {
	USUAL_WIDTH = 74,
	USUAL_BARS = 36,
	FEWEST_BARS = 5,
	WIDEST_BAR = 60,
	FIGURES_WIDTH = 22, /* the two columns of figures, and the gaps between columns */
	OTHER_ROWS = 2,	    /* the headings and the mean */
};

/* One total, or a range of totals that begins at `first`. */
struct chart_row {
	int first;
	double chance;
	struct phrase label;
};

struct chart {
	struct chart_row rows[USUAL_BARS];
	int count;
};

static int highest_total(const struct odds *odds)
{
	return odds->lowest + odds->count - 1;
}

static void add_row(struct chart *chart, const struct odds *odds, int first, int last)
{
	struct chart_row *row = &chart->rows[chart->count++];

	*row = (struct chart_row){first, 0, phrase_format("%d", first)};
	for (int total = first; total <= last; total++)
		row->chance += odds_exactly(odds, total);
	if (first != last)
		row->label = phrase_format("%d%s%d", first, first < 0 ? " to " : "–", last);
}

/* Moves inwards from `end` to the first total at which the tail's chance reaches `share`. */
static int past_tail(const struct odds *odds, int end, int step, double share)
{
	double tail = odds_exactly(odds, end);

	while (tail < share) {
		end += step;
		tail += odds_exactly(odds, end);
	}
	return end;
}

static int round_down(int total, int size)
{
	return total - (total % size + size) % size;
}

/* The next size of range to try: 1, 2, 3, 4, 5, 10, 20 ... 100, 200 ... */
static int next_size(int size)
{
	int step = 1;

	if (size == 5)
		return 10;
	while (size >= 10 * step)
		step *= 10;
	return size + step;
}

/* The rows for ranges of this size, plus one for each tail. */
static int rows_needed(int first, int last, int size)
{
	return (last - round_down(first, size)) / size + 1 + 2;
}

/* Gives each tail one row, and groups the totals between them if there are still too many. */
static void group_totals(struct chart *chart, const struct odds *odds, int most)
{
	const double negligible = 0.001;
	const double slight = 0.02;
	int highest = highest_total(odds);
	int first = past_tail(odds, odds->lowest, 1, slight);
	int last = past_tail(odds, highest, -1, slight);
	/* A bar for each of the likely totals is worth more than detail in the tails. */
	int size = rows_needed(first, last, 1) <= most ? 1 : 2;
	int outer_first = past_tail(odds, odds->lowest, 1, negligible);
	int outer_last = past_tail(odds, highest, -1, negligible);
	int from;

	if (size > 1 || rows_needed(outer_first, outer_last, 1) <= most) {
		first = outer_first;
		last = outer_last;
	}
	while (rows_needed(first, last, size) > most)
		size = next_size(size);
	from = round_down(first, size);
	if (from > odds->lowest)
		add_row(chart, odds, odds->lowest, from - 1);
	for (; from <= last; from += size)
		add_row(chart, odds, larger_of(from, odds->lowest),
			smaller_of(from + size - 1, highest));
	if (from <= highest)
		add_row(chart, odds, from, highest);
}

/* Never says 0%: every total on a chart is possible, even if its chance underflows a double. */
static struct phrase fine_percent(double chance, bool certain)
{
	if (certain)
		return phrase_format("100%%");
	if (chance < 0.0005)
		return phrase_format("<0.1%%");
	if (chance >= 0.9995)
		return phrase_format(">99.9%%");
	return phrase_format("%.1f%%", chance * 100);
}

static void add_right(struct view *view, enum tone tone, const char *text, int width)
{
	view_add(view, tone, "%*s%s", larger_of(0, width - text_width(text)), "", text);
}

static void add_figures(struct view *view, enum tone tone, const char *exactly,
			const char *at_least)
{
	if (!view->flows) {
		view_add(view, tone, "  %7s  %8s ", exactly, at_least);
		return;
	}
	view_cell(view);
	view_add(view, tone, "%s", exactly);
	view_cell(view);
	view_add(view, tone, "%s", at_least);
	view_cell(view);
}

static void draw_rows(const struct chart *chart, const struct odds *odds, struct view *view)
{
	int label_width = text_width("Total");
	int bar_width = (view->width ? view->width : USUAL_WIDTH) - FIGURES_WIDTH;
	double tallest = 0;

	for (int i = 0; i < chart->count; i++) {
		label_width = larger_of(label_width, text_width(chart->rows[i].label.text));
		if (chart->rows[i].chance > tallest)
			tallest = chart->rows[i].chance;
	}
	bar_width = clamped(bar_width - label_width, 1, WIDEST_BAR);
	view_row(view);
	add_right(view, TONE_HEADING, "Total", label_width);
	add_figures(view, TONE_HEADING, "Exactly", "At least");
	for (int i = 0; i < chart->count; i++) {
		const struct chart_row *row = &chart->rows[i];

		view_row(view);
		add_right(view, TONE_STRONG, row->label.text, label_width);
		add_figures(view, TONE_PLAIN, fine_percent(row->chance, chart->count == 1).text,
			    fine_percent(odds_at_least(odds, row->first), i == 0).text);
		if (!view->flows)
			view_add(view, TONE_FAINT, "│");
		view_bar(view, TONE_GOOD, row->chance / tallest, bar_width);
	}
}

void odds_chart(const struct odds *odds, struct view *view)
{
	int room = view->height ? view->height - view->count - OTHER_ROWS : USUAL_BARS;
	int most = clamped(room, FEWEST_BARS, USUAL_BARS);
	double mean = odds_mean(odds);
	long hundredths = (long)(mean * 100 + (mean < 0 ? -0.5 : 0.5));
	struct chart chart = {0};

	if (odds->count > most)
		group_totals(&chart, odds, most);
	else
		for (int total = odds->lowest; total <= highest_total(odds); total++)
			add_row(&chart, odds, total, total);
	draw_rows(&chart, odds, view);
	view_line(view, TONE_PLAIN, "Mean ");
	/* %g leaves out trailing zeros. */
	view_add(view, TONE_STRONG, "%.12g", (double)hundredths / 100);
}
