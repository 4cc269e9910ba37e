/* The terminal: taking it over, reading from it, and always giving it back as it was. */
#pragma once

#include "adjutant/text.h"
#include "event.h"
#include "waiting.h"

struct terminal;

/* Work to be done between keys, such as serving sockets. Zeroed, it is none. */
struct idle_work {
	/* Adds what to wait for. It is called before each sleep, so never while a key is waiting.
	 */
	void (*prepare)(void *context, struct waiting *waiting);
	/* Does what is ready. Returns whether the screen must be drawn again. */
	bool (*serve)(void *context);
	void *context;
};

/* NULL if there is no usable terminal. */
struct terminal *terminal_open(struct phrase *error);

/* Whether it can show only ASCII. */
bool terminal_is_ascii(const struct terminal *terminal);

/* Sleeps until something happens; or, unless it is 0, until so many milliseconds have passed. */
struct event terminal_wait(struct terminal *terminal, int milliseconds,
			   const struct idle_work *idle_work);
void terminal_close(struct terminal *terminal);
