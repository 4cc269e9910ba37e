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

static void add_roster(const struct seat *seat, int force, int width, int height,
		       struct view *lines)
{
	struct view roster = {.width = width, .height = height};

	roster_fit(&seat->game, force, seat_selected(seat), &roster);
	view_layout(&roster, width, OVERFLOW_CLIP, lines);
	view_free(&roster);
}

/* Opens `count` platoons from the one at `first`, giving each roster an equal share of the room. */
static void open_platoons(const struct seat *seat, const struct view *headings, int first,
			  int count, struct side_rows *rows)
{
	int share = larger_of((headings->height - headings->count - (count - 1)) / count, 1);

	side_rows_free(rows);
	for (int i = 0; i < headings->count; i++) {
		bool is_open = i >= first && i < first + count;
		struct view *part = i <= first ? &rows->above
				    : is_open  ? &rows->roster
					       : &rows->below;

		if (is_open && i > first)
			view_row(&rows->roster);
		view_row(part);
		view_append_spans(part, &headings->rows[i]);
		if (is_open)
			add_roster(seat, headings->rows[i].spans->piece, headings->width, share,
				   &rows->roster);
	}
}

void side_rows_fill(const struct seat *seat, int side, int *open, int width, int height,
		    struct side_rows *rows)
{
	const struct game *game = &seat->game;
	const struct piece *selected = piece_at(game, piece_force(game, seat_selected(seat)));
	struct view headings = {.width = width, .height = height};
	int index = 0;

	*rows = (struct side_rows){0};
	if (!side_has_platoons(game, side)) {
		add_roster(seat, side, width, height, &rows->roster);
		return;
	}
	if (selected && selected->parent == side)
		*open = selected->ref;
	else if (!*open || piece_is_gone(game, piece_at(game, *open)))
		*open = force_first(game, side)->ref;
	platoons_show(game, side, &headings);
	while (index + 1 < headings.count && headings.rows[index].spans->piece != *open)
		index++;
	int count = clamped((height - headings.count) / LEAST_FOR_ROSTER, 1, headings.count);

	/* Platoons open in fixed groups, so that going from one to its neighbour moves nothing. */
	do
		open_platoons(seat, &headings,
			      smaller_of(index - index % count, headings.count - count), count,
			      rows);
	while (side_rows_count(rows) > height && --count > 0);
	view_free(&headings);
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
