/* Periods: the steps, moving and firing, missions and markers. */
#include "adjutant/memory.h"
#include "stepping.h"

static void start_with_north_first(void)
{
	start("meeting");
	play("answer first");
}

START_TEST(a_period_has_fourteen_steps)
{
	static const char *const steps[][2] = {
		{"aircraft", "null"},	   {"plot-fire", "null"},     {"signals", "null"},
		{"aa-overwatch", "null"},  {"indirect-fire", "null"}, {"first-move", "south"},
		{"second-reply", "north"}, {"first-fire", "south"},   {"second-move", "north"},
		{"first-reply", "south"},  {"second-fire", "north"},  {"air-attacks", "null"},
		{"morale", "null"},	   {"markers", "null"},
	};

	start("meeting");
	play("answer second");
	for (int i = 0; i < COUNT_OF(steps); i++) {
		expect("turn", "1");
		expect("phase", phrase_format("%d", i + 1).text);
		expect("step", steps[i][0]);
		expect("active", steps[i][1]);
		play("next");
	}
	expect("turn", "2");
	expect("phase", "1");
	expect("step", "aircraft");
}
END_TEST

START_TEST(units_move_only_in_their_own_step)
{
	start_with_north_first();
	refused("move rifles half", "moves in step 6");
	go_on_to("first-move");
	refused("move bikes half", "moves in step 9");
	refused("fire rifles", "fires in steps 8 and 10");
	play("half-move rifles; full-move jeeps");
	expect("north/rifles.moved", "half");
	expect("north/jeeps.moved", "full");
	expect("north/rangers.moved", "none");
}
END_TEST

START_TEST(a_unit_fires_once_in_each_fire_step)
{
	start_with_north_first();
	go_on_to("first-move");
	play("move rifles half; move jeeps full; next; fire bikes");
	refused("fire rifles", "fires in steps 8 and 10");
	play("next");
	assert_shown("May fire: 3 units", true);
	play("fire rifles");
	refused("fire rifles", "already fired");
	refused("fire jeeps", "full move");
	go_on_to("first-reply");
	play("fire rifles");
	refused("fire jeeps", "full move");
	play("set jeeps.moved half; fire jeeps");
}
END_TEST

START_TEST(a_full_move_carries_over_the_end_of_the_period)
{
	start_with_north_first();
	go_on_to("second-move");
	play("move bikes full");
	go_on_to("second-reply");
	expect("turn", "2");
	refused("fire bikes", "full move");
	play("next");
	expect("south/bikes.moved", "full");
	play("next");
	expect("south/bikes.moved", "none");
	go_on_to("second-fire");
	play("fire bikes");
}
END_TEST

START_TEST(missions_go_at_their_step_when_due)
{
	start_with_north_first();
	play("place strike Jets 0; place strike Bombers 1; place fire-mission Heavy guns 1");
	expect("table/heavy-guns.due", "2");
	go_on_to("air-attacks");
	said("resolve: Jets.");
	expect("table/jets", "present");
	play("next");
	expect("table/jets", "absent");
	go_on_to("indirect-fire");
	said("due: Heavy guns.");
	play("next");
	expect("table/heavy-guns", "absent");
	expect("table/bombers", "present");
	go_on_to("morale");
	expect("table/bombers", "absent");
}
END_TEST

START_TEST(no_delay_needs_a_step_still_to_come)
{
	start_with_north_first();
	go_on_to("aa-overwatch");
	play("place fire-mission Early 0; next");
	refused("place fire-mission Late 0", "before step 5");
	go_on_to("second-fire");
	play("place strike Just in time 0; next");
	refused("place strike Late 0", "before step 12");
	play("place strike Late 1");
}
END_TEST

START_TEST(a_screen_stays_until_removed)
{
	start_with_north_first();
	play("place screen Ford");
	go_on_to("aircraft");
	expect("table/ford.kind", "screen");
	play("remove ford");
	expect("table/ford", "absent");
}
END_TEST

START_TEST(markers_count_down_in_the_last_step)
{
	start_with_north_first();
	play("mark rifles suppressed; mark rifles dispersed 2; mark jeeps aa-overwatch");
	go_on_to("morale");
	said("With markers: Rifles.");
	play("next");
	expect("north/rifles.markers", "dispersed,suppressed");
	play("next");
	expect("north/rifles.markers", "dispersed");
	expect("north/rifles.periods_left.dispersed", "1");
	expect("north/jeeps.markers", "none");
	go_on_to("aircraft");
	expect("north/rifles.markers", "none");
}
END_TEST

