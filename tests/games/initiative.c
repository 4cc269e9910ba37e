/* Periods: the five bands of initiative, and flank marches. */
#include "adjutant/memory.h"
#include "stepping.h"

static struct phrase recce_unit(const char *name, const char *recce, int elements)
{
	if (elements == 0)
		return phrase_format("{name: %s}", name);
	return phrase_format("{name: %s, recce: %s, elements: %d}", name, recce, elements);
}

static void start_encounter(int north, const char *recce, int south)
{
	start(phrase_format("scenario: Recce\nrules: periods\nbattle: encounter\nsides:\n"
			    "- {name: North, army: {army: A, units: [%s, {name: Armour}]}}\n"
			    "- {name: South, army: {army: B, units: [%s]}}\n",
			    recce_unit("Cars", recce, north).text,
			    recce_unit("Bikes", "close", south).text)
		      .text);
}

static const struct {
	int north;
	int south;
	const char *initiative;
	const char *notice;
	const char *question;
} ratios[] = {
	{1, 0, "secret-flank", "0", "move-order"},
	{31, 10, "secret-flank", "0", "move-order"},
	{30, 10, "secret-flank", "0", "move-order"},
	{29, 10, "flank", "1", "move-order"},
	{14, 5, "flank", "1", "move-order"},
	{27, 10, "flank", "1", "move-order"},
	{13, 5, "flank", "2", "move-order"},
	{12, 5, "flank", "3", "move-order"},
	{11, 5, "flank", "4", "move-order"},
	{99, 49, "flank", "4", "move-order"},
	{20, 10, "edge-and-order", "0", "move-order"},
	{76, 50, "edge-and-order", "0", "move-order"},
	{75, 50, "edge-or-order", "0", "privilege"},
	{74, 50, "none", "0", "roll-off"},
	{5, 5, "none", "0", "roll-off"},
	{0, 0, "none", "0", "roll-off"},
};

START_TEST(each_ratio_has_its_band)
{
	start_encounter(ratios[_i].north, "close", ratios[_i].south);
	expect("north.initiative", ratios[_i].initiative);
	expect("north.notice", ratios[_i].notice);
	expect("south.initiative", "none");
	expect("questions", ratios[_i].question);
	expect("first", "null");
	expect("step", "null");

	start_encounter(ratios[_i].south, "close", ratios[_i].north);
	expect("south.initiative", ratios[_i].initiative);
	expect("south.notice", ratios[_i].notice);
	expect("north.initiative", "none");
}
END_TEST

START_TEST(long_range_recce_counts_one_and_a_half)
{
	start_encounter(3, "long-range", 3);
	expect("north.recce", "4.5");
	expect("north.initiative", "edge-or-order");
	assert_shown("North 4.5 to South 3 is 1.50:1", true);
	assert_shown("3 × 1.5 = 4.5", true);

	start_with_rules("meeting",
			 "rules: {base: periods, long_range_halves: 4, least_notice: 3}\n");
	expect("north.recce", "11");
	expect("north.notice", "3");
}
END_TEST

START_TEST(the_attacker_is_first_unless_the_scenario_says)
{
	start("hold-the-ridge");
	expect("first", "red");
	expect("step", "aircraft");
	expect("questions", "none");
	expect("blue.initiative", "none");
	refused("flank blue left 2 blue/mortars", "may not outflank");

	start_with_rules("meeting", "rules: periods\nfirst: South\n");
	expect("first", "south");
	expect("questions", "none");
}
END_TEST

START_TEST(the_higher_side_picks_the_move_order)
{
	start("meeting");
	expect("question.side", "north");
	refused("next", "question");
	refused("answer edge", "first");
	play("answer second");
	expect("first", "south");
	expect("edge", "north");
	expect("step", "aircraft");
	expect("phase", "1");
}
END_TEST

START_TEST(three_to_two_gives_one_privilege)
{
	start_encounter(3, "close", 2);
	play("answer edge");
	expect("questions", "move-order");
	expect("question.side", "south");
	play("answer first");
	expect("first", "south");
	expect("edge", "north");
	play("undo; undo; answer first");
	expect("first", "north");
	expect("edge", "null");
	play("undo; answer second");
	expect("first", "south");
}
END_TEST

START_TEST(the_loser_of_a_roll_off_is_first)
{
	start_encounter(1, "close", 1);
	expect("question.side", "null");
	refused("answer 4", "takes 2");
	play("answer 33");
	expect("questions", "roll-off");
	play("answer 43");
	expect("edge", "north");
	expect("first", "south");
	play("undo; answer 34");
	expect("first", "north");
}
END_TEST

START_TEST(the_initiative_is_settled_once)
{
	start("meeting");
	play("answer first; remove jeeps; add north unit Lorries");
	expect("north.recce", "10");
	expect("north.initiative", "flank");
}
END_TEST

START_TEST(a_correction_can_settle_the_initiative)
{
	start("meeting");
	play("set north.initiative edge-or-order");
	expect("north.notice", "0");
	expect("questions", "none");
	play("next");
	expect("questions", "privilege");
	play("set first south");
	expect("questions", "none");
	expect("step", "aircraft");
	refused("set first none", "first player");
	refused("set step none", "first player");
}
END_TEST

