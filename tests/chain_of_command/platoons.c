/* Several platoons a side: their hands, points and morale, and the files that list them. */
#include <string.h>

#include "adjutant/load.h"
#include "playing.h"

#define TWO_PLATOONS(settings)                                                                     \
	"scenario: Two\n" settings "sides:\n- name: British\n  platoons:\n"                        \
	"  - {name: A, army: british-rifle, force_morale: 1}\n"                                    \
	"  - {name: B, army: british-rifle, force_morale: 10}\n"                                   \
	"- {name: German, army: german-infantry, force_morale: 9}\n"

static void check_refusal(const char *side, const char *words)
{
	struct problems problems = {0};
	struct phrase text = phrase_format(
		"scenario: X\nsides:\n- {name: Red, %s}\n- {name: Blue, army: us-rifle}\n", side);

	ck_assert_ptr_null(load_scenario_text("x.yaml", text.text, strlen(text.text), &problems));
	ck_assert_msg(strstr(problems_first_error(&problems), words), "%s",
		      problems_first_error(&problems));
	problems_free(&problems);
}

START_TEST(a_platoon_stands_above_its_pieces)
{
	start("company");
	expect("british.kind", "side");
	expect("british.force_morale", "10");
	expect("active", "british");
	expect("british/a-platoon.kind", "platoon");
	expect("british/a-platoon.status", "fighting");
	expect("british/a-platoon/section-1/bren.figures", "3");
	expect("british/a-platoon/jop-3", "present");
	expect("british/b-platoon/sherman", "present");
	expect("british/a-platoon/sherman", "absent");
	expect("german/squad-1", "present");
}
END_TEST

START_TEST(a_name_has_its_platoon_only_if_another_has_one_like_it)
{
	start("company");
	play("shock b-platoon/section-1/bren");
	said("B Platoon Section 1 Bren takes");
	play("shock sherman");
	not_said("Platoon");
	start("battalions");
	play("shock german/1-platoon/squad-1/mg42");
	said("German 1 Platoon Squad 1 MG42");
}
END_TEST

START_TEST(hands_fill_the_platoons_in_order)
{
	start("company");
	play("dice 55421; dice 65111");
	expect("british/a-platoon.dice", "5,5,4,2,1");
	expect("british/a-platoon.points", "2");
	expect("british/b-platoon.points", "1");
	refused("dice 12345", "has its dice");
	play("hand 12344");
	expect("active", "german");
	expect("british/a-platoon.dice", "none");
	play("hand 12344; hand 11111");
	expect("phase", "3");
	expect("british/b-platoon.unspent", "1,1,1,1,1");
}
END_TEST

START_TEST(a_hand_can_be_given_out_of_turn)
{
	start("company");
	play("dice b-platoon 12344");
	refused("dice b-platoon 12344", "B Platoon has its dice");
	refused("dice german 12344", "It is British's Phase");
	refused("dice 1234", "A Platoon rolls 5 dice, not 4.");
	play("dice 55555");
	expect("british/a-platoon.points", "5");
}
END_TEST

START_TEST(spaced_faces_are_never_a_numbered_platoon)
{
	start("battalions");
	play("answer 1; answer 1; dice 2 3 3 4 4");
	expect("british/1-platoon.dice", "4,4,3,3,2");
}
END_TEST

START_TEST(dice_activate_only_their_own_platoon)
{
	start("company");
	play("dice 55421; dice 65111");
	refused("activate b-platoon/lieutenant", "the hand cannot make");
	play("activate a-platoon/lieutenant");
	expect("british/a-platoon.unspent", "2,1");
	expect("british/b-platoon.unspent", "1,1,1");
}
END_TEST

START_TEST(sixes_are_not_pooled)
{
	start("company");
	play("dice 61234; dice 61234; next");
	expect("german.points", "0");
	expect("active", "german");
}
END_TEST

START_TEST(only_the_platoon_with_two_sixes_goes_again)
{
	start("company");
	play("dice 12344; dice 66123; next");
	said("A Platoon sits this Phase out (our reading)");
	expect("german.points", "1");
	refused("dice a-platoon 12345", "sits out");
	play("dice 12345; next");
	expect("british/b-platoon.points", "1");
	expect("active", "german");
	expect("british/a-platoon.sits_out", "false");
}
END_TEST

START_TEST(a_house_rule_gives_the_whole_side_the_phase)
{
	start(TWO_PLATOONS("double_phase: side\n"));
	play("dice 12; dice 66123; next; dice 55; dice 12345");
	expect("british/a.points", "2");
}
END_TEST

START_TEST(the_point_for_sixes_goes_to_the_first_fighting_platoon)
{
	start("company");
	play("set a-platoon.force_morale 0; next; dice 66123");
	expect("british/a-platoon.points", "0");
	expect("british/b-platoon.points", "1");
}
END_TEST

START_TEST(four_sixes_pay_their_own_platoon)
{
	start("company");
	play("dice 66123; dice 66661; next");
	expect("german.points", "2");
	expect("british/a-platoon.points", "0");
	expect("british/b-platoon.points", "6");
	expect("questions", "random-event");
	expect("question.platoon", "british/b-platoon");
	play("answer 5");
	expect("british/b-platoon.force_morale", "11");
}
END_TEST

START_TEST(a_phase_won_by_a_withdrawn_platoon_passes)
{
	start("company");
	play("dice 66123; dice 12344; set a-platoon.status withdrawn; next");
	expect("british/a-platoon.force_morale", "0");
	expect("active", "german");
}
END_TEST