START_TEST(each_press_adds_a_period_to_a_marker)
{
	start_with_north_first();
	play("mark bikes suppressed 2; suppress bikes");
	said("for 3 periods, to the end of period 3");
	play("neutralise bikes; disperse bikes; disperse bikes");
	expect("south/bikes.periods_left.suppressed", "3");
	expect("south/bikes.periods_left.neutralised", "1");
	expect("south/bikes.periods_left.dispersed", "2");
}
END_TEST

START_TEST(next_all_stops_where_there_is_something_to_do)
{
	start_with_north_first();
	play("next all");
	expect("step", "first-move");
	play("next all");
	expect("step", "second-reply");
	play("place fire-mission Guns 1; mark bikes suppressed; set step second-fire; next all");
	expect("step", "morale");
	play("unmark bikes suppressed; next all");
	expect("step", "aircraft");
	play("next all");
	expect("step", "indirect-fire");
}
END_TEST

START_TEST(correcting_the_step_names_who_is_active)
{
	start_with_north_first();
	play("set step second-reply; fire bikes");
	expect("active", "south");
	refused("set active north", "who is first");
	play("set step second-fire; fire bikes; set first south");
	expect("active", "north");
}
END_TEST

START_TEST(house_markers_and_reminders_are_kept)
{
	start_with_rules("meeting",
			 "rules:\n  base: periods\n  reminders: [Check the fuel]\n"
			 "  markers: [{name: dust, lasts: phase}, {name: low, lasts: turn}]\n");
	play("answer first; mark jeeps dust; mark jeeps low; next");
	expect("north/jeeps.markers", "low");
	play("set step second-fire; unmark jeeps low; next all");
	expect("step", "markers");
	assert_shown("Remember: Check the fuel", true);
	play("mark jeeps low; next");
	said("Check the fuel");
	expect("north/jeeps.markers", "none");
}
END_TEST

START_TEST(units_join_and_are_destroyed)
{
	start_with_north_first();
	play("add north Sappers; add south unit Heavy lorries; enter sappers copse; remove rifles");
	expect("south/heavy-lorries.status", "normal");
	expect("north/rifles.status", "removed");
	refused("add north unit Flank", "kept for a flank march");
	assert_shown("destroyed", true);
}
END_TEST

START_TEST(a_long_flank_march_says_how_many_units_go_unnamed)
{
	struct buffer order = {0};

	start_with_north_first();
	buffer_add(&order, "flank north left 0");
	for (int i = 10; i < 28; i++) {
		play(phrase_format("add north unit Heavy armoured reconnaissance squadron no%d", i)
			     .text);
		buffer_format(&order, " north/heavy-armoured-reconnaissance-squadron-no%d", i);
	}
	play(buffer_text(&order));
	said("squadron no17 and 10 more.");
	buffer_free(&order);
}
END_TEST

START_TEST(a_mission_has_the_side_that_called_for_it)
{
	start_with_north_first();
	play("place strike Jets 1; place fire-mission Big guns 0 south");
	said("Big guns (South): fire mission");
	expect("table/big-guns.side", "south");
	expect("table/jets.side", "null");
	play("next all");
	said("now due: Big guns (South).");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_period_has_fourteen_steps);
	tcase_add_test(tests, units_move_only_in_their_own_step);
	tcase_add_test(tests, a_unit_fires_once_in_each_fire_step);
	tcase_add_test(tests, a_full_move_carries_over_the_end_of_the_period);
	tcase_add_test(tests, missions_go_at_their_step_when_due);
	tcase_add_test(tests, no_delay_needs_a_step_still_to_come);
	tcase_add_test(tests, a_screen_stays_until_removed);
	tcase_add_test(tests, markers_count_down_in_the_last_step);
	tcase_add_test(tests, each_press_adds_a_period_to_a_marker);
	tcase_add_test(tests, next_all_stops_where_there_is_something_to_do);
	tcase_add_test(tests, correcting_the_step_names_who_is_active);
	tcase_add_test(tests, house_markers_and_reminders_are_kept);
	tcase_add_test(tests, units_join_and_are_destroyed);
	tcase_add_test(tests, a_long_flank_march_says_how_many_units_go_unnamed);
	tcase_add_test(tests, a_mission_has_the_side_that_called_for_it);
}
