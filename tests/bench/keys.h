/* From a key to the paint that follows it, for keys that are saved. */
#ifndef TESTS_BENCH_KEYS_H
#define TESTS_BENCH_KEYS_H

#include "probe.h"

void measure_keys(void);

/* The table of a game this long, with a team selected. */
struct probe open_table(int commands, int width, int height);

#endif
