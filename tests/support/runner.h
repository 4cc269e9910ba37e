/* Each test file defines add_tests, and is linked with a main that runs them. */
#pragma once

#include <check.h>

void add_tests(TCase *tests);

/* Compares the text of a phrase, which lasts only as long as the statement that made it. */
#define assert_phrase(made, wanted)                                                                \
	do {                                                                                       \
		const struct phrase actual = (made);                                               \
		ck_assert_str_eq(actual.text, wanted);                                             \
	} while (0)
