/* From a key to the paint that follows it, for keys that are saved. */
#pragma once

#include "games.h"
#include "probe.h"

void measure_keys(void);

/* The table of a game this long, with a team selected. */
struct probe open_table(const struct match *match, int commands, int width, int height);
