/* Checks on what was found wrong with a file, shared by the suites of this folder. */
#pragma once

#include <stdlib.h>
#include <string.h>

#include "adjutant/document.h"
#include "adjutant/memory.h"
#include "adjutant/text.h"
#include "runner.h"

/* A file with one mistake: where its message must begin, and words that it must have. */
struct mistake {
	const char *text;
	const char *place;
	const char *words;
};

static inline void expect_problem(const struct problems *problems, int index, const char *place,
				  const char *words)
{
	ck_assert_msg(index < problems->count, "no problem %s with '%s'", place, words);
	const char *text = problems->items[index].text;

	ck_assert_msg(strncmp(text, place, strlen(place)) == 0 && strstr(text, words),
		      "wanted %s with '%s', but got: %s", place, words, text);
}

/* Frees the problems. */
static inline void expect_only_problem(struct problems *problems, const char *place,
				       const char *words)
{
	expect_problem(problems, 0, place, words);
	ck_assert_msg(problems->count == 1, "also: %s", problems->items[problems->count - 1].text);
	problems_free(problems);
}

static inline void expect_no_problems(const struct problems *problems)
{
	ck_assert_msg(problems->count == 0, "%s", problems->count ? problems->items[0].text : "");
}

static inline struct node *parse_bytes(const char *bytes, size_t length)
{
	struct problems problems = {0};
	struct node *root = document_parse("f", bytes, length, &problems);

	ck_assert_msg(problems.count == 0, "%s in:\n%.2000s", problems_first_error(&problems),
		      bytes);
	ck_assert_ptr_nonnull(root);
	return root;
}

static inline struct node *parse(const char *text)
{
	return parse_bytes(text, strlen(text));
}

static inline void expect_unreadable(const char *bytes, size_t length, const char *place,
				     const char *words)
{
	struct problems problems = {0};

	node_free(document_parse("f", bytes, length, &problems));
	ck_assert_int_gt(problems.errors, 0);
	expect_only_problem(&problems, place, words);
}
