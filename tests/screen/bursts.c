/* A run of s, S and x on one unit is one burst, judged from the position before its first key. */
#include "adjutant/memory.h"
#include "terminal_test.h"

static const char *const orders[] = {"ssxS", "xsSs", "sSsx", "sxsS"};

START_TEST(the_order_of_the_keys_never_matters)
{
	launch_game("@skirmish");
	select_piece("soviet/scouts");
	press(orders[_i]);
	read_save("test.game");
	expect("soviet/scouts.figures", "1");
	expect("soviet/scouts.shock", "1");
	expect("soviet/scouts.status", "normal");
	expect("questions", "none");
}
END_TEST

START_TEST(a_stray_point_is_taken_back_with_its_pin)
{
	launch_game("@skirmish");
	select_piece("soviet/scouts");
	press("sss");
	see("PINNED");
	press("S");
	see_no("PINNED");
	press("SS");
	see("nothing has changed");
	press("u");
	see("Undid: Rally on Scouts.");
}
END_TEST

START_TEST(two_kills_on_two_men_make_one_test_and_undo_takes_back_one)
{
	launch_game("@skirmish");
	select_piece("soviet/scouts");
	press("ssxx");
	read_save("test.game");
	expect("questions", "team-wiped-out");
	press("u");
	read_save("test.game");
	expect("soviet/scouts.figures", "1");
	expect("soviet/scouts.shock", "2");
	expect("questions", "team-breaks");
}
END_TEST

START_TEST(a_burst_takes_in_both_teams_of_a_section)
{
	launch_game("@skirmish");
	select_piece("soviet/section-1/lmg");
	press("ss");
	select_piece("soviet/section-1/rifles");
	press("sx");
	select_piece("soviet/section-1/lmg");
	press("x");
	see("HIT ON 1-2?");
	read_save("test.game");
	refused("revise 2", "the last is 1");
}
END_TEST

START_TEST(another_unit_or_any_command_ends_it)
{
	launch_game("@skirmish");
	select_piece("soviet/scouts");
	press("sss");
	select_piece("soviet/section-1/lmg");
	press("s");
	select_piece("soviet/scouts");
	press("S");
	read_save("test.game");
	expect("soviet/scouts.status", "pinned");
	select_piece("german/panzerschreck");
	press("sssmoSu");
	read_save("test.game");
	expect("german/panzerschreck.shock", "3");
}
END_TEST

START_TEST(one_key_says_that_the_leader_took_it)
{
	launch_game("@skirmish");
	select_piece("soviet/section-1/lmg");
	press("xxx");
	see("Force Morale test");
	see("l leader took it");
	press("l");
	see("Leader hit");
	press("w");
	read_save("test.game");
	expect("soviet/section-1/lmg.figures", "1");
	expect("soviet/section-1/sergeant.wounds", "1");
	expect("questions", "junior-wounded");
}
END_TEST

START_TEST(a_question_never_steals_its_keys)
{
	launch_game("@skirmish");
	select_piece("soviet/scouts");
	press("ssss");
	see("Force Morale test");
	press("S");
	see_no("Force Morale test");
	read_save("test.game");
	expect("soviet/scouts.status", "pinned");
}
END_TEST

START_TEST(a_leader_can_take_a_kill_from_a_volley)
{
	launch_game("@skirmish");
	press("f");
	press_tag("german/panzerschreck");
	press(ENTER ENTER "2" ENTER "66" ENTER);
	see_no("leader took it");
	press("pf");
	press_tag("german/squad-1");
	press(ENTER ENTER "5" ENTER "663" ENTER "00" ENTER);
	see("l leader took it");
	press("l");
	read_save("test.game");
	expect("german/squad-1/mg42.figures", "3");
	expect("german/squad-1/mg42.shock", "1");
	see_no("leader took it");
	expect("questions", "leader-hit");
	press("u");
	read_save("test.game");
	expect("german/squad-1/mg42.figures", "2");
	expect("questions", "none");
}
END_TEST

START_TEST(a_leaders_check_takes_its_die_in_one_more_key)
{
	launch_game("@skirmish");
	select_piece("german/squad-1/mg42");
	press("xxmo");
	select_piece("soviet/scouts");
	press("j2");
	see("Leader hit");
	press("ps");
	read_save("test.game");
	expect("german/squad-1/mg42.figures", "3");
	expect("soviet/scouts.shock", "1");
}
END_TEST

