/* Taps that change the game. Each reply has what was
 * `said`, or the `refusal` and its `overrules`; and `offers` of what the player may want next. */
#include <string.h>

#include "../taps.h"
#include "adjutant/acting.h"
#include "adjutant/json.h"
#include "offers.h"
#include "page.h"
#include "toned.h"

static void offer_choices(const struct seat *seat, const char *start, struct buffer *json)
{
	struct choices commands = {0};

	offer_commands_begun(seat, start, &commands);
	json_begin_array(json, "choices");
	for (int i = 0; i < commands.count; i++)
		offer_command(seat, commands.items[i].command, true, json);
	json_end_array(json);
	choices_free(&commands);
}

static void offer_what_follows(const struct seat *seat, const struct outcome *outcome,
			       struct buffer *json)
{
	const struct action *offered =
		outcome->offer ? action_find(seat->game.setup->ruleset, outcome->offer) : NULL;

	json_begin_array(json, "offers");
	/* What the rules call for has its buttons among the picture's tasks. */
	if (offered && !offered->due)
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
	/* The page of a command that changes the game is its preview, which has been read. A pick
	 * has no preview, and no log in which to say anything. */
	if (outcome->command &&
	    !(outcome->command->flags & (COMMAND_QUERY | COMMAND_HISTORY | COMMAND_APART)))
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

	outcome->page = PAGE_VIEW;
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
	const struct action *action =
		action_find(seat->game.setup->ruleset, buffer_text(&call->request->body));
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
	command_for_start(seat, action->command, 1, offer_insists(seat), &line, &commands);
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
