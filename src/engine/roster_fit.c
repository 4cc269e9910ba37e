/* Fitting a roster to a height: units that are not in play fold away, and then rows close up. */
#include <string.h>

#include "adjutant/memory.h"
#include "roster.h"

enum { ROWS_TO_OPEN = 3 };

struct folding {
	const struct game *game;
	int force;
	const struct piece *open; /* a unit to show in full, or NULL */
	bool with_members;	  /* each folded unit names its leaders and teams */
	const char *absences[STATE_MAX_PIECES + 1]; /* of each piece's unit, by the piece's ref */
};

static void note_absences(struct folding *folding)
{
	const struct game *game = folding->game;

	FOR_PIECES (unit, game, folding->force, TRAIT_ANY)
		if (unit->parent == folding->force)
			folding->absences[unit->ref] = game->setup->views.absence(game, unit);
	FOR_PIECES (piece, game, folding->force, TRAIT_ON_TABLE)
		folding->absences[piece->ref] = folding->absences[piece_unit(game, piece)->ref];
}

static void copy_row(const struct row *row, struct view *names)
{
	struct row *copy = view_row(names);

	copy->piece = row->piece;
	copy->run = row->run;
	view_append_spans(names, row);
}

static void add_blank(struct view *names)
{
	if (names->count > 0 && names->rows[names->count - 1].count > 0)
		view_row(names);
}

/* The runs of folded rows are negative, so that they are never a game's own. */
static int new_run(const struct view *names)
{
	return -1 - names->count;
}

static void add_folded(const struct folding *folding, const struct piece *unit, int shared_run,
		       struct view *names)
{
	const struct game *game = folding->game;
	bool gone = piece_is_gone(game, unit);
	bool has_members =
		folding->with_members && !gone && piece_next(game, unit, unit->ref, TRAIT_ANY);
	int run = has_members ? new_run(names) : shared_run;

	view_row(names)->run = run;

	piece_show(names, unit, gone ? TONE_FAINT : TONE_PLAIN, unit->name);
	if (gone) {
		view_add(names, TONE_PLAIN, " ");
		game->setup->views.condition(game, unit, DETAIL_SHORT, names);
	}
	piece_show_label(names, unit);
	if (!has_members)
		return;
	view_add(names, TONE_PLAIN, ":");
	for (const unsigned *traits = roster_member_order; *traits; traits++) {
		FOR_PIECES (member, game, unit->ref, *traits) {
			if (member == unit)
				continue;
			view_row(names)->run = run;
			piece_show(names, member, TONE_PLAIN, member->name);
			piece_show_label(names, member);
		}
	}
}

static void add_fold(const struct folding *folding, const struct view *rows, const char *heading,
		     bool gone, struct view *names)
{
	const struct views *views = &folding->game->setup->views;
	struct phrase terms = gone || !views->terms_of_entry
				      ? (struct phrase){""}
				      : views->terms_of_entry(folding->game, folding->force);
	int run = new_run(names);

	view_row(names)->run = run;
	view_add(names, TONE_HEADING, "%s%s%s:", heading, *terms.text ? ", " : "", terms.text);
	FOR_EACH (row, rows->rows, rows->count) {
		const char *absence = folding->absences[row->piece];

		if (!absence || strcmp(absence, heading) != 0)
			continue;
		const struct piece *unit =
			piece_unit(folding->game, piece_at(folding->game, row->piece));

		if (unit == folding->open)
			copy_row(row, names);
		else if (unit->ref == row->piece)
			add_folded(folding, unit, run, names);
	}
}

static bool is_first_under_heading(const struct folding *folding, const struct view *rows,
				   const struct row *row, const char *heading)
{
	for (const struct row *above = rows->rows; above < row; above++)
		if (folding->absences[above->piece] &&
		    strcmp(folding->absences[above->piece], heading) == 0)
			return false;
	return true;
}

/* Adds the headings of units that are gone, or else of the others. Returns whether there were any.
 */
static bool add_folds(const struct folding *folding, const struct view *rows, enum detail detail,
		      bool gone, struct view *names)
{
	const struct game *game = folding->game;
	int count = names->count;

	FOR_EACH (row, rows->rows, rows->count) {
		const char *heading = folding->absences[row->piece];

		if (!heading || !is_first_under_heading(folding, rows, row, heading) ||
		    piece_is_gone(game, piece_at(game, row->piece)) != gone)
			continue;
		if (detail == DETAIL_ALL)
			add_blank(names);
		add_fold(folding, rows, heading, gone, names);
	}
	return names->count > count;
}

/* Replaces `lines` with the roster's names at this detail. Returns whether anything is folded. */
static bool list_names(const struct folding *folding, enum detail detail, int width,
		       struct view *lines)
{
	const struct game *game = folding->game;
	struct view rows = {0};
	struct view names = {0};

	game->setup->views.roster(game, folding->force, detail, &rows);
	FOR_EACH (row, rows.rows, rows.count) {
		if (row->count == 0)
			add_blank(&names);
		else if (!folding->absences[row->piece])
			copy_row(row, &names);
	}
	bool folded = add_folds(folding, &rows, detail, false, &names);

	folded |= add_folds(folding, &rows, detail, true, &names);
	view_free(lines);
	roster_join(game, &names, width, lines);
	view_free(&rows);
	view_free(&names);
	return folded;
}

/* From the most rows to the fewest. */
static const struct {
	enum detail detail;
	bool with_members;
} ways[] = {{DETAIL_ALL, true}, {DETAIL_MOST, true}, {DETAIL_WORDS, true}, {DETAIL_MOST},
	    {DETAIL_WORDS},	{DETAIL_PIPS},	     {DETAIL_SHORT}};

/* Lists the names in one of the ways. Returns the rows needed, with room to open a folded unit. */
static int try_way(struct folding *folding, int way, int width, struct view *lines)
{
	folding->with_members = ways[way].with_members;
	bool keeps_room = list_names(folding, ways[way].detail, width, lines) &&
			  (folding->with_members || ways[way].detail > DETAIL_WORDS);

	return lines->count + (keeps_room ? ROWS_TO_OPEN : 0);
}

void roster_fit(const struct game *game, int force, const struct piece *open, struct view *view)
{
	struct folding folding = {game, force};
	struct view lines = {0};
	int way = 0;

	note_absences(&folding);
	/* The way is chosen with nothing open, so that the rows in play stay still as the selection
	 * moves. */
	while (try_way(&folding, way, view->width, &lines) > view->height &&
	       way + 1 < COUNT_OF(ways))
		way++;
	if (piece_force(game, open) == force && open->ref != force)
		folding.open = piece_unit(game, open);
	if (folding.open && folding.absences[folding.open->ref])
		list_names(&folding, ways[way].detail, view->width, &lines);
	roster_finish(game, &lines, view);
	view_free(&lines);
}

int roster_rows(const struct game *game, int force, enum detail detail)
{
	struct view rows = {0};

	game->setup->views.roster(game, force, detail, &rows);
	int count = rows.count;

	view_free(&rows);
	return count;
}
