#include "taps.h"

#include <string.h>

#include "adjutant/interpreter.h"
#include "adjutant/json.h"
#include "digest.h"
#include "questions.h"
#include "reply.h"

enum { NOT_GIVEN = -1, UNREADABLE = -2 };

static const struct receipt *receipt_for(const struct place_at_table *place, uint64_t key)
{
	for (int i = 0; i < PLACE_MAX_RECEIPTS; i++)
		if (place->receipts[i].key == key)
			return &place->receipts[i];
	return NULL;
}

static void keep_receipt(struct place_at_table *place, uint64_t key, const struct buffer *reply)
{
	struct receipt *receipt = &place->receipts[place->next_receipt];

	place->next_receipt = (place->next_receipt + 1) % PLACE_MAX_RECEIPTS;
	receipt->key = key;
	buffer_truncate(&receipt->reply, 0);
	buffer_add(&receipt->reply, buffer_text(reply));
}

static bool act_and_sign(const struct call *call, tap_action *act, struct signature signature,
			 struct outcome *outcome)
{
	struct share *share = call->share;
	int before = session_revision(share->session, VIEWER_PUBLIC);

	session_sign(share->session, signature);
	bool acted = act(call, outcome);

	session_sign(share->session, (struct signature){0});
	questions_note(share);
	if (share->terms.on_change && session_revision(share->session, VIEWER_PUBLIC) != before)
		share->terms.on_change(share->terms.context, call->place->force, outcome);
	return acted;
}

void taps_take(const struct call *call, tap_action *act, tap_reply *reply)
{
	const char *key = request_header(call->request, "Idempotency-Key");
	struct signature signature = {call->place->force, key && *key ? digest(key) : 0};
	const struct receipt *receipt =
		signature.receipt ? receipt_for(call->place, signature.receipt) : NULL;
	struct outcome outcome = {.page.width = REPLY_PAGE_WIDTH};
	struct buffer *json = &call->response->body;

	if (receipt) {
		buffer_add(json, buffer_text(&receipt->reply));
		return;
	}
	/* The save still knows a tap whose reply has been forgotten, and it is then simply said to
	 * be done. */
	bool is_done = signature.receipt && session_has_signature(call->share->session, signature);

	if (is_done || act_and_sign(call, act, signature, &outcome)) {
		json_begin_object(json, NULL);
		reply(call, &outcome, json);
		json_number(json, "revision", place_revision(call->place));
		json_end_object(json);
		if (signature.receipt && !outcome.unsaved)
			keep_receipt(call->place, signature.receipt, json);
	}
	outcome_free(&outcome);
}

/* HTTP would have it in quotes, but they may be left out. */
static int revision_given(const struct call *call)
{
	const char *header = request_header(call->request, "If-Match");
	int revision = 0;

	if (!header)
		return NOT_GIVEN;
	header += *header == '"';
	bool is_number = text_to_number(
		phrase_format("%.*s", (int)strcspn(header, "\""), header).text, &revision);

	return is_number && revision >= 0 ? revision : UNREADABLE;
}

static bool refuse_as_stale(const struct call *call, const char *reason)
{
	return respond_with_error(call->response, MHD_HTTP_PRECONDITION_FAILED, reason);
}

bool taps_is_current(const struct call *call)
{
	return revision_given(call) == place_revision(call->place) ||
	       refuse_as_stale(call, "the game has just changed; look again");
}

static bool choose_question(const struct call *call)
{
	const char *chosen = request_query(call->request, "question");
	int revision = revision_given(call);
	int slot = 0;

	if (chosen && !text_to_number(chosen, &slot))
		slot = -1;
	int since = place_question_since(call->place, slot);

	if (since < 0 ||
	    (revision != NOT_GIVEN && (revision < since || revision > place_revision(call->place))))
		return refuse_as_stale(
			call, "that question has just been answered or taken back; look again");
	call->place->seat.game.answering = slot ? slot : place_first_question(call->place);
	return true;
}

static void note_command(void *context, const struct args *args)
{
	*(const struct command **)context = args ? args->command : NULL;
}

/* Most commands mean the same whatever else has just happened, and these do not. */
static bool is_in_time(const struct call *call, const char *line)
{
	const struct command *command = NULL;
	int revision = revision_given(call);

	if (command_is_answer(line))
		return choose_question(call);
	command_read(&call->place->seat.game, line, note_command, &command);
	if (!command)
		return true;
	bool needs_revision = (command->flags & (COMMAND_UNDO | COMMAND_REDO | COMMAND_REVISE)) ||
			      strcmp(command->name, "next") == 0;
	bool heeds_revision =
		needs_revision || (command->flags & COMMAND_ADVANCES) == COMMAND_ADVANCES;

	if (revision == NOT_GIVEN)
		return !needs_revision ||
		       respond_with_error(
			       call->response, MHD_HTTP_PRECONDITION_REQUIRED,
			       phrase_format("%s needs the revision that you last saw, as If-Match",
					     command->name)
				       .text);
	return !heeds_revision || taps_is_current(call);
}

/* A NUL would hide the rest of the line. A control character in its place gets the command refused.
 */
static void read_line(const struct buffer *body, struct buffer *line)
{
	for (size_t at = 0; at < body->length; at++)
		buffer_add_char(line, (char)(body->bytes[at] ? body->bytes[at] : '\1'));
	while (line->length > 0 && strchr("\r\n", line->bytes[line->length - 1]))
		buffer_truncate(line, line->length - 1);
}

bool taps_run_line(const struct call *call, const char *line, struct outcome *outcome)
{
	/* Only plain text is read as a command; the session refuses anything else. */
	if (!text_problem(line) && !is_in_time(call, line))
		return false;
	seat_run(&call->place->seat, line, outcome);
	return true;
}

bool taps_run_command(const struct call *call, struct outcome *outcome)
{
	struct buffer line = {0};

	read_line(&call->request->body, &line);
	bool in_time = taps_run_line(call, buffer_text(&line), outcome);

	buffer_free(&line);
	return in_time;
}
