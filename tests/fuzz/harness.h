/* What the libFuzzer harnesses share. */
#pragma once

#include <stdint.h>

#include "adjutant/session.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

/* Unlike assert, it holds in every build. */
#define require(condition) ((condition) ? (void)0 : harness_fail(__FILE__, __LINE__, #condition))

_Noreturn void harness_fail(const char *file, int line, const char *condition);

/* Runs a line. A refusal must give a reason and change nothing; all that is said must be plain. */
bool harness_run(struct session *session, const char *line);

/* The same as a side's phone gives it: signed, and with an answer going to this slot. */
bool harness_tap(struct session *session, int side, int slot, const char *line);

/* Runs a command made from the game's own tables, half the time as a tap. */
void harness_run_random(struct session *session, struct generator *generator);

/* Draws every view, and makes the JSON state and the report. */
void harness_look(struct session *session);

/* The session's save must open, with no warning, at the same position. */
void harness_resume(const struct session *session);

/* The checks after parsing cost many times what it does, so one input in 32 has them. Every byte
 * counts in the choice, or the corpus would fill with such inputs and their like. */
static inline bool harness_is_thorough(const uint8_t *bytes, size_t length)
{
	size_t sum = 0;

	for (size_t at = 0; at < length; at++)
		sum += bytes[at];
	return sum % 32 == 0;
}
