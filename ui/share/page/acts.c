#include "acts.h"

#include <stdlib.h>
#include <string.h>

#include "../taps.h"
#include "adjutant/acting.h"
#include "adjutant/json.h"
#include "offers.h"
#include "selected.h"
#include "toned.h"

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
	const struct seat *seat = &call->place->seat;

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
	struct seat *seat = &call->place->seat;
	const char *overrule = request_query(call->request, "overrule");

	outcome->page.width = PAGE_WIDTH;
	if (!taps_is_in_time(call, line))
		return false;
	if (overrule)
		seat_overrule(seat, line, overrule, outcome);
	else
		seat_run(seat, line, outcome);
	seat_pass_hopeless_rolls(seat, outcome);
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
	struct seat *seat = &call->place->seat;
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
	struct seat *seat = &call->place->seat;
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
	struct seat *seat = &call->place->seat;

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
