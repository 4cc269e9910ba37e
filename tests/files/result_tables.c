/* Result tables that must be refused, each with its line and its reason. */
#include "loading.h"

START_TEST(a_bad_table_is_refused)
{
	static const struct mistake mistakes[] = {
		{"rows:\n  1: a\n  3-6: b", "f:", "no row for 2"},
		{"rows:\n  1-3: a\n  3-6: b", "f:8:", "overlaps"},
		{"rows:\n  1-7: a", "f:7:", "cannot give 7"},
		{"rows:\n  1+: {mark: imobilised}", "f:7:", "did you mean immobilised"},
		{"rows:\n  1+: {shock: many}", "f:7:", "many"},
		{"rows:\n  1+: {leader: tired}", "f:7:", "tired"},
		{"rows:\n  1+: {explode: true}", "f:7:", "explode"},
		{"dice: 21d6\nrows: {21+: a}", "f:", "1 to 20 dice"},
		{"dice: 2d100\nrows: {2+: a}", "f:", "more than 100 totals"},
		{"title: Mud", "f:", "rows"},
	};

	for (int i = 0; i < COUNT_OF(mistakes); i++) {
		struct buffer text = {0};

		buffer_add(&text,
			   "scenario: S\nrules:\n base: chain-of-command\n tables:\n  mud:\n   ");
		for (const char *at = mistakes[i].text; *at; at++)
			buffer_format(&text, *at == '\n' ? "%c   " : "%c", *at);
		buffer_add(&text, "\n" TWO_SIDES);
		expect_refused(buffer_text(&text), mistakes[i].place, mistakes[i].words);
		buffer_free(&text);
	}
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_bad_table_is_refused);
}