START_TEST(a_flank_march_is_announced_and_arrives)
{
	start("meeting");
	play("answer first; flank north right 4 north/armour rifles");
	expect("north/flank.arrives", "5");
	expect("north/flank.units", "north/armour,north/rifles");
	go_on_to("aircraft");
	expect("north/flank.status", "secret");
	go_on_to("aircraft");
	expect("north/flank.status", "announced");
	said("will arrive on its right in period 5.");
	go_on_to("aircraft");
	expect("north/flank.status", "announced");
	go_on_to("aircraft");
	expect("north/flank.status", "arrived");
	said("in period 5: North Armour, Rifles");
	refused("reveal north", "no flank march");
}
END_TEST

START_TEST(a_march_within_its_notice_is_announced_at_once)
{
	start("meeting");
	play("answer first; flank north left 2 rifles");
	expect("north/flank.status", "announced");
	not_said("Rifles");
}
END_TEST

START_TEST(three_to_one_gives_no_notice)
{
	start_encounter(2, "long-range", 1);
	play("answer first; flank north left 1 armour");
	go_on_to("markers");
	expect("north/flank.status", "secret");
	play("next");
	expect("north/flank.status", "arrived");
}
END_TEST

START_TEST(long_range_recce_orders_once_and_in_period_one)
{
	start("meeting");
	play("answer first");
	refused("flank south left 3 bikes", "may not outflank");
	refused("flank north left 3 rifles bikes", "its own units");
	play("flank north left 3 rifles");
	refused("flank north left 3 jeeps", "one flank march");
	play("undo; contact");
	go_on_to("aircraft");
	refused("flank north left 3 rifles", "period 1");
}
END_TEST

START_TEST(close_recce_must_wait_for_contact)
{
	start_encounter(3, "close", 1);
	play("answer first");
	refused("flank north left 3 armour", "contact");
	go_on_to("aircraft");
	play("contact");
	refused("contact", "already");
	play("flank north left 3 armour");
	expect("north/flank.arrives", "5");
}
END_TEST

START_TEST(revealing_gives_the_units)
{
	start("meeting");
	play("answer first");
	refused("reveal north", "no flank march");
	play("flank north left 9 rifles; reveal north");
	said("period 10: Rifles");
	expect("north/flank.status", "announced");
	go_on_to("first-move");
	play("move rifles half");
	expect("north/rifles.moved", "half");
	play("remove north/flank");
	expect("north/rifles.flanking", "false");
}
END_TEST

START_TEST(recce_may_be_corrected_until_the_first_period)
{
	start("meeting");
	play("set jeeps.elements 8");
	expect("north.notice", "1");
	expect("questions", "move-order");
	play("set north.recce_halves 12");
	expect("north.initiative", "edge-or-order");
	expect("north.notice", "0");
	expect("questions", "none");
	play("set bikes.elements 33; next");
	expect("north.initiative", "none");
	expect("south.initiative", "secret-flank");
	expect("question.side", "south");
	play("answer first; set bikes.elements 1");
	expect("south.recce", "33");

	start("meeting");
	play("set battle attack-defence");
	expect("questions", "none");
	expect("first", "north");
	expect("step", "aircraft");
	expect("north.initiative", "none");
}
END_TEST

START_TEST(recce_that_joins_before_the_first_period_counts)
{
	start("scenario: Recce\nrules: periods\nbattle: encounter\nsides:\n"
	      "- {name: North, army: {army: A, units: [{name: Armour}],\n"
	      "                       supports: [{name: Cars, recce: close}]}}\n"
	      "- {name: South, army: {army: B, units: [{name: Guns}]}}\n");
	expect("questions", "roll-off");
	play("add north cars");
	expect("north.initiative", "secret-flank");
	expect("questions", "move-order");
}
END_TEST

START_TEST(a_lesser_initiative_does_not_keep_the_edge)
{
	start("meeting");
	play("set north.initiative edge-or-order; next; answer first");
	expect("edge", "null");
}
END_TEST

START_TEST(a_march_has_arrived_only_once_its_period_has_come)
{
	start("meeting");
	play("answer first; flank north left 0 rifles");
	expect("north/flank.status", "arrived");
	play("set north/flank.arrives 6");
	expect("north/flank.status", "announced");
	play("set turn 6");
	expect("north/flank.status", "arrived");
	play("set turn 5");
	expect("north/flank.status", "announced");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, each_ratio_has_its_band, 0, COUNT_OF(ratios));
	tcase_add_test(tests, long_range_recce_counts_one_and_a_half);
	tcase_add_test(tests, the_attacker_is_first_unless_the_scenario_says);
	tcase_add_test(tests, the_higher_side_picks_the_move_order);
	tcase_add_test(tests, three_to_two_gives_one_privilege);
	tcase_add_test(tests, the_loser_of_a_roll_off_is_first);
	tcase_add_test(tests, the_initiative_is_settled_once);
	tcase_add_test(tests, a_correction_can_settle_the_initiative);
	tcase_add_test(tests, a_flank_march_is_announced_and_arrives);
	tcase_add_test(tests, a_march_within_its_notice_is_announced_at_once);
	tcase_add_test(tests, three_to_one_gives_no_notice);
	tcase_add_test(tests, long_range_recce_orders_once_and_in_period_one);
	tcase_add_test(tests, close_recce_must_wait_for_contact);
	tcase_add_test(tests, revealing_gives_the_units);
	tcase_add_test(tests, recce_may_be_corrected_until_the_first_period);
	tcase_add_test(tests, recce_that_joins_before_the_first_period_counts);
	tcase_add_test(tests, a_lesser_initiative_does_not_keep_the_edge);
	tcase_add_test(tests, a_march_has_arrived_only_once_its_period_has_come);
}
