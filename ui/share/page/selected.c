#include "selected.h"

#include "adjutant/acting.h"
#include "adjutant/json.h"
#include "adjutant/marker.h"
#include "offers.h"
#include "toned.h"

bool selected_by_query(const struct call *call)
{
	struct seat *seat = &call->place->seat;
	const char *path = request_query(call->request, "piece");
	const struct piece *piece =
		path ? piece_find(&seat->game, path) : piece_at(&seat->game, call->place->force);

	if (!piece)
		return respond_with_error(call->response, MHD_HTTP_NOT_FOUND,
					  "that piece is not in the game");
	seat->selected = (struct selection){piece->ref};
	return true;
}

static void add_words(const struct game *game, const struct piece *piece, struct buffer *json)
{
	struct view view = {.width = PAGE_WIDTH};

	json_text(json, "label", piece_label(game, piece).text);
	view_row(&view);
	if (piece_is(game, piece, TRAIT_GROUP | TRAIT_TROOPS | TRAIT_LEADER | TRAIT_PLATOON))
		game->setup->views.condition(game, piece, DETAIL_ALL, &view);
	toned_view(game, "condition", &view, json);
	piece_explain(game, piece, &view);
	toned_view(game, "explanation", &view, json);
}

static void add_markers(const struct seat *seat, struct buffer *json)
{
	const struct game *game = &seat->game;
	struct choices markers = {0};

	offer_markers(seat, &markers);
	json_begin_array(json, "markers");
	for (const struct choice *each = markers.items; each < markers.items + markers.count;
	     each++) {
		int marker = rulebook_find_marker(&game->setup->rulebook, each->text);
		struct buffer line = {0};

		write_marker_toggle(seat, each->text, &line);
		json_begin_object(json, NULL);
		json_text(json, "label", each->label);
		json_text(json, "line", buffer_text(&line));
		json_flag(json, "on", marker_is_on(game, seat_selected(seat), marker));
		json_end_object(json);
		buffer_free(&line);
	}
	json_end_array(json);
	choices_free(&markers);
}

static void add_number(const struct game *game, const struct piece *piece, const char *name,
		       struct buffer *json)
{
	const struct field *field = name ? field_find(piece_kind(game, piece)->fields, name) : NULL;

	if (!field || field->type != FIELD_NUMBER)
		return;
	json_begin_object(json, NULL);
	json_text(json, "field", field->name);
	json_text(json, "label", phrase_heading(field_label(field).text).text);
	json_text(json, "value", field_phrase(game, field, piece->data).text);
	json_end_object(json);
}

/* The numbers that the terminal lets a player select, and correct by one. */
static void add_numbers(const struct game *game, const struct piece *piece, struct buffer *json)
{
	struct view numbers = {0};

	json_begin_array(json, "numbers");
	if (piece_is(game, piece, TRAIT_FORCE))
		game->setup->views.side(game, piece->ref, DETAIL_ALL, &numbers);
	else if (!piece_is_gone(game, piece))
		add_number(game, piece, piece_kind(game, piece)->adjusts, json);
	for (const struct row *row = numbers.rows; row < numbers.rows + numbers.count; row++)
		for (int i = 0; i < row->count; i++)
			add_number(game, piece, row->spans[i].field, json);
	json_end_array(json);
	view_free(&numbers);
}

static void add_actions(const struct seat *seat, struct buffer *json)
{
	json_begin_array(json, "actions");
	for (const struct action *action = seat->game.setup->ruleset->actions; action->command;
	     action++)
		if (!action->moves_on && !action->is_drastic && action_matters(seat, action))
			offer_action(seat, action, json);
	json_end_array(json);
}

void selected_show(const struct call *call)
{
	const struct seat *seat = &call->place->seat;
	struct buffer *json = &call->response->body;

	if (!selected_by_query(call))
		return;
	json_begin_object(json, NULL);
	add_words(&seat->game, seat_selected(seat), json);
	add_markers(seat, json);
	add_numbers(&seat->game, seat_selected(seat), json);
	add_actions(seat, json);
	json_end_object(json);
}

void selected_list_commands(const struct call *call)
{
	const struct seat *seat = &call->place->seat;
	struct buffer *json = &call->response->body;
	struct choices commands = {0};

	if (!selected_by_query(call))
		return;
	offer_all_commands(seat, &commands);
	json_begin_object(json, NULL);
	json_begin_array(json, "commands");
	for (int i = 0; i < commands.count; i++) {
		struct draft draft;

		draft_begin(&draft, &seat->game, commands.items[i].command);
		draft_offer_piece(&draft, seat_selected(seat), false);
		offer_draft(&draft, false, json);
	}
	json_end_array(json);
	json_end_object(json);
	choices_free(&commands);
}
