/* What a script is told about a command: by `run --json`, and by a shared game. */
#pragma once

#include "adjutant/game.h"

enum { REPLY_PAGE_WIDTH = 79 };

/* Adds `ok`, and then either `error`, or `log` and `result`, to an object. */
void reply_json(const struct outcome *outcome, struct buffer *json);
