/*
 * Changing the game from a phone. A tap counts once however often it is sent, and is refused if it
 * was meant for a moment that has passed.
 */
#pragma once

#include "call.h"

/* Does what the tap asks, and fills the outcome. To refuse with a status instead, it returns false.
 */
typedef bool tap_action(const struct call *call, struct outcome *outcome);
/* Adds the members of the reply to an object. */
typedef void tap_reply(const struct call *call, struct outcome *outcome, struct buffer *json);

/* Answers the call: by acting, or with what it was answered before if its Idempotency-Key is not
 * new. */
void taps_take(const struct call *call, tap_action *act, tap_reply *reply);

/*
 * A tap_action that runs the body as a command, if its If-Match allows. An answer goes to the
 * question in the slot that the query's `question` gives, or else to the first that the seat may
 * answer.
 */
bool taps_run_command(const struct call *call, struct outcome *outcome);
/* The same for a command that the call only stands for. */
bool taps_run_line(const struct call *call, const char *line, struct outcome *outcome);
/* Whether the call's If-Match is the newest revision. If it is not, this answers the call. */
bool taps_is_current(const struct call *call);
