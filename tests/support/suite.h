/*
 * The build puts this before the first line of each suite. It makes the suite's add_tests static,
 * so that a folder's suites can share a program, and tells the runner of it before main starts.
 */
#pragma once

#include "runner.h"

static void add_tests(TCase *tests);

__attribute__((constructor)) static void enrol_this_suite(void)
{
	enrol_suite(__BASE_FILE__, add_tests);
}
