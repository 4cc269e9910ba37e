/* Hits on vehicles, and what their damage forbids. */
#include "playing.h"

START_TEST(every_row_of_the_tank_tables_is_applied)
{
	static const struct {
		int net;
		int face;
		const char *shock;
		const char *markers;
	} rows[] = {
		{0, 1, "0", "none"},
		{0, 2, "0", "none"},
		{0, 3, "0", "must-engage"},
		{0, 4, "0", "must-engage"},
		{0, 5, "1", "none"},
		{0, 6, "1", "none"},
		{1, 1, "1", "driver-panics"},
		{1, 2, "1", "gunner-panics"},
		{1, 3, "1", "commander-panics"},
		{1, 4, "1", "engine-damaged"},
		{1, 5, "1", "sights-damaged"},
		{1, 6, "2", "none"},
		{2, 1, "2", "driver-dead"},
		{2, 2, "2", "gunner-dead"},
		{2, 3, "2", "none"},
		{2, 4, "2", "immobilised"},
		{2, 5, "2", "mg-out"},
		{2, 6, "0", "gun-out"},
	};

	start("combined");
	for (size_t i = 0; i < sizeof(rows) / sizeof(*rows); i++) {
		play(phrase_format("damage tank %d; answer %d", rows[i].net, rows[i].face).text);
		said("1st ed.");
		expect("blue/tank.shock", rows[i].shock);
		expect("blue/tank.markers", rows[i].markers);
		play("undo; undo");
	}
}
END_TEST

START_TEST(a_wound_and_a_wreck_raise_their_tests)
{
	start("combined");
	play("damage tank 2; answer 3");
	expect("blue/tank/commander.wounds", "1");
	expect("questions", "junior-wounded");
	play("answer skip; damage tank 7; answer 5");
	said("blast");
	expect("blue/tank.status", "wiped-out");
	expect("question.event", "support-killed");
}
END_TEST

START_TEST(each_hull_has_its_own_tables)
{
	start("combined");
	play("damage jeep 1; answer 5");
	said("bolts ahead");
	play("damage halftrack 2; answer 6");
	expect("red/halftrack.shock", "3");
	play("damage halftrack 3; answer 6");
	expect("red/halftrack/driver.status", "killed");
	expect("red/halftrack.status", "wiped-out");
}
END_TEST

START_TEST(panic_lasts_through_the_next_phase_and_a_dead_driver_until_unmarked)
{
	start("combined");
	play("damage tank 1; answer 1");
	refused("move tank rapid", "Driver panics");
	play("next");
	expect("blue/tank.markers", "driver-panics");
	play("next");
	expect("blue/tank.markers", "none");
	play("damage tank 2; answer 1; end-turn; next all; next");
	refused("move tank rapid", "two activations");
	play("unmark tank driver-dead; move tank rapid");
}
END_TEST

START_TEST(damage_limits_moving_and_firing)
{
	start("combined");
	play("mark tank engine-damaged");
	refused("move tank cautious", "faster paces");
	play("fire tank militia close");
	expect("result.dice", "6");
	play("answer skip; mark tank mg-out");
	refused("fire tank militia close", "MG out");
}
END_TEST

START_TEST(a_crew_that_bails_out_routs_with_its_leader)
{
	start("combined");
	play("rout tank");
	expect("blue/tank.status", "routed");
	expect("blue/tank/commander.status", "routed");
	expect("questions", "support-routs,junior-routs");
}
END_TEST

START_TEST(a_vehicle_and_its_leader_are_one_activation_on_his_die)
{
	start("combined");
	play("swap; dice 34556; activate panzer");
	expect("unspent", "3");
	expect("red/panzer/ace.activated", "true");
	refused("activate ace", "activated");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, every_row_of_the_tank_tables_is_applied);
	tcase_add_test(tests, a_wound_and_a_wreck_raise_their_tests);
	tcase_add_test(tests, each_hull_has_its_own_tables);
	tcase_add_test(tests, panic_lasts_through_the_next_phase_and_a_dead_driver_until_unmarked);
	tcase_add_test(tests, damage_limits_moving_and_firing);
	tcase_add_test(tests, a_crew_that_bails_out_routs_with_its_leader);
	tcase_add_test(tests, a_vehicle_and_its_leader_are_one_activation_on_his_die);
}
