/* The chance of covering each distance, as bars in as many columns as it takes. */
#include "move_page.h"

#include <stdlib.h>

#include "adjutant/memory.h"
#include "adjutant/odds.h"
#include "preview.h"

enum {
	FIGURES_WIDTH = 12, /* ` 12"  42% │` and a gap after the bar */
	NARROWEST_COLUMN = 18,
	WIDEST_BAR = 50,
};

struct distance {
	int inches;
	double chance; /* of this far or farther */
};

/* Returns how many there are. Totals that all come to 0" are one distance. */
static int list_distances(const struct stride *stride, const struct odds *odds,
			  struct distance *distances)
{
	int count = 0;

	for (int total = odds->lowest; total < odds->lowest + odds->count; total++) {
		int inches = stride_inches(stride, total);

		if (count == 0 || inches > distances[count - 1].inches)
			distances[count++] = (struct distance){inches, odds_at_least(odds, total)};
	}
	return count;
}

static void show_distance(const struct distance *distance, int bar_width, struct view *view)
{
	view_add(view, TONE_STRONG, "%3d\"", distance->inches);
	view_add(view, TONE_PLAIN, " %4s ", phrase_percent(distance->chance).text);
	view_add(view, TONE_FAINT, "│");
	view_bar(view, TONE_GOOD, distance->chance, bar_width);
}

static int divided_up(int count, int parts)
{
	return (count + parts - 1) / parts;
}

void stride_show(const struct stride *stride, int rows, struct view *view)
{
	struct odds odds = odds_of(&stride->dice);
	struct distance *distances = memory_new((size_t)odds.count * sizeof(*distances));
	int count = list_distances(stride, &odds, distances);
	int width = preview_width(view);
	int columns =
		clamped(divided_up(count, larger_of(1, rows - 1)), 1, width / NARROWEST_COLUMN);
	int bar_width = clamped(width / columns - FIGURES_WIDTH, 1, WIDEST_BAR);
	int height = divided_up(count, columns);

	view_line(view, TONE_HEADING, "The chance of going at least");
	for (int row = 0; row < height; row++) {
		view_row(view);
		for (int i = row; i < count; i += height)
			show_distance(&distances[i], bar_width, view);
	}
	free(distances);
	odds_free(&odds);
}
