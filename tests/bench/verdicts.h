/* The table that the benchmark prints. */
#pragma once

#include <stdbool.h>

void report_heading(void);

/* `against` is the yardstick, and `most` what our figure may be, given that. */
void report(const char *what, const char *unit, double ours, double against, double most);
bool any_missed(void);
