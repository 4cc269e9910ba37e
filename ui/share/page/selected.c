/* The sheets for one piece: how it stands, what can be done to it, and correcting its record. */
#include "adjutant/acting.h"
#include "adjutant/interpreter.h"
#include "adjutant/json.h"
#include "adjutant/marker.h"
#include "adjutant/record.h"
#include "offers.h"
#include "page.h"
#include "toned.h"

bool selected_by_query(const struct call *call)
{
	struct seat *seat = &call->phone->seat;
	const char *path = request_query(call->request, "piece");
	const struct piece *piece =
		path ? piece_find(&seat->game, path) : piece_at(&seat->game, call->phone->force);

	if (!piece)
		return respond_with_error(call->response, MHD_HTTP_NOT_FOUND,
					  "that piece is not in the game");
	seat->selected = (struct selection){piece->ref};
	return true;
}

static void add_words(const struct game *game, const struct piece *piece, struct buffer *json)
{
	struct view view = PAGE_VIEW;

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
	FOR_EACH (each, markers.items, markers.count) {
		int marker = rulebook_find_marker(&game->setup->rulebook, each->text);
		struct buffer line = {0};

		write_marker_toggle(seat, each->text, &line);
		json_begin_object(json, NULL);
		json_text(json, "label", each->label);
		json_text(json, "line", buffer_text(&line));
		json_flag(json, "on", marker_is_on_all(game, seat_selected(seat), marker));
		json_flag(json, "some", marker_is_on(game, seat_selected(seat), marker));
		json_end_object(json);
		buffer_free(&line);
	}
	json_end_array(json);
	choices_free(&markers);
}

static void add_setting(const char *label, const char *key, const char *value, bool is_on,
			struct buffer *json)
{
	struct buffer line = {0};

	buffer_format(&line, "set %s %s", key, value);
	json_begin_object(json, NULL);
	json_text(json, "label", label);
	json_text(json, "line", buffer_text(&line));
	json_flag(json, "on", is_on);
	json_end_object(json);
	buffer_free(&line);
}

static void add_steps(const struct field *field, const char *key, int value, struct buffer *json)
{
	if (value > field->least)
		json_text(json, "less", phrase_format("adjust %s -1", key).text);
	if (value < field->most)
		json_text(json, "more", phrase_format("adjust %s 1", key).text);
}

static void add_values(const struct game *game, const struct field *field, const char *key,
		       const char *value, struct buffer *json)
{
	struct choices values = {0};

	choices_add_values(&values, game, field);
	json_begin_array(json, "choices");
	FOR_EACH (each, values.items, values.count)
		add_setting(each->label, key, each->text, text_same_name(each->text, value), json);
	json_end_array(json);
	choices_free(&values);
}

/* `owner` is what goes before the field's name in a `set` command. */
static void add_field(const struct game *game, const struct field *field, const void *record,
		      const char *owner, struct buffer *json)
{
	struct phrase key = phrase_format("%s%s", owner, field->name);

	json_begin_object(json, NULL);
	json_text(json, "label", phrase_heading(field_label(field).text).text);
	json_text(json, "value", field_shown(game, field, record).text);
	if (field->type == FIELD_NUMBER)
		add_steps(field, key.text, field_get(field, record), json);
	else
		add_values(game, field, key.text, field_phrase(game, field, record).text, json);
	json_end_object(json);
}

static void add_number(const struct game *game, const struct piece *piece, const char *name,
		       struct buffer *json)
{
	const struct field *field = name ? field_find(piece_kind(game, piece)->fields, name) : NULL;

	if (field && field->type == FIELD_NUMBER)
		add_field(game, field, piece->data,
			  phrase_format("%s.", piece_path(game, piece).text).text, json);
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
	FOR_EACH (row, numbers.rows, numbers.count)
		for (int i = 0; i < row->count; i++)
			add_number(game, piece, row->spans[i].field, json);
	json_end_array(json);
	view_free(&numbers);
}

static bool action_fits(const struct seat *seat, const struct action *action)
{
	const struct command *command;

	for (int i = 0; (command = command_at(seat->game.setup->ruleset, i)); i++)
		if (command_begins_with(command, action->command) && offer_fits(seat, command))
			return true;
	return false;
}

static void add_actions(const struct seat *seat, struct buffer *json)
{
	json_begin_array(json, "actions");
	for (const struct action *action = seat->game.setup->ruleset->actions; action->command;
	     action++)
		if (!action->moves_on && !action->is_drastic && action_matters(seat, action) &&
		    action_fits(seat, action))
			offer_action(seat, action, json);
	json_end_array(json);
}

void selected_show(const struct call *call)
{
	const struct seat *seat = &call->phone->seat;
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
	const struct seat *seat = &call->phone->seat;
	struct buffer *json = &call->response->body;
	struct choices commands = {0};

	if (!selected_by_query(call))
		return;
	offer_all_commands(seat, &commands);
	json_begin_object(json, NULL);
	json_begin_array(json, "commands");
	FOR_EACH (each, commands.items, commands.count)
		if (!(each->command->flags & (COMMAND_TYPED | COMMAND_UNDO | COMMAND_REDO)) &&
		    (!request_query(call->request, "piece") || offer_fits(seat, each->command)))
			offer_command(seat, each->command, false, json);
	json_end_array(json);
	json_end_object(json);
	choices_free(&commands);
}

void selected_show_record(const struct call *call)
{
	const struct game *game = &call->phone->seat.game;
	struct buffer *json = &call->response->body;
	const void *record = game->state;
	struct phrase owner = {""};
	struct record_fields all;

	if (!selected_by_query(call))
		return;
	fields_of_game(game->setup->ruleset, &all);
	if (request_query(call->request, "piece")) {
		const struct piece *piece = seat_selected(&call->phone->seat);

		record = piece;
		owner = phrase_format("%s.", piece_path(game, piece).text);
		fields_of_piece(piece_kind(game, piece), &all);
	}
	json_begin_object(json, NULL);
	json_begin_array(json, "fields");
	for (const struct field *field = all.fields; field->name; field++)
		if (!(field->use & (FIELD_FIXED | FIELD_UNLISTED | FIELD_SECRET)) &&
		    field->type != FIELD_TEXT)
			add_field(game, field, record, owner.text, json);
	json_end_array(json);
	json_end_object(json);
}
