/* The built-in rules file for the first edition. */
#include <string.h>

#include "playing.h"

static void start_first(const char *rules)
{
	start(phrase_format("scenario: S\nrules: %s\nsides:\n"
			    "- {name: A, force_morale: 9, army: {units: [{name: BAR, figures: 2, "
			    "weapon: bar},\n"
			    "   {name: Raiders, figures: 4, arms: smg, quality: elite}]}}\n"
			    "- {name: B, force_morale: 9, army: {units: [{name: Guard, figures: 6, "
			    "weapon: belt-lmg}]}}\n",
			    rules)
		      .text);
}

START_TEST(sixes_give_no_point_and_nothing_is_labelled)
{
	start_first("chain-of-command-1e");
	play("dice 66123");
	expect("b.points", "0");
	play("kill bar 2");
	ck_assert_ptr_null(strstr(look_up("question.text").text, "1st ed."));
}
END_TEST

START_TEST(close_combat_has_its_own_column)
{
	start_first("chain-of-command-1e");
	play("assault raiders guard arc cover hard");
	expect("result.attacker_dice", "14");
	expect("result.defender_dice", "15");
}
END_TEST

START_TEST(the_bar_has_three_dice_and_rolls_ones_again)
{
	start_first("chain-of-command-1e");
	play("fire bar guard close");
	expect("result.dice", "3");
	said("Each 1 is rolled again");
	play("answer 114");
	expect("questions", "to-hit");
	play("answer 16");
	said("2 hits in all");
	expect("questions", "effect");
	play("answer skip; odds fire bar guard close");
	/* A die hits on 4 or more, or on a 1 and then 4 or more. A third of the hits kill. */
	expect("result.kills", phrase_format("%.7f", 3 * (0.5 + 0.5 / 6) / 3).text);
	play("fire bar guard close");
	refused("answer hits 4", "0 to 3");
}
END_TEST

START_TEST(covering_fire_makes_the_firer_need_one_more)
{
	start_first("chain-of-command-1e");
	play("mark bar suppressing; odds fire guard bar close dice 1 covered");
	expect("result.kills", "0.1111111");
	play("fire guard bar close dice 3 covered");
	said("needing 5+");
	not_said("clear of");
	play("answer 456");
	said("2 hits");
	play("answer skip; fire guard bar close");
	said("needing 4+");
	said("clear of the Covering Fire of BAR");
	start_first("chain-of-command");
	refused("fire guard bar close covered", "no Covering Fire");
}
END_TEST

START_TEST(aircraft_stop_all_movement_until_the_next_phase_ends)
{
	start_first("chain-of-command-1e");
	play("dice 66661; next; answer 2; next all; next");
	refused("move guard normal", "the aircraft stay");
	play("next; move guard normal");
	expect("table/aircraft", "absent");
}
END_TEST

START_TEST(the_turn_end_has_its_own_order_and_ends_every_barrage)
{
	static const char *const steps[] = {"leaders",	  "smoke", "markers", "jops",
					    "ammunition", "units", "new-turn"};

	start_first("chain-of-command-1e");
	play("place bombardment Stonk 5; end-turn");
	for (size_t i = 0; i < sizeof(steps) / sizeof(*steps); i++) {
		expect("step", steps[i]);
		play("next");
	}
	expect("table/stonk", "absent");
}
END_TEST

START_TEST(it_has_its_own_random_events)
{
	start_first("chain-of-command-1e");
	play("dice 66661; next; answer 6");
	expect("a.force_morale", "10");
	play("undo; answer 3");
	expect("table/fire-smoke", "present");
}
END_TEST

START_TEST(house_rules_may_build_on_it)
{
	start_first("{base: chain-of-command-1e, assault_dice: {man: 2}}");
	play("dice 66123; assault raiders guard");
	expect("b.points", "0");
	expect("result.attacker_dice", "18");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, sixes_give_no_point_and_nothing_is_labelled);
	tcase_add_test(tests, close_combat_has_its_own_column);
	tcase_add_test(tests, the_bar_has_three_dice_and_rolls_ones_again);
	tcase_add_test(tests, the_turn_end_has_its_own_order_and_ends_every_barrage);
	tcase_add_test(tests, covering_fire_makes_the_firer_need_one_more);
	tcase_add_test(tests, aircraft_stop_all_movement_until_the_next_phase_ends);
	tcase_add_test(tests, it_has_its_own_random_events);
	tcase_add_test(tests, house_rules_may_build_on_it);
}
