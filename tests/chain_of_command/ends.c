/* Bombardments, exits, surrender, countdowns in Turns and the interrupting unit. */
#include "playing.h"

START_TEST(a_bombardment_pins_until_the_turn_end_after_it_moves)
{
	start("combined");
	play("place bombardment Stonk 5 blue; under stonk squad");
	expect("red/squad/mg.under", "table/stonk");
	expect("red/squad/men.status", "pinned");
	play("end-turn; next all; next");
	expect("red/squad/men.status", "pinned");
	play("under stonk militia");
	expect("red/squad/mg.under", "null");
	expect("red/squad/men.status", "pinned");
	play("end-turn; next all; next");
	expect("red/squad/men.status", "normal");
	expect("red/militia.status", "pinned");
	play("bombard raiders; bombard militia");
	expect("red/raiders.under", "table/stonk");
	expect("red/militia.under", "null");
	play("remove stonk");
	expect("red/raiders.under", "null");
}
END_TEST

START_TEST(an_exit_takes_the_leaders_and_raises_no_test)
{
	start("combined");
	play("exit section");
	expect("blue/section/bren.status", "exited");
	expect("blue/section/corporal.status", "exited");
	expect("questions", "none");
}
END_TEST

START_TEST(a_surrender_tests_as_a_wipe_out)
{
	start("combined");
	play("surrender squad");
	expect("red/squad/men.status", "surrendered");
	expect("red/squad/corporal.status", "surrendered");
	expect("questions", "junior-killed,section-wiped-out");
}
END_TEST

START_TEST(a_vehicle_surrenders_with_its_leader)
{
	start("combined");
	play("surrender panzer");
	expect("red/panzer.status", "surrendered");
	expect("red/panzer/ace.status", "surrendered");
	expect("questions", "support-killed,senior-killed");
}
END_TEST

START_TEST(a_countdown_in_turns_ignores_phases)
{
	start("combined");
	play("place countdown Dusk 2 turns; next; next");
	expect("table/dusk.turns", "2");
	play("end-turn; next all; next");
	expect("table/dusk.turns", "1");
}
END_TEST

START_TEST(an_interrupt_activates_one_unit_that_is_not_pinned)
{
	start("combined");
	play("set red.points 6; dice 12344; shock militia 9; spend red interrupt");
	refused("activate militia", "Pinned");
	play("activate raiders");
	expect("red/raiders.activated", "true");
	refused("activate squad", "not of the active side");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_bombardment_pins_until_the_turn_end_after_it_moves);
	tcase_add_test(tests, an_exit_takes_the_leaders_and_raises_no_test);
	tcase_add_test(tests, a_surrender_tests_as_a_wipe_out);
	tcase_add_test(tests, a_vehicle_surrenders_with_its_leader);
	tcase_add_test(tests, a_countdown_in_turns_ignores_phases);
	tcase_add_test(tests, an_interrupt_activates_one_unit_that_is_not_pinned);
}
