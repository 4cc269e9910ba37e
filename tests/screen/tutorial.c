/* The tutorial, played through with just the keys that its lessons name. */
#include <unistd.h>

#include "adjutant/memory.h"
#include "terminal_test.h"

static const char *const lessons[][2] = {
	{"A hand of dice", "54211" ENTER},
	{"Selecting a team", "gB"},
	{"A firefight", "xss"},
	{"A marker", "gbmo"},
	{"The next Phase", "43321" ENTER},
	{"A Pin", "gesss"},
	{"Three sixes", "66641" ENTER},
	{"A rally", "S"},
	{"Ending the Turn", "n"},
	{"The checklist", "N"},
	{"A new Turn", "n"},
	{"A leader is hit", "gAw"},
	{"A Force Morale test", "5" ENTER},
	{"That is the whole game", "q"},
};

START_TEST(each_lesson_leads_to_the_next)
{
	launch(80, 24, "");
	see("t Tutorial");
	press("t");
	for (int i = 0; i < COUNT_OF(lessons); i++) {
		see(phrase_format("Lesson %d of %d: %s", i + 1, COUNT_OF(lessons), lessons[i][0])
			    .text);
		see_no("✗");
		press(lessons[i][1]);
	}
	/* It is not saved, so it never stands between a player and last week's game. */
	see("n New game");
	ck_assert_int_ne(access(scratch_path("data").text, F_OK), 0);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, each_lesson_leads_to_the_next);
}
