/* A row for each of a side's platoons: its name, its numbers in columns, and its condition. */
#include <limits.h>
#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/piece.h"

/* The condition's room is always kept, so that the columns stay still as hands are rolled. */
enum { MOST_NUMBERS = 2, GAP = 2, FOR_TAG = 2, FOR_CONDITION = 9, LEAST_NAME = 4, LEAST_METER = 8 };

struct platoon_table {
	int count;
	const struct piece *platoons[SIDE_MAX_PLATOONS];
	struct view numbers[SIDE_MAX_PLATOONS];
	int name_width;
	int widths[MOST_NUMBERS];
	int meter_width;
};

/* Fills in the numbers at this detail, and returns the width that is left over. It gives up as
 * soon as that is less than is wanted. */
static int measure(const struct game *game, enum detail detail, int width, int wanted,
		   struct platoon_table *table)
{
	int spare = width - FOR_TAG - table->name_width - FOR_CONDITION - MOST_NUMBERS * GAP;

	memset(table->widths, 0, sizeof(table->widths));
	for (int i = 0; i < table->count && spare >= wanted; i++) {
		struct view *numbers = &table->numbers[i];

		view_free(numbers);
		game->setup->views.side(game, table->platoons[i]->ref, detail, numbers);
		for (int column = 0; column < smaller_of(MOST_NUMBERS, numbers->count); column++) {
			int wider = larger_of(
				row_width(&numbers->rows[column]) - table->widths[column], 0);

			table->widths[column] += wider;
			spare -= wider;
		}
	}
	return spare;
}

static void pad_to(struct view *view, int column)
{
	view_add(view, TONE_PLAIN, "%*s",
		 larger_of(column - row_width(&view->rows[view->count - 1]), 0), "");
}

static void add_row(const struct game *game, const struct platoon_table *table, int index,
		    struct view *view)
{
	const struct piece *platoon = table->platoons[index];
	const struct view *numbers = &table->numbers[index];
	int at = FOR_TAG + table->name_width + GAP;

	view_row(view);
	piece_show(view, platoon, TONE_HEADING,
		   phrase_shortened(platoon->name, table->name_width).text);
	pad_to(view, at);
	for (int column = 0;
	     column < smaller_of(numbers->count, MOST_NUMBERS) && !piece_is_gone(game, platoon);
	     column++) {
		view_append_spans(view, &numbers->rows[column]);
		at += table->widths[column];
		if (column == 0 && table->meter_width) {
			pad_to(view, at + 1);
			view_meter(view, side_meter(game, platoon->ref), table->meter_width - 1);
			at += table->meter_width;
		}
		at += column + 1 < MOST_NUMBERS ? GAP : 1;
		pad_to(view, at);
	}
	game->setup->views.condition(game, platoon, DETAIL_SHORT, view);
}

void platoons_show(const struct game *game, int side, struct view *view)
{
	/* Numbers are said in full only if that leaves room for a meter too. */
	static const struct {
		enum detail detail;
		int least_spare;
	} ways[] = {{DETAIL_MOST, LEAST_METER},
		    {DETAIL_PIPS, LEAST_METER},
		    {DETAIL_SHORT},
		    {DETAIL_LEAST, INT_MIN}};
	struct platoon_table table = {0};
	int spare = -1;

	FOR_PIECES (platoon, game, side, TRAIT_PLATOON) {
		table.platoons[table.count++] = platoon;
		table.name_width = larger_of(table.name_width, text_width(platoon->name));
	}
	for (int way = 0; way < COUNT_OF(ways); way++) {
		spare = measure(game, ways[way].detail, view->width, ways[way].least_spare, &table);
		if (spare >= ways[way].least_spare)
			break;
	}
	if (spare < 0)
		table.name_width = larger_of(table.name_width + spare, LEAST_NAME);
	table.meter_width = spare >= LEAST_METER ? spare : 0;
	for (int i = 0; i < table.count; i++) {
		add_row(game, &table, i, view);
		view_free(&table.numbers[i]);
	}
}
