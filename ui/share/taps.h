/*
 * Changing the game from a phone. A tap counts once however often it is sent, and is refused if it
 * was meant for a moment that has passed.
 */
#pragma once

#include "seats.h"

/* Does what the tap asks, and fills the outcome. To refuse with a status instead, it returns false.
 */
typedef bool tap_action(const struct call *call, struct outcome *outcome);
/* Adds the members of the reply to an object. */
typedef void tap_reply(const struct call *call, struct outcome *outcome, struct buffer *json);

/* Answers the call: by acting, or with what it was answered before if its Idempotency-Key is not
 * new. */
void taps_take(const struct call *call, tap_action *act, tap_reply *reply);

/* Adds the body, as one line. */
void taps_read_line(const struct call *call, struct buffer *line);

/*
 * Whether the line is in time, by the call's If-Match; if it is not, this answers the call. A
 * script's must be the newest revision. A page names itself in the query's `page`, and gives the
 * revision that its player has had time to see.
 *
 * An answer goes to the question that the query's `question` and `serial` give, or else to the
 * first that the seat may answer.
 */
bool taps_is_in_time(const struct call *call, const char *line);
/* The same for the page's Undo. */
bool taps_undo_is_in_time(const struct call *call);

/* A tap_action that runs the body as a command, if it is in time. */
bool taps_run_command(const struct call *call, struct outcome *outcome);
