/* What can be done to a piece from the page, and doing it. Each reply to a change has what was
 * `said`, or the `refusal` and its `overrules`; and `offers` of what the player may want next. */
#include <stdlib.h>
#include <string.h>

#include "../taps.h"
#include "adjutant/acting.h"
#include "adjutant/json.h"
#include "adjutant/marker.h"
#include "offers.h"
#include "page.h"
#include "toned.h"

/*
 * Selects the piece whose path the query's `piece` gives, or without one the seat's own force. If
 * the seat can see no such piece, it answers the call and returns false.
 */
static bool selected_by_query(const struct call *call)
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

enum { LARGEST_ADJUSTMENT = 99 };

static const struct action *action_named(const struct seat *seat, const char *name)
{
	for (const struct action *action = seat->game.setup->ruleset->actions; action->command;
	     action++)
		if (strcmp(action->command, name) == 0)
			return action;
	return NULL;
}

/* A request that names no piece selects the player's side or platoon. That stands for no piece in
 * particular, so it is given to a command only if the command would offer it. */
static bool insists_on_selected(const struct seat *seat)
{
	return piece_is(&seat->game, seat_selected(seat), TRAIT_ON_TABLE);
}

static void offer_choices(const struct seat *seat, const char *start, struct buffer *json)
{
	struct choices commands = {0};

	offer_commands_begun(seat, start, &commands);
	json_begin_array(json, "choices");
	for (int i = 0; i < commands.count; i++) {
		struct draft draft;

		draft_begin(&draft, &seat->game, commands.items[i].command);
		draft_offer_piece(&draft, seat_selected(seat), insists_on_selected(seat));
		offer_draft(&draft, true, json);
	}
	json_end_array(json);
	choices_free(&commands);
}

static void offer_what_follows(const struct seat *seat, const struct outcome *outcome,
			       struct buffer *json)
{
	const struct action *offered = outcome->offer ? action_named(seat, outcome->offer) : NULL;

	json_begin_array(json, "offers");
	if (offered)
		offer_action(seat, offered, json);
	json_end_array(json);
}

/* An action that could not be taken at a stroke leaves an outcome that only offers it. */
static void reply(const struct call *call, struct outcome *outcome, struct buffer *json)
{
	const struct seat *seat = &call->phone->seat;

	if (outcome->offer && !outcome->command) {
		offer_choices(seat, outcome->offer, json);
		return;
	}
	/* The page of a command that changes the game is its preview, which has been read. */
	if (outcome->command && !(outcome->command->flags & (COMMAND_QUERY | COMMAND_HISTORY)))
		view_free(&outcome->page);
	json_flag(json, "secret", outcome->secret);
	toned_outcome(&seat->game, outcome, json);
	json_begin_array(json, "overrules");
	for (int i = 0; i < outcome->overrule_count; i++)
		json_text(json, NULL, outcome->overrules[i].words);
	json_end_array(json);
	offer_what_follows(seat, outcome, json);
}

static bool run_line(const struct call *call, const char *line, struct outcome *outcome)
{
	struct seat *seat = &call->phone->seat;
	const char *overrule = request_query(call->request, "overrule");

	outcome->page.width = PAGE_WIDTH;
	if (!taps_is_in_time(call, line))
		return false;
	if (overrule)
		seat_overrule(seat, line, overrule, outcome);
	else
		seat_run(seat, line, outcome);
	return true;
}

static bool run_body(const struct call *call, struct outcome *outcome)
{
	struct buffer line = {0};

	taps_read_line(call, &line);
	bool in_time = run_line(call, buffer_text(&line), outcome);

	buffer_free(&line);
	return in_time;
}

void acts_run(const struct call *call)
{
	taps_take(call, run_body, reply);
}

static bool take_action(const struct call *call, struct outcome *outcome)
{
	struct seat *seat = &call->phone->seat;
	const struct action *action = action_named(seat, buffer_text(&call->request->body));
	struct buffer line = {0};
	struct choices commands = {0};
	bool in_time = true;

	if (!action)
		return respond_with_error(call->response, MHD_HTTP_NOT_FOUND,
					  "this game has no such action");
	if (!selected_by_query(call))
		return false;
	if (action_take_at_once(seat, action, 1, outcome))
		return true;
	command_for_start(seat, action->command, 1, insists_on_selected(seat), &line, &commands);
	choices_free(&commands);
	if (line.length > 0)
		in_time = run_line(call, buffer_text(&line), outcome);
	else
		outcome->offer = action->command;
	buffer_free(&line);
	return in_time;
}

void acts_take(const struct call *call)
{
	taps_take(call, take_action, reply);
}

static bool adjust(const struct call *call, struct outcome *outcome)
{
	struct seat *seat = &call->phone->seat;
	struct buffer line = {0};
	int amount = 0;

	if (!selected_by_query(call))
		return false;
	struct seat on_field = *seat;

	on_field.selected.field = request_query(call->request, "field");
	if (!text_to_number(buffer_text(&call->request->body), &amount) ||
	    abs(amount) > LARGEST_ADJUSTMENT || !write_adjustment(&on_field, amount, &line))
		return respond_with_error(call->response, MHD_HTTP_BAD_REQUEST,
					  "name one of the piece's numbers, and a small amount");
	bool in_time = run_line(call, buffer_text(&line), outcome);

	buffer_free(&line);
	return in_time;
}

void acts_adjust(const struct call *call)
{
	taps_take(call, adjust, reply);
}

static bool undo(const struct call *call, struct outcome *outcome)
{
	struct seat *seat = &call->phone->seat;

	if (!taps_undo_is_in_time(call))
		return false;
	session_undo_own(seat->session, seat->game.viewer, outcome);
	seat_refresh(seat);
	return true;
}

void acts_undo(const struct call *call)
{
	taps_take(call, undo, reply);
}
