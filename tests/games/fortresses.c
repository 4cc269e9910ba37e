/* Map Campaign: resting in fortresses, and sieges. */
#include "stepping.h"

static void start_with_watch_resting(void)
{
	start("frontier");
	play("set turn 4; mark watch disordered; enter watch citadel");
	go_on_to("depots");
}

static void start_siege(void)
{
	start("frontier");
	go_on_to("march");
	play("enter watch citadel; besiege guard citadel");
	said("depot");
}

START_TEST(only_a_friendly_fortress_can_be_entered)
{
	struct choices choices = {0};

	start("frontier");
	command_complete(session_game(playing()), "enter guard ", &choices);
	ck_assert_int_eq(choices.count, 1);
	ck_assert_str_eq(choices.items[0].text, "terrain/keep");
	choices_free(&choices);
	refused("enter guard citadel", "besiege");
	refused("enter guard marsh", "not a fortress");
	play("enter guard keep; set keep.owner south");
	expect("north/guard.in", "null");
}
END_TEST

START_TEST(a_whole_turn_inside_restores_order)
{
	start_with_watch_resting();
	assert_shown("in order as Turn 6 begins", true);
	play("enter watch citadel");
	go_on_to("sieges");
	expect("turn", "5");
	expect("south/watch.markers", "disordered");
	play("next");
	expect("south/watch.markers", "none");
	expect("south/watch.morale", "4");
}
END_TEST

START_TEST(leaving_or_defeat_starts_the_count_again)
{
	static const char *const breaks[] = {
		"leave watch; enter watch citadel",
		"battle guard 0 watch 0",
		"unmark watch disordered; mark watch disordered",
		"mark watch disordered",
	};

	start_with_watch_resting();
	go_on_to("combat");
	play(breaks[_i]);
	go_on_to("depots");
	expect("south/watch.markers", "disordered");
	go_on_to("depots");
	expect("turn", "7");
	expect("south/watch.markers", "none");
}
END_TEST

START_TEST(sieges_are_laid_against_the_enemy)
{
	start("frontier");
	play("besiege host keep");
	expect("south/host.besieging", "terrain/keep");
	refused("besiege guard keep", "no enemy fortress");
	refused("besiege guard marsh", "no enemy fortress");
	play("enter guard keep; besiege guard citadel");
	expect("north/guard.in", "null");
	play("enter guard keep");
	expect("north/guard.besieging", "null");
}
END_TEST

START_TEST(a_fortress_falls_at_nothing_and_is_restored)
{
	start_siege();
	go_on_to("sieges");
	play("answer 5");
	expect("terrain/citadel.fortress", "4");
	expect("north/guard.strength", "15");
	go_on_to("sieges");
	play("answer 3");
	expect("terrain/citadel.owner", "south");
	play("undo; answer 4");
	expect("terrain/citadel.owner", "north");
	expect("terrain/citadel.fortress", "9");
	expect("south/watch.in", "null");
	expect("north/guard.besieging", "null");
	play("undo; answer 6");
	expect("terrain/citadel.owner", "north");
	expect("north/guard.strength", "14");
}
END_TEST

START_TEST(a_second_besieger_is_not_asked_once_it_falls)
{
	start_siege();
	play("besiege levy citadel; set citadel.fortress 2");
	go_on_to("sieges");
	expect("questions", "siege,siege");
	play("answer 1");
	assert_shown("Citadel's 1 (it falls: 100%)", true);
	play("undo; answer 2");
	expect("questions", "none");
}
END_TEST

START_TEST(an_unsupplied_besieger_does_not_roll)
{
	start_siege();
	play("mark guard unsupplied");
	go_on_to("supply");
	play("answer 0; next");
	expect("questions", "none");
	expect("north/guard.besieging", "terrain/citadel");
}
END_TEST

START_TEST(a_siege_can_be_lifted_or_corrected)
{
	start_siege();
	play("set citadel.fortress 0");
	expect("terrain/citadel.owner", "north");
	play("undo; lift guard");
	expect("north/guard.besieging", "null");
	refused("lift guard", "besieging nothing");
	play("undo; leave guard");
	expect("north/guard.besieging", "null");
	said("lifts the siege");
}
END_TEST

START_TEST(a_fortress_falls_at_0_with_no_besieger_on_record)
{
	start("frontier");
	play("enter watch citadel; set citadel.fortress 0");
	expect("terrain/citadel.owner", "north");
	expect("terrain/citadel.fortress", "9");
	expect("south/watch.in", "null");
	play("set keep.owner none");
	refused("set keep.fortress 0", "keep.owner");
}
END_TEST

START_TEST(a_siege_looks_for_its_own_sides_depot_at_the_fortress)
{
	start("frontier");
	play("depot south citadel; depot north Old mill; place depot Camp at Citadel");
	expect("table/citadel-depot.side", "south");
	expect("table/citadel-depot.at", "terrain/citadel");
	expect("table/old-mill-depot.at", "null");
	expect("table/camp-at-citadel.side", "null");
	play("besiege guard terrain/citadel");
	said("needs a depot");
	play("depot north Citadel; besiege guard citadel");
	said("with a depot there");
	expect("table/citadel-depot-2.side", "north");
}
END_TEST

START_TEST(a_garrison_starts_in_its_fortress)
{
	start("road-to-olmutz");
	expect("prussia/garrison.in", "terrain/breslau");
	expect("austria/militia.in", "terrain/olmutz");
	expect("austria/main-army.in", "null");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, leaving_or_defeat_starts_the_count_again, 0, 4);
	tcase_add_test(tests, only_a_friendly_fortress_can_be_entered);
	tcase_add_test(tests, a_whole_turn_inside_restores_order);
	tcase_add_test(tests, sieges_are_laid_against_the_enemy);
	tcase_add_test(tests, a_fortress_falls_at_nothing_and_is_restored);
	tcase_add_test(tests, a_second_besieger_is_not_asked_once_it_falls);
	tcase_add_test(tests, an_unsupplied_besieger_does_not_roll);
	tcase_add_test(tests, a_siege_can_be_lifted_or_corrected);
	tcase_add_test(tests, a_fortress_falls_at_0_with_no_besieger_on_record);
	tcase_add_test(tests, a_siege_looks_for_its_own_sides_depot_at_the_fortress);
	tcase_add_test(tests, a_garrison_starts_in_its_fortress);
}
