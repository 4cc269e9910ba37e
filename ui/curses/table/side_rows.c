#include "side_rows.h"

#include <stdlib.h>

#include "adjutant/memory.h"

enum { LEAST_FOR_ROSTER = 10, AMPLE_FOR_PLATOON = 22 };

static int count_platoons(const struct game *game, int side)
{
	int count = 0;

	FOR_PIECES (platoon, game, side, TRAIT_PLATOON)
		count++;
	return count;
}

int side_rows_wanted(const struct game *game, int side, enum detail detail)
{
	if (side_has_platoons(game, side))
		return count_platoons(game, side) * AMPLE_FOR_PLATOON;
	return roster_rows(game, side, detail);
}

static void borrow_rows(struct view *view, const struct view *lines)
{
	for (int i = 0; i < lines->count; i++)
		*view_row(view) = lines->rows[i];
}

/* Opens `count` platoons from the one at `first`, giving each roster an equal share of the room. */
static void open_platoons(const struct seat *seat, struct rosters *rosters, int first, int count,
			  struct side_rows *rows)
{
	const struct view *headings = &rows->headings;
	int share = larger_of((headings->height - headings->count - (count - 1)) / count, 1);

	rows->above.count = rows->roster.count = rows->below.count = 0;
	for (int i = 0; i < headings->count; i++) {
		bool is_open = i >= first && i < first + count;
		struct view *part = i <= first ? &rows->above
				    : is_open  ? &rows->roster
					       : &rows->below;

		if (is_open && i > first)
			view_row(&rows->roster);
		*view_row(part) = headings->rows[i];
		if (is_open)
			borrow_rows(&rows->roster,
				    rosters_lines(rosters, &seat->game,
						  headings->rows[i].spans->piece,
						  seat_selected(seat), headings->width, share));
	}
}

static void fill_platoons(const struct seat *seat, int side, struct side_memory *memory,
			  struct side_rows *rows)
{
	struct view *headings = &rows->headings;
	int place = 0;

	platoons_show(&seat->game, side, headings);
	while (place + 1 < headings->count &&
	       headings->rows[place].spans->piece != memory->open[side - FIRST_SIDE])
		place++;
	int count = clamped((headings->height - headings->count) / LEAST_FOR_ROSTER, 1,
			    headings->count);

	/* Platoons open in fixed groups, so that going from one to its neighbour moves nothing. */
	do
		open_platoons(seat, &memory->rosters,
			      smaller_of(place - place % count, headings->count - count), count,
			      rows);
	while (side_rows_count(rows) > headings->height && --count > 0);
}

void side_rows_fill(const struct seat *seat, int side, struct side_memory *memory, int width,
		    int height, struct side_rows *rows)
{
	const struct game *game = &seat->game;
	const struct piece *selected = piece_at(game, piece_force(game, seat_selected(seat)));
	int *open = &memory->open[side - FIRST_SIDE];

	*rows = (struct side_rows){.headings = {.width = width, .height = height}};
	if (!side_has_platoons(game, side)) {
		borrow_rows(&rows->roster, rosters_lines(&memory->rosters, game, side,
							 seat_selected(seat), width, height));
		return;
	}
	if (selected && selected->parent == side)
		*open = selected->ref;
	else if (!*open || piece_is_gone(game, piece_at(game, *open)))
		*open = force_first(game, side)->ref;
	fill_platoons(seat, side, memory, rows);
}

int side_rows_count(const struct side_rows *rows)
{
	return rows->above.count + rows->roster.count + rows->below.count;
}

void side_rows_free(struct side_rows *rows)
{
	free(rows->above.rows);
	free(rows->roster.rows);
	free(rows->below.rows);
	view_free(&rows->headings);
}
