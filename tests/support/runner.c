/* The main function of each folder's program: PROGRAM [SUITE...] runs those suites, or all. */
#include "runner.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SUITES = 100, NAME_SIZE = 100 };

static struct enrolled_suite {
	char name[NAME_SIZE];
	void (*add)(TCase *tests);
} suites[MOST_SUITES];
static int suite_count;

void enrol_suite(const char *path, void (*add)(TCase *tests))
{
	const char *name = path + strlen(path);

	if (suite_count == MOST_SUITES) {
		fprintf(stderr, "A folder may have only %d suites.\n", MOST_SUITES);
		exit(EXIT_FAILURE);
	}
	/* The suite in tests/dice/odds.c is called dice/odds. */
	for (int slashes = 0; name > path; name--)
		if (name[-1] == '/' && ++slashes == 2)
			break;
	snprintf(suites[suite_count].name, NAME_SIZE, "%.*s", (int)strcspn(name, "."), name);
	suites[suite_count++].add = add;
}

void compare_texts_at(const char *file, int line, const char *claim, const char *one,
		      const char *other, bool same)
{
	ck_assert_msg(one && other && (strcmp(one, other) == 0) == same,
		      "%s:%d: '%s' failed, for \"%s\" and \"%s\"", file, line, claim,
		      one ? one : "(null)", other ? other : "(null)");
}

static bool run_suite(const struct enrolled_suite *enrolled)
{
	Suite *suite = suite_create(enrolled->name);
	TCase *tests = tcase_create("tests");

	enrolled->add(tests);
	suite_add_tcase(suite, tests);
	SRunner *runner = srunner_create(suite);

	srunner_run_all(runner, CK_ENV);
	int run = srunner_ntests_run(runner);
	int failed = srunner_ntests_failed(runner);

	srunner_free(runner);
	/* Check counts running nothing as a success. */
	if (run == 0)
		fprintf(stderr, "%s ran no tests.\n", enrolled->name);
	return run > 0 && failed == 0;
}

static bool run_named(const char *name)
{
	for (int i = 0; i < suite_count; i++)
		if (strcmp(suites[i].name, name) == 0)
			return run_suite(&suites[i]);
	fprintf(stderr, "This program has no suite called '%s'.\n", name);
	return false;
}

int main(int argc, char **argv)
{
	bool passed = suite_count > 0;

	for (int i = 0; argc == 1 && i < suite_count; i++)
		passed &= run_suite(&suites[i]);
	for (int i = 1; i < argc; i++)
		passed &= run_named(argv[i]);
	return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
