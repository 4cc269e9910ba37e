/* Each test file defines add_tests, and is linked with a main that runs them. */
#ifndef TESTS_RUNNER_H
#define TESTS_RUNNER_H

#include <check.h>

void add_tests(TCase *tests);

#endif
