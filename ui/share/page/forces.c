#include "forces.h"

#include "adjutant/json.h"
#include "toned.h"

static void add_condition(const struct game *game, const struct piece *piece, struct buffer *json)
{
	struct view view = {0};

	view_row(&view);
	game->setup->views.condition(game, piece, DETAIL_MOST, &view);
	piece_show_label(&view, piece);
	toned_line(game, "condition", &view, json);
}

static void add_piece(const struct buttons *buttons, const struct piece *piece, struct buffer *json)
{
	const struct game *game = &buttons->seat->game;
	bool is_unit = piece_unit(game, piece) == piece;
	bool is_gone = piece_is_gone(game, piece);

	json_begin_object(json, NULL);
	json_text(json, "path", piece_path(game, piece).text);
	json_text(json, "name", piece->name);
	add_condition(game, piece, json);
	if (piece_is(game, piece, TRAIT_LEADER))
		json_flag(json, "leader", true);
	if (piece_is(game, piece, TRAIT_TROOPS))
		buttons_of_piece(buttons, piece, json);
	if (is_unit)
		json_flag(json, "unit", true);
	if (is_unit && game->setup->views.absence(game, piece))
		json_flag(json, "absent", true);
	if (is_gone)
		json_flag(json, "gone", true);
	else
		toned_meter(game->setup->views.meter(game, piece), json);
	json_end_object(json);
}

/* Units that are not in play keep their places, so that no card moves when one comes or goes. */
static void add_roster(const struct buttons *buttons, int force, struct buffer *json)
{
	const struct game *game = &buttons->seat->game;
	struct view roster = {0};

	game->setup->views.roster(game, force, DETAIL_ALL, &roster);
	json_begin_array(json, "pieces");
	for (const struct row *row = roster.rows; row < roster.rows + roster.count; row++)
		if (row->piece)
			add_piece(buttons, piece_at(game, row->piece), json);
	json_end_array(json);
	json_begin_array(json, "others");
	for (const struct row *row = roster.rows; row < roster.rows + roster.count; row++)
		if (!row->piece && row->count > 0)
			toned_cell(game, NULL, row, -1, json);
	json_end_array(json);
	view_free(&roster);
}

static void add_force(const struct buttons *buttons, const struct piece *force, struct buffer *json)
{
	const struct game *game = &buttons->seat->game;
	struct view numbers = {0};

	json_begin_object(json, NULL);
	json_text(json, "path", piece_path(game, force).text);
	json_text(json, "name", force->name);
	if (piece_is(game, force, TRAIT_PLATOON))
		add_condition(game, force, json);
	game->setup->views.side(game, force->ref, DETAIL_ALL, &numbers);
	json_begin_array(json, "numbers");
	for (int i = 0; i < numbers.count; i++) {
		struct view number = {0};

		view_append_spans(&number, &numbers.rows[i]);
		toned_line(game, NULL, &number, json);
	}
	json_end_array(json);
	view_free(&numbers);
	toned_meter(side_meter(game, force->ref), json);
	add_roster(buttons, force->ref, json);
	json_end_object(json);
}

void forces_json(const struct buttons *buttons, struct buffer *json)
{
	const struct game *game = &buttons->seat->game;

	json_begin_array(json, "sides");
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++) {
		json_begin_object(json, NULL);
		json_text(json, "path", piece_path(game, piece_at(game, side)).text);
		json_text(json, "name", side_name(game, side));
		json_flag(json, "active", game->state->active == side && !game_is_over(game));
		json_begin_array(json, "forces");
		FOR_PIECES (force, game, side, TRAIT_FORCE)
			add_force(buttons, force, json);
		json_end_array(json);
		json_end_object(json);
	}
	json_end_array(json);
}
