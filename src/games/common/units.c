/* Counting and showing units. */
#include "units.h"

const char *const unit_statuses[] = {"normal", "removed", NULL};

int units_standing(const struct game *game, int side, unsigned traits)
{
	int count = 0;

	FOR_STANDING (piece, game, side, traits)
		count++;
	return count;
}

struct phrase units_named(const struct game *game, int side, unsigned traits, unit_test *test)
{
	struct buffer names = {0};

	FOR_STANDING (piece, game, side, traits)
		if (test(game, piece))
			buffer_list(&names, ", ", "%s", piece_label(game, piece).text);
	return phrase_take(&names);
}

bool units_has_markers(const struct game *game, const struct piece *piece)
{
	for (int marker = 0; marker < game->setup->rulebook.marker_count; marker++)
		if (piece->markers[marker])
			return true;
	return false;
}

struct piece *units_join(struct game *game, int kind, const struct piece *side, const char *name)
{
	struct piece *piece = piece_add(game, kind, side->ref, name);

	if (piece)
		game_log(game, TONE_GOOD, "%s is joined by %s.", side->name, piece->name);
	return piece;
}

bool units_roomy(const struct view *view)
{
	return view->width == 0 || view->width >= ROOMY_WIDTH;
}

bool units_begin_row(const struct game *game, const struct piece *piece, struct view *view)
{
	bool gone = piece_is_gone(game, piece);

	view_row(view);
	piece_show(view, piece, gone ? TONE_FAINT : TONE_PLAIN, piece->name);
	view_cell(view);
	if (gone)
		view_add(view, TONE_FAINT, "removed");
	return !gone;
}

void units_end_row(const struct game *game, const struct piece *piece, struct view *view)
{
	const struct piece *terrain = piece_at(game, piece->in);
	const struct piece *troops = piece_at(game, piece->with);

	markers_show(game, piece, !units_roomy(view), view);
	if (terrain)
		view_add(view, TONE_FAINT, " in %s", terrain->name);
	if (troops)
		view_add(view, TONE_FAINT, " with %s", troops->name);
}

void units_explain(const struct game *game, const struct piece *piece, struct view *view)
{
	if (units_has_markers(game, piece)) {
		view_line(view, TONE_PLAIN, "Markers:");
		markers_show(game, piece, false, view);
	}
	if (piece->in)
		view_line(view, TONE_PLAIN, "It is in %s.", piece_at(game, piece->in)->name);
	FOR_STANDING (leader, game, piece->parent, TRAIT_LEADER)
		if (leader->with == piece->ref)
			view_line(view, TONE_PLAIN, "%s is with it.", leader->name);
}

void units_explain_terrain(const struct game *game, const struct piece *terrain, struct view *view)
{
	struct buffer names = {0};

	FOR_STANDING (unit, game, 0, TRAIT_TROOPS)
		if (unit->in == terrain->ref)
			buffer_list(&names, ", ", "%s", piece_label(game, unit).text);
	view_line(view, TONE_PLAIN, "In %s: %s.", terrain->name,
		  names.length ? buffer_text(&names) : "nobody");
	buffer_free(&names);
}

void units_on_table(const struct game *game, struct view *view)
{
	FOR_PIECES (piece, game, 0, TRAIT_TROOPS | TRAIT_LEADER) {
		bool gone = piece_is_gone(game, piece);

		if (!gone && !piece->in && !piece->with && !units_has_markers(game, piece))
			continue;
		view_line(view, TONE_PLAIN, "%s:", piece_label(game, piece).text);
		if (gone)
			view_add(view, TONE_FAINT, " removed");
		units_end_row(game, piece, view);
	}
}

bool units_show_winner(const struct game *game, struct view *view)
{
	if (game->state->winner)
		view_line(view, TONE_GOOD, "%s has won.", side_name(game, game->state->winner));
	return game->state->winner != 0;
}

bool units_selected(const struct game *game, const struct piece *selected,
		    const struct burst *burst)
{
	return piece_is(game, selected, TRAIT_TROOPS) && !piece_is_gone(game, selected);
}

void units_table_row(struct view *view, enum tone tone, const char *name, const char *state)
{
	view_line(view, tone, "%s", name);
	view_cell(view);
	view_add(view, tone, "%s", state);
}
