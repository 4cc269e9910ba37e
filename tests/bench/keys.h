/* From a key to the paint that follows it, for keys that are saved. */
#pragma once

#include "games.h"
#include "probe.h"

void measure_keys(void);

/* The table of a game this long, with a team selected. */
struct probe open_table(const struct match *match, int commands, int width, int height);
/* The same with a save of another name, so that two can be open. */
struct probe open_table_in(const char *save, const struct match *match, int commands, int width,
			   int height);

/* Reports the Shock keys of a table from open_table, whose screen is being followed. `after_key` is
 * called after each, and is not timed. */
void compare_shock_keys(const char *what, const struct probe *table,
			void (*after_key)(const void *context), const void *context);
