/* Each suite is a file that defines `void add_tests(TCase *tests)`; suite.h does the rest. */
#pragma once

#include <check.h>
#include <stdbool.h>

void enrol_suite(const char *path, void (*add)(TCase *tests));

/*
 * Check's own macros keep each pointer in a variable, by when the text of a phrase that a function
 * returned is gone. It does last through a call.
 */
#undef ck_assert_str_eq
#undef ck_assert_str_ne
#define ck_assert_str_eq(one, other)                                                               \
	compare_texts_at(__FILE__, __LINE__, #one " == " #other, one, other, true)
#define ck_assert_str_ne(one, other)                                                               \
	compare_texts_at(__FILE__, __LINE__, #one " != " #other, one, other, false)
#define assert_phrase(made, wanted) ck_assert_str_eq((made).text, wanted)

void compare_texts_at(const char *file, int line, const char *claim, const char *one,
		      const char *other, bool same);
