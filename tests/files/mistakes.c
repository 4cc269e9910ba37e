/* Text that is not sound YAML is refused on the line of the slip, with its cause. */
#include "reading.h"

static const struct mistake mistakes[] = {
	{"", "f:1:1:", "empty"},
	{"# only a note\n---\n", "f:1:1:", "empty"},
	{"a:\n\tb: 1\n", "f:2:1:", "tab"},
	{"a:\n  \tb: 1\n", "f:2:3:", "tab"},
	{"a: |\n\tOrders\n", "f:2:1:", "tab"},
	{"a: |\n  Orders\n \tHold\n", "f:3:2:", "tab"},
	{"a: |\n  Orders\nb:\n  \tc: 1\n", "f:4:3:", "tab"},
	{"{\\rtf1\\ansi\n\\f0 army: Mine\\\n}", "f:1:1:", "rich text (RTF); save it as plain text"},
	{"%PDF-1.7\n", "f:1:1:", "a PDF; save it as plain text"},
	{"<!doctype html>\n<p>army: Mine\n", "f:1:1:", "a web page; save it as plain text"},
	{"a: 1\nb:2\nc: 3\n", "f:2:1:", "write 'b: 2'"},
	{"a: 1\nForce Morale:9", "f:2:1:", "write 'Force Morale: 9'"},
	{"a:1\n\n# note\nb: 2\n", "f:1:1:", "write 'a: 1'"},
	{"a:\n  - name:Bren\n    figures: 3\n", "f:2:5:", "write 'name: Bren'"},
	{"a: {name: Bren, figures:3}\n", "f:1:17:", "write 'figures: 3'"},
	{"a:\n  - One\n  -Two\n", "f:3:3:", "write '- Two'"},
	{"a:\n  -name: One\n    figures: 2\n", "f:2:3:", "write '- name: One'"},
	{"a:\n  – name: One\n    figures: 2\n", "f:2:3:", "plain hyphen"},
	{"a:\n  * One\n", "f:2:3:", "plain hyphen"},
	{"a: 1\nfigures 3\nc: 3\n", "f:2:1:", "no colon"},
	{"My platoon\narmy: Mine\n", "f:1:1:", "no key"},
	{"a: Hill 112: the attack\n", "f:1:12:", "second colon"},
	{"a: 1\n  b: 2\n", "f:2:3:", "indented further"},
	{"a:\n    b: 1\n  c: 2\n", "f:3:3:", "does not line up"},
	{"a:\n  - b: 1\n   c: 2\n", "f:3:4:", "does not line up"},
	{"a: \"Red\" Devils\n", "f:1:10:", "whole of it in quotes"},
	{"a: - One\n", "f:1:4:", "next line"},
	{"a: 1\nb: \"open\nc: 2\n", "f:2:4:", "quote is not closed"},
	{"a: \"open\nb: 1\nc: \"shut\"\n", "f:1:4:", "quote is not closed"},
	{"a: {b: 1\nc: 2\n", "f:1:4:", "end with }"},
	{"a: [1, 2\n", "f:1:4:", "end with ]"},
	{"a: {name: Squad #2, figures: 3}\nb: 1\n", "f:1:4:", "# hides"},
	{"a: [1,, 2]\n", "f:1:7:", "comma"},
	{"a: \"my\\lists\"\n", "f:1:7:", "single quotes"},
	{"a: \"x\\e[2J\"\n", "f:1:4:", "control"},
	{"a: \"x\\0y\"\n", "f:1:4:", "control"},
	{"a: \"x\\u202Ey\"\n", "f:1:4:", "control"},
	{"a: 1\nb: x\x1B\x07y\n", "f:2:5:", "control character (U+001B)"},
	{"a: x\xC2\x85y\n", "f:1:5:", "U+0085"},
	{"a: 1\nb: 2\nA: 3\n", "f:3:1:", "twice, here and on line 1"},
	{"force_morale: 1\nForce Morale: 2\n", "f:2:1:", "twice"},
	{"a: 1\n---\nb: 2\n", "f:2:1:", "second document"},
	{"a: *Elite\n", "f:1:4:", "no &Elite"},
	{"a: &a [*a]\n", "f:1:8:", "no &a is complete"},
	{"a: {<<: gun}\n", "f:1:9:", "alias"},
	{"a: !Kung scouts\n", "f:1:4:", "in quotes"},
	{"%TAG ! x\n---\na: 1\n", "f:1:1:", "tags are not used"},
	{"a: @home\n", "f:1:4:", "in quotes"},
	{"[a]: 1\n", "f:1:1:", "a key must be"},
	{"Here is my list\n```\na: 1\n```\n", "f:1:1:", "outside the ``` fence"},
	{"```\na: 1\n```\nb: 2\n", "f:4:1:", "outside the ``` fence"},
	{"a: Jäger\r\nb: J\xE4ger\n", "f:2:5:", "not UTF-8; save the file as UTF-8"},
	{"a: 1\rb: \xE4\x81\n", "f:2:4:", "not UTF-8"},
	{"a: 1\nb: \xF4\x90\x80\x80\n", "f:2:4:", "not UTF-8"},
	{"a: 1\nb: \xED\xA0\x80\n", "f:2:4:", "not UTF-8"},
	{"a: 1\nb: \xC3", "f:2:4:", "not UTF-8"},
};

START_TEST(names_the_place_and_the_cause)
{
	const struct mistake *mistake = &mistakes[_i];

	expect_unreadable(mistake->text, strlen(mistake->text), mistake->place, mistake->words);
}

START_TEST(refuses_binary_files_with_one_message)
{
	static const char archive[] = "PK\0\0\3\4\n\1\2\n";
	static const char torn_utf16[] = "\xFF\xFEx\0\n\0y";

	expect_unreadable(archive, sizeof(archive) - 1, "f:1:3:", "not a text file");
	expect_unreadable(torn_utf16, sizeof(torn_utf16) - 1, "f:2:1:", "UTF-16");
}

START_TEST(reads_on_after_slips_that_have_one_cure)
{
	static const char text[] = "a:1\nb: 2\nb: 3\nc:4\nd:\n  - x\n  -y\n";
	struct problems problems = {0};
	struct node *root = document_parse("f", text, strlen(text), &problems);
	struct node *meant = parse("{a: 1, b: 2, c: 4, d: [x, y]}");

	ck_assert_int_eq(problems.count, 4);
	ck_assert(root && node_equal(root, meant));
	node_free(root);
	node_free(meant);
	problems_free(&problems);
}

START_TEST(reports_every_tab_indent)
{
	static const char text[] = "a:\n\tb: 1\n\tc: 2\n";
	struct problems problems = {0};

	ck_assert_ptr_null(document_parse("f", text, strlen(text), &problems));
	expect_problem(&problems, 0, "f:2:1:", "tab");
	expect_problem(&problems, 1, "f:3:1:", "tab");
	problems_free(&problems);
}

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, names_the_place_and_the_cause, 0, COUNT_OF(mistakes));
	tcase_add_test(tests, refuses_binary_files_with_one_message);
	tcase_add_test(tests, reads_on_after_slips_that_have_one_cure);
	tcase_add_test(tests, reports_every_tab_indent);
}
