/* Changing a file that somebody wrote, and merging changes with somebody else's. */
#include <string.h>

#include "adjutant/document.h"
#include "adjutant/memory.h"
#include "runner.h"

static struct node *tree_of(const char *text)
{
	struct problems problems = {0};
	struct node *tree = document_parse("file", text, strlen(text), &problems);

	ck_assert_msg(tree && problems.errors == 0, "%s", problems_first_error(&problems));
	problems_free(&problems);
	return tree;
}

static const struct {
	const char *text;
	const char *wanted;
	const char *edited; /* NULL if it must be refused */
} edits[] = {
	{"# Ours\nbase: x  # why\n\n# The end", "{base: x, a: 1}",
	 "# Ours\nbase: x  # why\na: 1\n\n# The end\n"},
	{"\xEF\xBB\xBF"
	 "a: 1\r\nb:\r\n    c: 2\r\n",
	 "{a: 2, b: {c: 2, d: [3, 4]}}",
	 "\xEF\xBB\xBF"
	 "a: 2\r\nb:\r\n    c: 2\r\n    d: [3, 4]\r\n"},
	{"b: {c: 2}  # page 41\nz: 1\n", "{b: {c: 2, d: 3}, z: 1}",
	 "# page 41\nb: {c: 2, d: 3}\nz: 1\n"},
	{"a: 1\nb:\n  # green\n  c: 2 # sure\nz: \"#1\"\n", "{a: 1}", "a: 1\n# green\n# sure\n"},
	{"a: [\n  1,\n  2\n]\n", "{a: [1, 2], b: 3}", "a: [\n  1,\n  2\n]\nb: 3\n"},
	{"a:\n- x\n- y\nb:\n", "{a: [x, y], b: {c: 1}}", "a:\n- x\n- y\nb: {c: 1}\n"},
	{"---\nA B: one\n  two\n...\n", "{A B: one two, c: 1}",
	 "---\nA B: one\n  two\nc: 1\n...\n"},
	{"{a: 1}\n", "{a: 1, b: 2}", NULL},
	{"a: &one 1\nb: *one\n", "{a: 2, b: 1}", NULL},
};

START_TEST(an_edit_keeps_every_comment_and_every_other_line)
{
	struct node *old = tree_of(edits[_i].text);
	struct node *wanted = tree_of(edits[_i].wanted);
	struct buffer bytes = {0};
	struct buffer edited = {0};

	buffer_add(&bytes, edits[_i].text);
	ck_assert_int_eq(document_edit(&bytes, old, wanted, &edited), edits[_i].edited != NULL);
	if (edits[_i].edited)
		ck_assert_str_eq(buffer_text(&edited), edits[_i].edited);
	buffer_free(&bytes);
	buffer_free(&edited);
	node_free(old);
	node_free(wanted);
}
END_TEST

static const struct {
	const char *trees[5]; /* the map, from and to; then the map and from afterwards */
	int clashes;
} merges[] = {
	{{"{t: {a: 1}}", "{}", "{t: {b: 2}}", "{t: {a: 1, b: 2}}", "{t: {b: 2}}"}, 0},
	{{"{t: {a: 1, b: 2}}", "{t: {b: 2}}", "{}", "{t: {a: 1}}", "{}"}, 0},
	{{"{x: 0, t: {b: 2}}", "{t: {b: 2}}", "{}", "{x: 0}", "{}"}, 0},
	{{"{a: 1}", "{}", "{a: 1}", "{a: 1}", "{}"}, 0},
	{{"{a: 1}", "{}", "{a: 2}", "{a: 1}", "{}"}, 1},
	{{"{a: 9}", "{a: 1}", "{}", "{a: 9}", "{}"}, 0},
	{{"{a: 9}", "{a: 1}", "{a: 2}", "{a: 9}", "{a: 1}"}, 1},
	{{"{a: missing, t: {}}", "{}", "{a: 2, t: {b: 1}}", "{a: 2, t: {b: 1}}",
	  "{a: 2, t: {b: 1}}"},
	 0},
};

START_TEST(a_merge_leaves_what_somebody_else_has_put_there)
{
	struct node *trees[5];

	for (int i = 0; i < COUNT_OF(trees); i++)
		trees[i] = tree_of(merges[_i].trees[i]);
	ck_assert_int_eq(node_merge(trees[0], trees[1], trees[2], "missing"), merges[_i].clashes);
	ck_assert(node_equal(trees[0], trees[3]));
	ck_assert(node_equal(trees[1], trees[4]));
	for (int i = 0; i < COUNT_OF(trees); i++)
		node_free(trees[i]);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, an_edit_keeps_every_comment_and_every_other_line, 0,
			    COUNT_OF(edits));
	tcase_add_loop_test(tests, a_merge_leaves_what_somebody_else_has_put_there, 0,
			    COUNT_OF(merges));
}