START_TEST(points_and_supports_are_a_platoons_own)
{
	start("company");
	play("set b-platoon.points 6; next");
	refused("spend british interrupt", "try british/a-platoon or british/b-platoon");
	refused("spend a-platoon interrupt", "A Platoon has 0 points");
	play("spend b-platoon interrupt");
	refused("activate a-platoon/piat", "not of the active side");
	play("activate b-platoon/piat; add a-platoon Sherman; add a-platoon team Runners 2");
	expect("british/a-platoon/sherman", "present");
	expect("british/a-platoon/runners.figures", "2");
}
END_TEST

START_TEST(swapping_passes_the_hands_and_their_points)
{
	start("company");
	play("dice 55421; dice 65111; swap");
	said("1 hand is dropped");
	expect("dice", "5,5,4,2,1");
	expect("german.points", "2");
	expect("british/a-platoon.points", "0");
	expect("british/b-platoon.points", "0");
	play("swap");
	expect("british/a-platoon.points", "2");
	expect("british/b-platoon.dice", "none");
}
END_TEST

START_TEST(morale_is_each_platoons_own)
{
	start("company");
	play("kill a-platoon/lieutenant");
	expect("question.side", "british");
	expect("question.platoon", "british/a-platoon");
	play("answer lose 6");
	expect("british/a-platoon.command_dice", "3");
	expect("british/b-platoon.command_dice", "5");
	expect("british.force_morale", "10");
}
END_TEST

START_TEST(each_platoon_rolls_for_its_morale)
{
	start("battalions");
	expect("question.platoon", "british/attached-americans");
	play("answer morale 7; answer morale 12");
	expect("british/attached-americans.force_morale", "7");
	expect("active", "german");
}
END_TEST

START_TEST(a_platoon_withdraws_and_a_side_loses_with_its_last)
{
	start(TWO_PLATOONS(""));
	play("kill british/a/sergeant; kill british/a/lieutenant; answer 1");
	expect("british/a.status", "withdrawn");
	expect("british/a/section-1/bren.status", "exited");
	expect("british/a/jop-1.status", "exited");
	expect("british/a/sergeant.status", "killed");
	expect("winner", "null");
	expect("questions", "platoon-lost");
	refused("answer roll", "lose");
	play("answer lose 2");
	expect("british/b.force_morale", "8");
	play("kill british/b/lieutenant; answer lose 8");
	expect("winner", "german");
	play("set british/b.force_morale 2");
	expect("british/b.status", "fighting");
	expect("winner", "null");
	refused("set british/a.status fighting", "set british/a.force_morale");
}
END_TEST

START_TEST(house_rules_may_give_the_test_for_a_lost_platoon)
{
	start(TWO_PLATOONS("rules: {base: chain-of-command, morale_tests: {platoon-lost: [1, 1, 2, "
			   "2, 3, 4]}}\n"));
	play("kill british/a/sergeant; answer 1; answer 6");
	expect("british/b.force_morale", "6");
}
END_TEST

START_TEST(a_file_is_told_what_platoons_take)
{
	check_refusal("platoons: [{name: A, army: us-rifle}]", "2 to 4 platoons, not 1");
	check_refusal("platoons: [A, B, C, D, E]", "2 to 4 platoons, not 5");
	check_refusal(
		"army: us-rifle, platoons: [{name: A, army: us-rifle}, {name: B, army: us-rifle}]",
		"give it to each platoon");
	check_refusal("platoons: [{name: A, army: us-rifle}, {name: a, army: us-rifle}]",
		      "used twice");
	check_refusal(
		"platoons: [{name: A, army: us-rifle, attacker: true}, {name: B, army: us-rifle}]",
		"attacker");
	check_refusal("platoons: [{name: A}, {name: B, army: us-rifle}]", "army");
}
END_TEST

START_TEST(a_side_of_platoons_points_to_them)
{
	start("company");
	refused("set british.force_morale 3", "try british/a-platoon.force_morale");
	play("set a-platoon.force_morale 0; state");
	said("A Platoon   WITHDRAWN");
}
END_TEST

START_TEST(a_phase_whose_only_platoon_withdraws_has_nobody_to_play)
{
	start("company");
	play("dice 66123; dice 12345; next; set a-platoon.force_morale 0; state");
	said("No platoon is left in this Phase; German rolls next.");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_phase_whose_only_platoon_withdraws_has_nobody_to_play);
	tcase_add_test(tests, a_side_of_platoons_points_to_them);
	tcase_add_test(tests, a_platoon_stands_above_its_pieces);
	tcase_add_test(tests, a_name_has_its_platoon_only_if_another_has_one_like_it);
	tcase_add_test(tests, hands_fill_the_platoons_in_order);
	tcase_add_test(tests, a_hand_can_be_given_out_of_turn);
	tcase_add_test(tests, spaced_faces_are_never_a_numbered_platoon);
	tcase_add_test(tests, dice_activate_only_their_own_platoon);
	tcase_add_test(tests, sixes_are_not_pooled);
	tcase_add_test(tests, only_the_platoon_with_two_sixes_goes_again);
	tcase_add_test(tests, a_house_rule_gives_the_whole_side_the_phase);
	tcase_add_test(tests, the_point_for_sixes_goes_to_the_first_fighting_platoon);
	tcase_add_test(tests, four_sixes_pay_their_own_platoon);
	tcase_add_test(tests, a_phase_won_by_a_withdrawn_platoon_passes);
	tcase_add_test(tests, points_and_supports_are_a_platoons_own);
	tcase_add_test(tests, swapping_passes_the_hands_and_their_points);
	tcase_add_test(tests, morale_is_each_platoons_own);
	tcase_add_test(tests, each_platoon_rolls_for_its_morale);
	tcase_add_test(tests, a_platoon_withdraws_and_a_side_loses_with_its_last);
	tcase_add_test(tests, house_rules_may_give_the_test_for_a_lost_platoon);
	tcase_add_test(tests, a_file_is_told_what_platoons_take);
}
