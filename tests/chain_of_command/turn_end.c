/* The Turn End, the lifetimes of markers, and the Random Events. */
#include "adjutant/memory.h"
#include "playing.h"

#define NEW_TURN "end-turn; next all; next"

START_TEST(all_eight_steps_come_even_with_nothing_recorded)
{
	static const char *const steps[] = {"leaders", "smoke", "ammunition", "markers",
					    "jops",    "units", "vehicles",   "buildings"};
	static const char *const notes[] = {"Any stunned leaders recover.",
					    "Take off all smoke, except from barrages and fires.",
					    "Each bombardment and barrage loses a round.",
					    "Take off Tactical, Overwatch and Suppressing.",
					    "A captured Jump-Off Point is lost.",
					    "Pins may lift, and troops still Broken rout.",
					    "Test any immobilised vehicle.",
					    "Test any team in an unsafe building."};

	start("skirmish");
	refused("next all", "no Turn End");
	play("end-turn");
	refused("end-turn", "already");
	for (int i = 0; i < COUNT_OF(steps); i++) {
		expect("step", steps[i]);
		play("next");
		said(notes[i]);
	}
	play("next all");
	expect("step", "new-turn");
	play("next");
	expect("turn", "2");
	expect("phase", "1");
	expect("active", "german");
}
END_TEST

START_TEST(a_leader_recovers_in_time_to_lift_a_pin)
{
	start("skirmish");
	play("shock soviet/gun 6; stun soviet/gun/layer; answer skip; " NEW_TURN);
	expect("soviet/gun/layer.status", "fit");
	expect("soviet/gun.status", "normal");
}
END_TEST

START_TEST(units_take_the_status_of_their_present_shock)
{
	static const char *const statuses[] = {"routed", "pinned", "normal"};

	start("skirmish");
	play("shock soviet/scouts 5; answer skip");
	play(phrase_format("rally soviet/scouts %d; " NEW_TURN, _i + 1).text);
	expect("soviet/scouts.status", statuses[_i]);
}
END_TEST

START_TEST(those_who_rout_together_test_in_list_order)
{
	start("skirmish");
	play("attach soviet/lieutenant soviet/gun; shock soviet/gun 14; shock german/squad-1/mg42 "
	     "20");
	play("answer skip; end-turn; next all");
	expect("questions", "senior-routs,support-routs,junior-routs,junior-routs");
	expect("step", "vehicles");
	expect("soviet/lieutenant.with", "null");
	expect("german/squad-1/mg42.shock", "0");
}
END_TEST

START_TEST(smoke_goes_and_barrages_lose_a_round)
{
	start("skirmish");
	play("place smoke Grenade; place barrage Screen 2; place bombardment Guns 1; " NEW_TURN);
	expect("table/grenade", "absent");
	expect("table/guns", "absent");
	expect("table/screen.rounds", "1");
}
END_TEST

START_TEST(timed_markers_last_through_the_next_phase)
{
	start("skirmish");
	play("mark soviet/scouts moved; mark soviet/gun suppressing; place countdown Relief 2; "
	     "next");
	expect("soviet/gun.markers", "suppressing");
	expect("table/relief.phases", "1");
	play("next");
	said("Relief: the countdown has run out");
	expect("soviet/gun.markers", "none");
	expect("soviet/scouts.markers", "none");
	play("mark soviet/scouts moved; mark soviet/gun suppressing; " NEW_TURN);
	expect("soviet/gun.markers", "none");
	expect("soviet/scouts.markers", "moved");
}
END_TEST

START_TEST(a_vehicle_tests_until_freed_or_stuck_for_good)
{
	start("skirmish");
	play("mark soviet/tank immobilised; end-turn; next all; answer stuck; next all; next");
	play("end-turn; next all; answer permanent; next all; next; " NEW_TURN);
	expect("turn", "4");
	expect("soviet/tank.markers", "immobilised");
	play("unmark soviet/tank immobilised; mark soviet/tank immobilised; end-turn; next all");
	play("answer freed");
	expect("soviet/tank.markers", "none");
}
END_TEST

START_TEST(each_team_in_an_unsafe_building_tests)
{
	start("skirmish");
	refused("mark terrain/wood unstable", "not a building");
	play("enter soviet/section-1 farmhouse; enter soviet/scouts pillbox");
	play("mark terrain/farmhouse unstable; mark terrain/farmhouse collapsing; end-turn; next "
	     "all");
	expect("terrain/farmhouse.markers", "collapsing");
	expect("questions", "building,building");
	play("answer 1 2; answer skip");
	expect("soviet/section-1/lmg.figures", "2");
	expect("soviet/section-1/lmg.shock", "2");
}
END_TEST

START_TEST(house_rules_add_steps_and_markers)
{
	start("scenario: Test\nrules:\n  base: chain-of-command\n"
	      "  morale_tests: {senior-wounded: [4, 4, 4, 4, 4, 4]}\n"
	      "  markers: [{name: dry, lasts: turn}]\n  reminders: [Feed the cat, Make tea]\n"
	      "sides:\n  - {name: Red, force_morale: 9, army: soviet-rifle}\n"
	      "  - {name: Blue, force_morale: 9, army: us-rifle}\n");
	play("wound red/lieutenant; answer 1");
	said("Force Morale 9 → 5");
	not_said("1st ed.");
	play("mark blue/bazooka dry; end-turn; next; next; next; next; next; next; next; next");
	expect("blue/bazooka.markers", "none");
	expect("step", "reminder");
	play("next");
	said("Feed the cat");
	play("next");
	said("Make tea");
	expect("step", "new-turn");
}
END_TEST

