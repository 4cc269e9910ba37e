/* A force's pieces, each with its condition, in the width that a front end has for them. */
#include "roster.h"

#include "adjutant/memory.h"

enum {
	NO_LIMIT = 200,
	LEAST_FOR_NAMES = 13,
	LEAST_FOR_CONDITION = 18,
	GAP = 2,
	SHORTEST_METER = 8,
	LONGEST_METER = 26,
	BESIDE_METER = 22,
};

const unsigned roster_member_order[] = {TRAIT_LEADER, TRAIT_TROOPS, TRAIT_OTHER, 0};

void roster_add(const struct game *game, const struct piece *piece, const char *text,
		struct view *view)
{
	view_row(view)->piece = piece->ref;
	piece_show(view, piece, piece_is_gone(game, piece) ? TONE_FAINT : TONE_PLAIN, text);
}

/* Leaves in `trial` the most detailed condition that fits, or else the least. Returns whether it
 * fits. */
static bool fit_condition(const struct game *game, const struct piece *piece, int room,
			  enum detail least, struct view *trial)
{
	for (enum detail detail = DETAIL_ALL;; detail--) {
		view_free(trial);
		view_row(trial);
		game->setup->views.condition(game, piece, detail, trial);
		piece_show_label(trial, piece);
		bool fits = row_width(&trial->rows[0]) <= room;

		if (fits || detail == least)
			return fits;
	}
}

void roster_add_condition(const struct game *game, const struct piece *piece, int room,
			  int meter_width, struct view *view)
{
	struct meter meter = meter_width && !piece_is_gone(game, piece)
				     ? game->setup->views.meter(game, piece)
				     : (struct meter){0};
	struct view trial = {0};

	if (meter.most > 0 &&
	    fit_condition(game, piece, room - meter_width - 1, DETAIL_PIPS, &trial)) {
		view_meter(view, meter, meter_width);
		view_add(view, TONE_PLAIN, " ");
	} else {
		fit_condition(game, piece, room, DETAIL_LEAST, &trial);
	}
	view_append_spans(view, &trial.rows[0]);
	view_free(&trial);
}

/* Adds a line with two pieces and their conditions, if both fit. */
static bool add_pair(const struct game *game, const struct row *pair, int width, struct view *lines)
{
	struct view line = {0};

	view_row(&line);
	FOR_EACH (row, pair, 2) {
		int end = row == pair ? width / 2 : width;

		if (row > pair)
			view_add(&line, TONE_PLAIN, "%*s",
				 larger_of(width / 2 - row_width(line.rows), 1), "");
		view_append_spans(&line, row);
		view_add(&line, TONE_PLAIN, " ");
		roster_add_condition(game, piece_at(game, row->piece), end - row_width(line.rows),
				     0, &line);
	}
	bool fits = row_width(line.rows) <= width;

	if (fits)
		view_append(lines, &line);
	view_free(&line);
	return fits;
}

void roster_join(const struct game *game, const struct view *names, int width, struct view *lines)
{
	const struct row *end = names->rows + names->count;

	for (const struct row *row = names->rows; row < end; row++) {
		bool follows = row > names->rows && row->run && row[-1].run == row->run;
		bool is_followed = row + 1 < end && row->run && row[1].run == row->run;

		if (row->piece && is_followed && add_pair(game, row, width, lines)) {
			row++;
			continue;
		}
		if (!row->piece && follows &&
		    row_width(&lines->rows[lines->count - 1]) + GAP + row_width(row) <= width)
			view_add(lines, TONE_PLAIN, "%*s", GAP, "");
		else
			view_row(lines)->piece = row->piece;
		if (!row->piece && follows && lines->rows[lines->count - 1].count == 0)
			view_add(lines, TONE_PLAIN, "%*s", GAP, "");
		view_append_spans(lines, row);
	}
}

/* Long names are shortened before they can leave a condition too little room. */
static int room_for_conditions(const struct view *lines, int width)
{
	int most = larger_of(width - LEAST_FOR_CONDITION - 1, LEAST_FOR_NAMES);
	int widest = 0;

	for (int i = 0; i < lines->count; i++)
		if (lines->rows[i].piece)
			widest = larger_of(widest, row_width(&lines->rows[i]));
	return larger_of(width - smaller_of(widest, most) - 1, LEAST_FOR_CONDITION);
}

/*
 * All the meters of a roster are one width, or 0 for none. One with a mark says so much that it
 * keeps its width, and gives way only on a row that is crowded. Others take what every row can
 * spare.
 */
static int meter_width(const struct game *game, const struct view *lines, int room)
{
	int width = clamped(room - BESIDE_METER, SHORTEST_METER, LONGEST_METER) / 2 * 2;

	FOR_EACH (line, lines->rows, lines->count) {
		const struct piece *piece = piece_at(game, line->piece);
		struct meter meter =
			piece ? game->setup->views.meter(game, piece) : (struct meter){0};
		struct view words = {0};

		if (meter.most == 0 || meter.mark)
			continue;
		view_row(&words);
		game->setup->views.condition(game, piece, DETAIL_WORDS, &words);
		width = smaller_of(width, room - row_width(words.rows) - 1);
		view_free(&words);
	}
	return width < SHORTEST_METER ? 0 : width;
}

void roster_finish(const struct game *game, const struct view *lines, struct view *view)
{
	int room = room_for_conditions(lines, view->width ? view->width : NO_LIMIT);
	/* Meters are for a glance at a screen, and would only clutter a page of text. */
	int meter = view->height ? meter_width(game, lines, room) : 0;

	FOR_EACH (line, lines->rows, lines->count) {
		view_row(view)->piece = line->piece;
		view_append_spans(view, line);
		if (!line->piece)
			continue;
		view_cell(view);
		roster_add_condition(game, piece_at(game, line->piece), room, meter, view);
	}
}

void roster_show(const struct game *game, int force, struct view *view)
{
	struct view names = {0};
	struct view lines = {0};

	game->setup->views.roster(game, force, DETAIL_MOST, &names);
	roster_join(game, &names, view->width ? view->width : NO_LIMIT, &lines);
	roster_finish(game, &lines, view);
	view_free(&names);
	view_free(&lines);
}
