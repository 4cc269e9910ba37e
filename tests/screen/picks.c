/* Secret picks by keys, and how few keys take two lists to a mission's first Phase. */
#include <string.h>

#include "terminal_test.h"

static size_t keys_pressed;

static void press_counted(const char *keys)
{
	keys_pressed += strlen(keys);
	press(keys);
}

/* Presses the letter that the open list shows beside a support. */
static void press_support(const char *name)
{
	struct phrase row = phrase_format("    %s  ", name);

	see(row.text);
	const char *at = strstr(screen_text(), row.text);

	while (*at == ' ')
		at--;
	press_counted((char[]){*at, '\0'});
	see(phrase_format("✓ %s", name).text);
}

/* Counts from when the two lists have been chosen. */
static void choose_lists_and_a_probe(const char *arguments)
{
	launch(80, 24, arguments);
	press("n" ENTER "british rifle" ENTER "german infantry" ENTER);
	keys_pressed = 0;
	press_counted("o2" ENTER "b" ENTER);
}

/* Returns the keys that it took. */
static size_t pick_three_each(void)
{
	size_t before = keys_pressed;

	press_counted("$1");
	press_support("Sherman");
	press_support("Sniper");
	press_support("Medic");
	press_counted(ENTER "2");
	press_support("Mortar observer");
	press_support("Leutnant");
	press_support("Adjutant");
	press_counted(ENTER);
	return keys_pressed - before;
}

static void expect_the_first_phase(const char *save)
{
	read_save(save);
	expect("step", "null");
	expect("phase", "1");
	expect("british.picks", "sherman,sniper,medic");
	expect("german.picks", "mortar-observer,leutnant,adjutant");
}

START_TEST(two_lists_reach_the_first_phase_in_forty_keys)
{
	/* On the first evening the book is empty: the mission's dice and both Force Ratings are
	 * looked up on the way. */
	choose_lists_and_a_probe("--seed 1 --save first.game");
	press_counted("k66" ENTER ENTER "1" ENTER "0" ENTER);
	ck_assert_uint_le(pick_three_each(), 11);
	press_counted("3" ENTER "4" ENTER ENTER "2 0" ENTER "n2" ENTER "n");
	expect_the_first_phase("first.game");
	ck_assert_uint_le(keys_pressed, 40);

	choose_lists_and_a_probe("--seed 1 --save second.game");
	press_counted("66" ENTER);
	pick_three_each();
	press_counted("3" ENTER "4" ENTER "n2" ENTER "n");
	expect_the_first_phase("second.game");
	ck_assert_uint_le(keys_pressed, 27);
}
END_TEST

/* Blue has 10 points, and Red 5. */
static void launch_at_the_picks(void)
{
	launch_game(source_path("tests/fixtures/picking.yaml").text);
	press("55" ENTER "n");
	see("$ pick supports");
}

START_TEST(picks_leave_nothing_on_the_screen)
{
	launch_at_the_picks();
	char before[8000];

	text_copy(before, sizeof(before), screen_text());
	press("$1tv2" ENTER "o" ESCAPE ESCAPE);
	see_screen(before);
	read_save("test.game");
	expect("blue.picks", "tank,vickers");
	press(":" UP);
	see_no("vickers");
	see_no("answer 2");
}
END_TEST

START_TEST(a_pick_is_overruled_and_taken_back)
{
	launch_at_the_picks();
	press("$1tt");
	see("Tank costs 6, and you have 4 points left.");
	press("!");
	see("2 over the budget of 10 points");
	see("Tank ×2");
	press("TT");
	see("10 of 10 points left");
	see_no("✓ Tank");
}
END_TEST

START_TEST(a_cost_is_checked_and_may_be_left)
{
	launch_at_the_picks();
	press("$1vx" ENTER);
	see("A cost is a whole number");
	press(ESCAPE "o");
	see("but that is from the 1st ed.");
	press(ENTER);
	see("8 of 10 points left");
	press("v9" ENTER);
	see("So it is not");
	press(ENTER);
	see("Blue is ready.");
	read_save("test.game");
	expect("blue.picks", "mortar");
}
END_TEST

START_TEST(a_lone_player_meets_the_enemys_picks_only_as_they_come_on)
{
	launch_at_the_picks();
	press("$1t" ENTER "2*");
	see("spent at random, unseen");
	see_no("✓ Wire");
	press(ENTER "3" ENTER "3" ENTER "nn$2");
	see("One at random");
	see_no("Wire");
	press(ENTER "*");
	see("Red adds");
	press("$1t");
	see("Blue adds Tank.");
	see_no("had not been picked");
	press("$1");
	see("No pick is waiting");
}
END_TEST

START_TEST(the_letter_that_picked_a_support_brings_it_on)
{
	launch_at_the_picks();
	press("$1o" ENTER ENTER "2" ENTER "3" ENTER "3" ENTER "nn$1");
	see("o Mortar");
	press("o");
	see("Blue adds Mortar.");
}
END_TEST

START_TEST(each_platoon_has_its_own_list)
{
	launch_game(source_path("tests/fixtures/picking-platoons.yaml").text);
	press("55" ENTER "$1t" ENTER "2m");
	see("4 of 5 points left");
	press(ENTER ESCAPE "n");
	read_save("test.game");
	expect("blue/left.picks", "tank");
	expect("blue/right.picks", "medic");
	expect("step", "morale");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, two_lists_reach_the_first_phase_in_forty_keys);
	tcase_add_test(tests, picks_leave_nothing_on_the_screen);
	tcase_add_test(tests, a_pick_is_overruled_and_taken_back);
	tcase_add_test(tests, a_cost_is_checked_and_may_be_left);
	tcase_add_test(tests, a_lone_player_meets_the_enemys_picks_only_as_they_come_on);
	tcase_add_test(tests, the_letter_that_picked_a_support_brings_it_on);
	tcase_add_test(tests, each_platoon_has_its_own_list);
}
