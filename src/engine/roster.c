/* Fitting a side's roster into the room that a front end has for it. */
#include "adjutant/memory.h"
#include "adjutant/piece.h"

enum { NO_LIMIT = 200, LEAST_FOR_NAMES = 13, LEAST_FOR_CONDITION = 18, GAP = 2 };

void roster_add(const struct game *game, const struct piece *piece, const char *text,
		struct view *view)
{
	view_row(view)->piece = piece->ref;
	piece_show(view, piece, piece_is_gone(game, piece) ? TONE_FAINT : TONE_PLAIN, text);
}

/* The game's rows, with those that may share a line joined wherever they fit. */
static struct view list_names(const struct game *game, int side, enum detail detail, int width)
{
	struct view rows = {0};
	struct view lines = {0};

	game->setup->views.roster(game, side, detail, &rows);
	for (int i = 0; i < rows.count; i++) {
		const struct row *row = &rows.rows[i];

		if (row->may_join && lines.count > 0 &&
		    row_width(&lines.rows[lines.count - 1]) + GAP + row_width(row) <= width)
			view_add(&lines, TONE_PLAIN, "%*s", GAP, "");
		else
			view_row(&lines)->piece = row->piece;
		view_append_spans(&lines, row);
	}
	view_free(&rows);
	return lines;
}

/* Long names are clipped before they can leave a condition too little room. */
static int room_for_conditions(const struct view *names, int width)
{
	int most = larger_of(width - LEAST_FOR_CONDITION - 1, LEAST_FOR_NAMES);
	int widest = 0;

	for (int i = 0; i < names->count; i++)
		if (names->rows[i].piece)
			widest = larger_of(widest, row_width(&names->rows[i]));
	return larger_of(width - smaller_of(widest, most) - GAP, LEAST_FOR_CONDITION);
}

static void add_condition(const struct game *game, const struct piece *piece, int room,
			  struct view *view)
{
	struct view trial = {.width = view->width};

	for (enum detail detail = DETAIL_ALL;; detail--) {
		view_row(&trial);
		game->setup->views.condition(game, piece, detail, &trial);
		piece_show_label(&trial, piece);
		if (detail == DETAIL_LEAST || row_width(&trial.rows[0]) <= room)
			break;
		view_free(&trial);
	}
	view_cell(view);
	view_append_spans(view, &trial.rows[0]);
	view_free(&trial);
}

void roster_show(const struct game *game, int side, struct view *view)
{
	int width = view->width ? view->width : NO_LIMIT;
	/* The most detail spreads the roster out, which is worth doing only to fill a frame. */
	enum detail detail = view->height ? DETAIL_ALL : DETAIL_MOST;
	struct view names = list_names(game, side, detail, width);

	while (view->height && names.count > view->height && detail > DETAIL_WORDS) {
		view_free(&names);
		names = list_names(game, side, --detail, width);
	}
	int room = room_for_conditions(&names, width);

	for (int i = 0; i < names.count; i++) {
		view_row(view)->piece = names.rows[i].piece;
		view_append_spans(view, &names.rows[i]);
		if (names.rows[i].piece)
			add_condition(game, piece_at(game, names.rows[i].piece), room, view);
	}
	view_free(&names);
}
