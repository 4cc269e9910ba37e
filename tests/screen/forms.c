/* What is typed in a form chooses what was meant, or nothing. */
#include "adjutant/memory.h"
#include "terminal_test.h"

static const struct {
	const char *points;
	const char *typed;
	const char *refusal;
} spendings[] = {
	{"1", "a", "and needs 6"},
	{"1", "m", "and needs 6"},
	{"5", "e", "and needs 6"},
	{"6", "i", "A side interrupts only in the enemy's Phase"},
	{"1", "n", "Give the use's name"},
	{"1", "z", "Cannot spend on \"z\""},
	{"1", "book", "Cannot spend on \"book\""},
};

START_TEST(letters_never_spend_points_on_something_else)
{
	launch_game("crossroads");
	press(phrase_format(":set british.points %s" ENTER "c" ENTER "%s" ENTER,
			    spendings[_i].points, spendings[_i].typed)
		      .text);
	see(spendings[_i].refusal);
	read_save("test.game");
	expect("british.points", spendings[_i].points);
}
END_TEST

START_TEST(spending_starts_on_the_side_that_holds_a_die)
{
	launch_game("crossroads");
	press(":set british.points 2" ENTER ":set german.points 6" ENTER "c" ENTER "a" ENTER);
	see("German spends 6 points on an ambush");
	press(":set british.points 6" ENTER ":set german.points 6" ENTER "c" ENTER "e" ENTER);
	see("British spends 6 points to end the Turn");
}
END_TEST

START_TEST(a_piece_is_found_by_its_side_and_any_part_of_its_name)
{
	launch_game("crossroads");
	select_piece("british/section-1");
	press("sgerman schreck" ENTER);
	read_save("test.game");
	expect("german/panzerschreck.shock", "1");
}
END_TEST

START_TEST(a_vehicles_tag_never_fires_at_another_unit)
{
	launch_game("@combined");
	select_piece("blue/section/bren");
	press("f");
	press_tag(_i ? "red/panzer" : "red/halftrack");
	press(ENTER);
	see("Shoot at a vehicle");
	see(_i ? "Panzer" : "Halftrack");
	read_save("test.game");
	ck_assert_int_eq(session_entry_end(playing()), 0);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, letters_never_spend_points_on_something_else, 0,
			    COUNT_OF(spendings));
	tcase_add_test(tests, spending_starts_on_the_side_that_holds_a_die);
	tcase_add_test(tests, a_piece_is_found_by_its_side_and_any_part_of_its_name);
	tcase_add_loop_test(tests, a_vehicles_tag_never_fires_at_another_unit, 0, 2);
}
