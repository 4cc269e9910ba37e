#include "runner.h"

#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv)
{
	const char *slash = strrchr(argv[0], '/');
	Suite *suite = suite_create(slash ? slash + 1 : argv[0]);
	TCase *tests = tcase_create("tests");

	add_tests(tests);
	suite_add_tcase(suite, tests);
	SRunner *runner = srunner_create(suite);

	srunner_run_all(runner, CK_ENV);
	/* Check counts running nothing as a success. */
	int passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;

	srunner_free(runner);
	return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
