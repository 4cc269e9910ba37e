/* The picture in the README is the real screen. */
#include <string.h>

#include "terminal_test.h"

START_TEST(the_readme_shows_what_the_program_does)
{
	struct buffer readme = {0};

	read_source_file("README.md", &readme);
	launch_game("crossroads");
	select_piece("german/squad-1/mg42");
	press("ssssx");
	select_piece("german/squad-1/rifles");
	press("sssx");
	select_piece("german/squad-2/mg42");
	press("mo");
	select_piece("german/jop-2");
	press("mc");
	select_piece("british/section-2/bren");
	press("smt");
	select_piece("british/section-1/bren");
	press("sssssx");
	select_piece("british/section-1/rifles");
	press("ssssx");
	press("psSmoke at the hedge" ENTER "66421" ENTER);
	select_piece("british/section-1/rifles");
	const char *screen = screen_text();

	ck_assert_msg(strstr(buffer_text(&readme), screen), "the README should show:\n%s", screen);
	buffer_free(&readme);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, the_readme_shows_what_the_program_does);
}