static void start_event(int face)
{
	start("skirmish");
	play(phrase_format("dice 66661; next; answer %d", face).text);
}

START_TEST(a_fire_grows_twice_and_stays)
{
	start_event(1);
	said("Farmhouse");
	play("next all; next");
	expect("table/fire-smoke.length", "6");
	play("next");
	expect("table/fire-smoke.length", "12");
	play("next; next; dice 66661; next; answer 1; next all; next");
	expect("table/fire-smoke.length", "18");
	expect("table/fire-smoke-2.length", "6");
}
END_TEST

START_TEST(reinforcements_fill_gaps_and_then_add_one_each)
{
	start_event(2);
	play("kill soviet/gun; answer 6");
	refused("answer soviet/scouts", "under strength");
	refused("answer german/panzerschreck", "enemy");
	play("answer soviet/gun; answer soviet/gun");
	refused("answer soviet/gun", "extra man");
	expect("soviet/gun.figures", "6");
	expect("question.men", "4");
	play("answer skip");
	expect("questions", "none");
}
END_TEST

START_TEST(a_fifth_column_holds_through_the_next_turn)
{
	start_event(3);
	refused("answer soviet/jop-1", "enemy");
	play("answer german/jop-2; next all; next; end-turn; next all");
	expect("german/jop-2.markers", "blocked");
	play("next");
	expect("german/jop-2.markers", "none");
}
END_TEST

START_TEST(rain_is_tested_after_a_whole_wet_turn)
{
	start_event(4);
	play("next all");
	expect("questions", "none");
	play("next; end-turn; next all; answer 2; next");
	expect("table/rain", "present");
	play("end-turn; next all; answer 3");
	expect("table/rain", "absent");
}
END_TEST

START_TEST(a_fine_vintage_raises_morale)
{
	start_event(5);
	expect("soviet.force_morale", "10");
	expect("step", "leaders");
}
END_TEST

START_TEST(a_strike_shocks_on_fours_and_blocks_for_a_phase)
{
	start_event(6);
	play("answer german/squad-1 german/squad-1/mg42 soviet/tank german/jop-1");
	expect("questions", "strike,strike,strike");
	play("answer 345; answer 333; answer 444; next all; next");
	expect("soviet/tank.shock", "2");
	expect("german/squad-1/mg42.shock", "0");
	expect("german/squad-1/rifles.shock", "3");
	expect("german/jop-1.markers", "blocked");
	play("next");
	expect("german/jop-1.markers", "none");
	expect("table/mortar-strike", "absent");
}
END_TEST

START_TEST(a_strike_keeps_a_point_blocked_when_a_fifth_column_lifts)
{
	start_event(3);
	play("answer german/jop-1; next all; next");
	play("dice 66661; next; answer 6; answer german/jop-1; next all; next");
	expect("german/jop-1.markers", "blocked");
	play("next");
	expect("german/jop-1.markers", "none");
}
END_TEST

START_TEST(a_turn_end_can_be_called_off)
{
	start("skirmish");
	play("end-turn; set step none; next");
	expect("step", "null");
	expect("phase", "2");
}
END_TEST

START_TEST(the_players_own_block_outlasts_an_events)
{
	start("skirmish");
	play("mark german/jop-1 blocked; dice 66661; next; answer 6; answer german/jop-1 "
	     "german/jop-2");
	play("mark german/jop-2 blocked; next all; next; next");
	expect("table/mortar-strike", "absent");
	expect("german/jop-1.markers", "blocked");
	expect("german/jop-2.markers", "blocked");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, the_players_own_block_outlasts_an_events);
	tcase_add_test(tests, all_eight_steps_come_even_with_nothing_recorded);
	tcase_add_test(tests, a_leader_recovers_in_time_to_lift_a_pin);
	tcase_add_loop_test(tests, units_take_the_status_of_their_present_shock, 0, 3);
	tcase_add_test(tests, those_who_rout_together_test_in_list_order);
	tcase_add_test(tests, smoke_goes_and_barrages_lose_a_round);
	tcase_add_test(tests, timed_markers_last_through_the_next_phase);
	tcase_add_test(tests, a_vehicle_tests_until_freed_or_stuck_for_good);
	tcase_add_test(tests, each_team_in_an_unsafe_building_tests);
	tcase_add_test(tests, house_rules_add_steps_and_markers);
	tcase_add_test(tests, a_fire_grows_twice_and_stays);
	tcase_add_test(tests, reinforcements_fill_gaps_and_then_add_one_each);
	tcase_add_test(tests, a_fifth_column_holds_through_the_next_turn);
	tcase_add_test(tests, rain_is_tested_after_a_whole_wet_turn);
	tcase_add_test(tests, a_fine_vintage_raises_morale);
	tcase_add_test(tests, a_strike_shocks_on_fours_and_blocks_for_a_phase);
	tcase_add_test(tests, a_strike_keeps_a_point_blocked_when_a_fifth_column_lifts);
	tcase_add_test(tests, a_turn_end_can_be_called_off);
}
