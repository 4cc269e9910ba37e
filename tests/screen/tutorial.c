/* The tutorial, played through with just the keys that its lessons name. */
#include <string.h>
#include <unistd.h>

#include "adjutant/memory.h"
#include "terminal_test.h"

static const char *const lessons[][2] = {
	{"A hand of dice", "55521" ENTER},
	{"Selecting and deploying", "gbbgfb"},
	{"A marker", "gdmo"},
	{"The next Phase", "43321" ENTER "gBb"},
	{"A Pin", "gfsss"},
	{"Three sixes", "66641" ENTER},
	{"Activating", "gea"},
	{"A firefight", "gDxss"},
	{"A rally", "gabgfS"},
	{"Ending the Turn", "n"},
	{"The checklist", "N"},
	{"A new Turn", "n"},
	{"Chain of Command points", "55543" ENTER},
	{"Spending a die", "c" ENTER "move" ENTER},
	{"A leader is hit", "gCw"},
	{"A Force Morale test", "5" ENTER},
	{"A volley", "gbfB3" ENTER},
	{"Its effect", "01" ENTER "00" ENTER},
	{"Close combat", "F" ENTER "2n" ENTER},
	{"Fives and sixes", "10" ENTER "00" ENTER},
	{"A hit on a vehicle", "gFh01" ENTER},
	{"Mending a mistake", "Lc" BACKSPACE "3" ENTER ESCAPE},
	{"The menu", " smoke" ENTER "Lane" ENTER},
	{"An objective", "@1"},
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
		if (strcmp(lessons[i][0], "A volley") == 0) {
			see("wounded");
			see("2 men ●● 2");
			see_no("PIN");
		}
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
