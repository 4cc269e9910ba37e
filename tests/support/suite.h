/*
 * The build puts this before the first line of each suite. It makes the suite's add_tests static,
 * so that a folder's suites can share a program, and tells the runner of it before main starts.
 */
#pragma once

#include "runner.h"

static void add_this_suites_tests(TCase *tests);
__attribute__((constructor)) static void enrol_this_suite(void);

/* The suite's file is named where it defines add_tests, as Clang's __BASE_FILE__ would be this. */
#define add_tests(tests)                                                                           \
	enrol_this_suite(void)                                                                     \
	{                                                                                          \
		enrol_suite(__FILE__, add_this_suites_tests);                                      \
	}                                                                                          \
	static void add_this_suites_tests(tests)
