/* The picture in the README is the real screen. */
#include <string.h>

#include "terminal_test.h"

START_TEST(the_readme_shows_what_the_program_does)
{
	struct buffer readme = {0};

	read_source_file("README.md", &readme);
	launch_game("crossroads");
	press("gBssssxgCsssx"
	      "gEmo"
	      "gSmc"
	      "ghsmt"
	      "gesssssxgfssssx");
	press("psSmoke at the hedge" ENTER "66421" ENTER "gf");
	const char *screen = screen_text();

	ck_assert_msg(strstr(buffer_text(&readme), screen), "the README should show:\n%s", screen);
	buffer_free(&readme);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, the_readme_shows_what_the_program_does);
}
