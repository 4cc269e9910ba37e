/*
 * Forms. The server keeps none: the phone sends all that has been filled in, and is told how the
 * form then stands.
 */
#pragma once

#include "../call.h"

/*
 * The query gives the `command` by its usage, and for an answer the `question`. Each line of the
 * body is a slot's number, a space and its text. The choices are for the slot that `focus` gives,
 * or else for the next one worth asking about, at `from` or later. It changes nothing.
 */
void filling_show(const struct call *call);
