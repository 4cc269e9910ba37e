/* The terminal: taking it over, reading from it, and always giving it back as it was. */
#pragma once

#include "adjutant/text.h"
#include "event.h"

struct terminal;

/* NULL if there is no usable terminal. */
struct terminal *terminal_open(struct phrase *error);

/* Whether it can show only ASCII. */
bool terminal_is_ascii(const struct terminal *terminal);

/* Sleeps until something happens; or, unless it is 0, until so many milliseconds (under 1000) have
 * passed. */
struct event terminal_wait(struct terminal *terminal, int milliseconds);
void terminal_close(struct terminal *terminal);
