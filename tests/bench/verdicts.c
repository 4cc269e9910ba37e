#include "verdicts.h"

#include <stdio.h>

static bool missed;

void report_heading(void)
{
	setvbuf(stdout, NULL, _IOLBF, 0);
	printf("%-52s %9s %9s %9s\n", "Median of ours / yardstick", "ours", "yardstick", "at most");
}

void report(const char *what, const char *unit, double ours, double against, double most)
{
	printf("%-52s %9.2f %9.2f %9.2f %-6s %s\n", what, ours, against, most, unit,
	       ours <= most ? "met" : "MISSED");
	missed |= ours > most;
}

bool any_missed(void)
{
	return missed;
}
