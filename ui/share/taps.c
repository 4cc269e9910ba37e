#include "taps.h"

#include <string.h>

#include "adjutant/checksum.h"
#include "adjutant/interpreter.h"
#include "adjutant/json.h"
#include "adjutant/lateness.h"
#include "reply.h"
#include "seats.h"

enum { NOT_GIVEN = -1, UNREADABLE = -2 };

static const struct receipt *receipt_for(const struct phone_seat *phone, uint64_t key)
{
	for (int i = 0; i < SEAT_MAX_RECEIPTS; i++)
		if (phone->receipts[i].key == key)
			return &phone->receipts[i];
	return NULL;
}

static void keep_receipt(struct phone_seat *phone, uint64_t key, const struct buffer *reply)
{
	struct receipt *receipt = &phone->receipts[phone->next_receipt];

	phone->next_receipt = (phone->next_receipt + 1) % SEAT_MAX_RECEIPTS;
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
		share->terms.on_change(share->terms.context, call->phone->force, outcome);
	return acted;
}

void taps_take(const struct call *call, tap_action *act, tap_reply *reply)
{
	const char *key = request_header(call->request, "Idempotency-Key");
	struct signature signature = {call->phone->force, key && *key ? checksum_digest(key) : 0,
				      call_number(call, "page", 0)};
	const struct receipt *receipt =
		signature.receipt ? receipt_for(call->phone, signature.receipt) : NULL;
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
		json_number(json, "revision", phone_seat_revision(call->phone));
		json_end_object(json);
		if (signature.receipt && !outcome.unsaved)
			keep_receipt(call->phone, signature.receipt, json);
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

static bool choose_question(const struct call *call, int revision)
{
	struct game *game = &call->phone->seat.game;
	const struct question *question = phone_seat_first_question(game, call->phone);
	bool is_same = revision == NOT_GIVEN || (revision >= call->phone->first_since &&
						 revision <= phone_seat_revision(call->phone));

	if (request_query(call->request, "question")) {
		question = question_at(game, call_number(call, "question", 0));
		is_same = question && force_may_answer(game, call->phone->force, question) &&
			  question->serial == call_number(call, "serial", question->serial);
	}
	if (!is_same)
		return refuse_as_stale(
			call, "that question has just been answered or taken back; look again");
	game->answering = question ? (int)(question - game->state->questions) : 0;
	return true;
}

static struct sighting sighting_of(const struct call *call)
{
	return (struct sighting){revision_given(call),
				 {call->phone->force, .page = call_number(call, "page", 0)}};
}

static bool refuse_if_late(const struct call *call, struct phrase lateness)
{
	return !*lateness.text || refuse_as_stale(call, lateness.text);
}

bool taps_undo_is_in_time(const struct call *call)
{
	return refuse_if_late(call, lateness_of_own_undo(&call->phone->seat, sighting_of(call)));
}

bool taps_is_in_time(const struct call *call, const char *line)
{
	const struct seat *seat = &call->phone->seat;
	struct sighting seen = sighting_of(call);

	/* Only plain text is read as a command; the session refuses anything else. */
	if (text_problem(line))
		return true;
	if (command_is_answer(line))
		return choose_question(call, seen.revision);
	if (seen.by.page && seen.revision >= 0)
		return refuse_if_late(call, lateness_of_command(seat, seen, line));
	const struct command *command = command_given(&seat->game, line);
	unsigned flags = command ? command->flags : 0;
	bool needs_revision = flags & (COMMAND_UNDO | COMMAND_REDO | COMMAND_REVISE | COMMAND_NEXT);

	if (seen.revision == NOT_GIVEN && needs_revision)
		return respond_with_error(
			call->response, MHD_HTTP_PRECONDITION_REQUIRED,
			phrase_format("%s needs the revision that you last saw, as If-Match",
				      command->name)
				.text);
	if (seen.revision == NOT_GIVEN || seen.revision == phone_seat_revision(call->phone) ||
	    (!needs_revision && (flags & COMMAND_ADVANCES) != COMMAND_ADVANCES))
		return true;
	return refuse_as_stale(call, "the game has just changed; look again");
}

/* A NUL would hide the rest of the line. A control character in its place gets the command refused.
 */
void taps_read_line(const struct call *call, struct buffer *line)
{
	const struct buffer *body = &call->request->body;

	for (size_t at = 0; at < body->length; at++)
		buffer_add_char(line, (char)(body->bytes[at] ? body->bytes[at] : '\1'));
	while (line->length > 0 && strchr("\r\n", line->bytes[line->length - 1]))
		buffer_truncate(line, line->length - 1);
}

bool taps_run_command(const struct call *call, struct outcome *outcome)
{
	struct buffer line = {0};

	taps_read_line(call, &line);
	bool in_time = taps_is_in_time(call, buffer_text(&line));

	if (in_time)
		seat_run(&call->phone->seat, buffer_text(&line), outcome);
	buffer_free(&line);
	return in_time;
}
