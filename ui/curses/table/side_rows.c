#include "side_rows.h"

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

static void add_row(struct view *view, const struct row *row)
{
	view_row(view);
	view_append_spans(view, row);
}

/* Opens `count` platoons from the one at `first`, giving each roster an equal share of the room. */
static void open_platoons(const struct seat *seat, struct side_memory *memory,
			  const struct view *headings, int first, int count, int height,
			  struct side_rows *rows)
{
	for (int i = 0; i < headings->count; i++) {
		struct view roster = {
			.width = headings->width,
			.height = larger_of((height - headings->count - (count - 1)) / count, 1)};

		if (i > first && i < first + count)
			view_row(&rows->roster);
		add_row(i <= first	    ? &rows->above
			: i < first + count ? &rows->roster
					    : &rows->below,
			&headings->rows[i]);
		if (i < first || i >= first + count)
			continue;
		roster_fit(&seat->game, headings->rows[i].spans->piece, seat_selected(seat),
			   &memory->fittings[i], &roster);
		view_layout(&roster, roster.width, OVERFLOW_CLIP, &rows->roster);
		view_free(&roster);
	}
}

static void fill_platoons(const struct seat *seat, int side, struct side_memory *memory, int width,
			  int height, struct side_rows *rows)
{
	struct view headings = {.width = width};
	int place = 0;

	platoons_show(&seat->game, side, &headings);
	while (place + 1 < headings.count && headings.rows[place].spans->piece != memory->open)
		place++;
	for (int count = clamped((height - headings.count) / LEAST_FOR_ROSTER, 1, headings.count);
	     count > 0; count--) {
		/* Platoons open in fixed groups, so that going from one to its neighbour moves
		 * nothing. */
		open_platoons(seat, memory, &headings,
			      smaller_of(place - place % count, headings.count - count), count,
			      height, rows);
		if (count == 1 || side_rows_count(rows) <= height)
			break;
		side_rows_free(rows);
	}
	view_free(&headings);
}

void side_rows_fill(const struct seat *seat, int side, struct side_memory *memory, int width,
		    int height, struct side_rows *rows)
{
	const struct game *game = &seat->game;
	const struct piece *selected = piece_at(game, piece_force(game, seat_selected(seat)));

	*rows = (struct side_rows){.roster = {.width = width, .height = height}};
	if (!side_has_platoons(game, side)) {
		roster_fit(game, side, seat_selected(seat), memory->fittings, &rows->roster);
		return;
	}
	if (selected && selected->parent == side)
		memory->open = selected->ref;
	else if (!memory->open || piece_is_gone(game, piece_at(game, memory->open)))
		memory->open = force_first(game, side)->ref;
	fill_platoons(seat, side, memory, width, height, rows);
}

int side_rows_count(const struct side_rows *rows)
{
	return rows->above.count + rows->roster.count + rows->below.count;
}

void side_rows_free(struct side_rows *rows)
{
	view_free(&rows->above);
	view_free(&rows->roster);
	view_free(&rows->below);
}