START_TEST(with_a_leader_selected_no_other_leader_takes_the_kill)
{
	launch_game("@skirmish");
	select_piece("german/squad-1/mg42");
	press("x");
	select_piece("german/squad-2/corporal");
	press("l");
	see("has no check to make");
	read_save("test.game");
	expect("german/squad-1/corporal.check", "1");
}
END_TEST

START_TEST(one_r_too_many_only_says_what_another_would_do)
{
	launch_game("@skirmish");
	press("12345" ENTER ":effect panzerschreck 1 cover hard" ENTER "rr");
	see("Another r would end this Phase, and roll German's");
	read_save("test.game");
	expect("phase", "1");
	press("r");
	see("German rolls");
}
END_TEST

START_TEST(a_number_before_a_key_is_a_count_and_is_used_up)
{
	launch_game("crossroads");
	press("12345" ENTER);
	select_piece("german/squad-1/rifles");
	press("3s2x2S");
	read_save("test.game");
	expect("german/squad-1/rifles.shock", "1");
	expect("german/squad-1/rifles.figures", "3");
	press("2+12346" ENTER);
	see("German rolls 1 2 3 4 6");
	read_save("test.game");
	expect("german/squad-1/rifles.figures", "5");
}
END_TEST

START_TEST(a_count_goes_into_the_form_that_asks_for_a_team)
{
	launch_game("crossroads");
	select_piece("german/squad-1");
	press("3s" ENTER "12345" ENTER);
	see("British rolls 1 2 3 4 5");
	read_save("test.game");
	expect("german/squad-1/mg42.shock", "3");
}
END_TEST

START_TEST(a_count_that_no_key_took_stays_out_of_the_next_hand)
{
	launch_game("crossroads");
	press("3n12345" ENTER);
	see("German rolls 1 2 3 4 5");
}
END_TEST

START_TEST(a_hand_being_typed_is_not_a_count)
{
	launch_game("crossroads");
	select_piece("british/piat");
	press("664s21" ENTER);
	see("British rolls 6 6 4 2 1");
	read_save("test.game");
	expect("british/piat.shock", "1");
}
END_TEST

START_TEST(a_leaders_check_follows_the_kill_wherever_the_selection_has_gone)
{
	static const char *const selected[] = {"british/section-1/rifles",
					       "british/section-1/corporal", "british/piat"};

	launch_game("crossroads");
	select_piece("british/section-1/bren");
	press("x");
	select_piece("british/section-1/rifles");
	press("s");
	select_piece(selected[_i]);
	press("l");
	read_save("test.game");
	expect("question.subject", "british/section-1/corporal");
	expect("british/section-1/bren.figures", "3");
	expect("british/section-1/rifles.shock", "1");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_leader_can_take_a_kill_from_a_volley);
	tcase_add_test(tests, a_leaders_check_takes_its_die_in_one_more_key);
	tcase_add_test(tests, with_a_leader_selected_no_other_leader_takes_the_kill);
	tcase_add_test(tests, one_r_too_many_only_says_what_another_would_do);
	tcase_add_loop_test(tests, the_order_of_the_keys_never_matters, 0, COUNT_OF(orders));
	tcase_add_test(tests, a_stray_point_is_taken_back_with_its_pin);
	tcase_add_test(tests, two_kills_on_two_men_make_one_test_and_undo_takes_back_one);
	tcase_add_test(tests, a_burst_takes_in_both_teams_of_a_section);
	tcase_add_test(tests, another_unit_or_any_command_ends_it);
	tcase_add_test(tests, one_key_says_that_the_leader_took_it);
	tcase_add_test(tests, a_question_never_steals_its_keys);
	tcase_add_test(tests, a_number_before_a_key_is_a_count_and_is_used_up);
	tcase_add_test(tests, a_count_goes_into_the_form_that_asks_for_a_team);
	tcase_add_test(tests, a_count_that_no_key_took_stays_out_of_the_next_hand);
	tcase_add_test(tests, a_hand_being_typed_is_not_a_count);
	tcase_add_loop_test(tests, a_leaders_check_follows_the_kill_wherever_the_selection_has_gone,
			    0, 3);
}
