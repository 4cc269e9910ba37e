/* Each suite is a file that defines `void add_tests(TCase *tests)`; suite.h does the rest. */
#pragma once

#include <check.h>

void enrol_suite(const char *path, void (*add)(TCase *tests));

/* Compares the text of a phrase, which lasts only as long as the statement that made it. */
#define assert_phrase(made, wanted)                                                                \
	do {                                                                                       \
		const struct phrase actual = (made);                                               \
		ck_assert_str_eq(actual.text, wanted);                                             \
	} while (0)
