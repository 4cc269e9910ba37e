/* A build without the libraries that sharing needs says what is missing, and plays on. */
#include "terminal_test.h"

START_TEST(the_table_names_what_is_missing)
{
	launch_game("crossroads");
	press("P");
	see("Phones cannot join");
	see("libmicrohttpd");
	see("libqrencode");
	press("66421" ENTER);
	see("British rolls 6 6 4 2 1");
}

START_TEST(so_does_the_subcommand)
{
	const struct program *program = program_run("share crossroads", "");

	ck_assert_int_eq(program->status, 1);
	assert_has(buffer_text(&program->errors), "libmicrohttpd and libqrencode");
}

void add_tests(TCase *tests)
{
	tcase_add_test(tests, the_table_names_what_is_missing);
	tcase_add_test(tests, so_does_the_subcommand);
}
