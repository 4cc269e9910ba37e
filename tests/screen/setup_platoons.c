/* Setting up several platoons a side, and budgets for supports. */
#include <unistd.h>

#include "setting_up.h"

static void expect_game_of(const char *source)
{
	struct buffer direct = {0};
	struct buffer planned = {0};

	begin_game();
	game_json(session_game(playing()), NULL, &planned);
	start(source);
	game_json(session_game(playing()), NULL, &direct);
	ck_assert_str_eq(buffer_text(&planned), buffer_text(&direct));
	buffer_free(&direct);
	buffer_free(&planned);
}

START_TEST(two_against_one_is_set_up_by_keys)
{
	set_up_scenario("crossroads");
	press("s ");
	back_to_overview();
	press("p");
	see("Added B Platoon to British");
	press("7" ENTER "rYanks" ENTER "lus rifle" ENTER);
	see("Yanks takes the list US rifle platoon.");
	press(ENTER DOWN DOWN DOWN DOWN DOWN DOWN "1" ENTER);
	see("Yanks: Jump-Off Points 1.");
	begin_game();
	expect("british/a-platoon.force_morale", "9");
	expect("british/a-platoon/medic", "present");
	expect("british/a-platoon/jop-3", "present");
	expect("british/yanks.force_morale", "7");
	expect("british/yanks/squad-1", "present");
	expect("british/yanks/medic", "absent");
	expect("british/yanks/jop-2", "absent");
	expect("german/squad-1", "present");
}
END_TEST

static const char *const round_trips[] = {"pd", "Pd", "pu", "pPPpuuuu", "ppdd", "ppduuu"};

START_TEST(a_platoon_added_and_taken_away_leaves_the_game_as_it_was)
{
	set_up_scenario("crossroads");
	press(round_trips[_i]);
	see_no("platoons");
	expect_game_of("crossroads");
}
END_TEST

START_TEST(the_last_platoon_becomes_the_side)
{
	set_up_scenario("hill farm");
	press("d");
	see("To remove a platoon, move to it first.");
	press(LEFT DOWN DOWN "d");
	see("Removed A Platoon, which leaves British with one army.");
	see("Support budget   3, 3 left");
	begin_game();
	expect("british.force_morale", "8");
	expect("british/jop-2", "present");
	expect("british/jop-3", "absent");
}
END_TEST

START_TEST(a_removed_platoon_comes_back)
{
	set_up_scenario("hill farm");
	press(LEFT DOWN DOWN DOWN ENTER "d");
	see("Removed B Platoon");
	press("u");
	see("2 platoons");
	expect_game_of("hill-farm");
}
END_TEST

START_TEST(four_a_side_are_all_in_sight)
{
	set_up_scenario("crossroads");
	press("pppPPPP");
	see("German has 4 platoons, which is as many as a side can have.");
	see("● D Platoon  British rifle platoon  │▸ ● D Platoon  German infantry platoon");
	see("Force Morale 9 · cost unknown");
	see_no("Add a platoon");
	see_no("▼");
	press(DOWN);
	see("▸   Title");
	begin_game();
	expect("german/d-platoon/squad-1", "present");
}
END_TEST

START_TEST(a_file_of_four_a_side_comes_through_unchanged)
{
	struct phrase fixture = source_path("tests/fixtures/battalions.yaml");

	ck_assert_int_eq(symlink(fixture.text, scratch_path("four.yaml").text), 0);
	set_up_scenario("four a side");
	press(RIGHT DOWN DOWN "S");
	see("German  1 Platoon · Supports");
	see("1 × Panzer IV");
	press(ESCAPE "d");
	see("Removed 1 Platoon.");
	press("A");
	see("German  Zug 2 · Army");
	press("u");
	expect_game_of("battalions");
}
END_TEST

START_TEST(each_platoon_has_its_own_army_and_supports)
{
	set_up_scenario("crossroads");
	press("pPP" UP "A");
	see("German  B Platoon · Army");
	point_at("Squad 3");
	press("d" ESCAPE "S " ESCAPE "A"
	      "sOur Zug" ENTER);
	see("Saved for next time");
	back_to_overview();
	see("B Platoon  Our Zug");
	begin_game();
	expect("german/a-platoon/squad-3", "present");
	expect("german/b-platoon/squad-3", "absent");
	expect("german/c-platoon/squad-3", "present");
	expect("british/b-platoon/section-3", "present");
}
END_TEST

START_TEST(tab_gives_one_setting_to_each_platoon)
{
	set_up_scenario("hill farm");
	press(LEFT DOWN DOWN ENTER UP UP "5" ENTER TAB "6" ENTER ESCAPE);
	see("Force Morale 9 · cost 0 of 5");
	see("Force Morale 8 · cost 0 of 6");
	see("▸ ● B Platoon");
}
END_TEST

START_TEST(only_platoons_of_one_side_need_different_names)
{
	set_up_scenario("hill farm");
	press("PrA Platoon" ENTER);
	see("The name A Platoon is taken");
	press(ESCAPE "rBritish" ENTER);
	see("B Platoon is now called British.");
	press(UP UP ENTER);
	see("German attacks.");
	press(UP ENTER "Heer" ENTER);
	begin_game();
	expect("heer/british/squad-1", "present");
	expect("heer/a-platoon/panzerschreck", "present");
}
END_TEST

START_TEST(undoing_a_platoon_closes_its_screens)
{
	set_up_scenario("crossroads");
	press("P" ENTER "sa" DOWN ENTER "u");
	see("Undone: Added B Platoon to German");
	see("Begin the game");
	expect_game_of("crossroads");
}
END_TEST

START_TEST(two_armies_keep_their_platoons_when_one_list_is_chosen_again)
{
	set_up_armies();
	press("p" ESCAPE ESCAPE "us rifle" ENTER ENTER);
	see("A Platoon  US rifle platoon");
	see("B Platoon  British rifle platoon");
}
END_TEST

START_TEST(other_games_offer_no_platoons_and_no_budget)
{
	set_up_scenario("olmutz");
	see_no("platoon");
	see_no("budget");
	press("p");
	see("has one army a side.");
	press("s");
	see("Picked");
	see_no("budget");
}
END_TEST

START_TEST(the_choosers_tell_of_platoons)
{
	launch(80, 24, "--seed 1");
	press("nhill farm");
	see("British  2 platoons, attacking");
	press(ENTER ENTER);
	see("Enter to the table");
	launch(80, 24, "");
	see("British has 2 platoons.");
}
END_TEST

START_TEST(a_budget_is_shown_against_the_cost_and_may_be_passed)
{
	set_up_scenario("crossroads");
	press("sb7" ENTER DOWN DOWN DOWN " ");
	see("Budget: 7, 1 left");
	press(DOWN DOWN " ");
	see("plus 1 with no known cost");
	see("Budget: 7, up to 1 left");
	press(UP " ");
	see("Budget: 7, over by 6 + ?");
	see("Going over is allowed.");
	back_to_overview();
	see("Support budget   7, over by 6 + ?");
	see("Over budget, which is allowed: British by 6.");
	press("p");
	see("Force Morale 9 · 6+ over budget");
	begin_game();
	expect("british/a-platoon.support_points", "7");
	expect("british/a-platoon/firefly", "present");
}
END_TEST

START_TEST(a_budget_of_nothing_is_a_budget)
{
	set_up_scenario("crossroads");
	press("s ");
	see_no("Budget:");
	press("b0" ENTER);
	see("Budget: 0, over by 1");
}
END_TEST

START_TEST(a_cost_that_is_not_known_is_not_shown_as_nothing)
{
	set_up_scenario("hill farm");
	press("s" UP " " ESCAPE);
	see("Force Morale 9 · cost ? of 3");
	press("s " ESCAPE);
	see("Force Morale 9 · cost 1 + ? of 3");
}
END_TEST

START_TEST(the_book_takes_the_row_for_a_lost_platoon)
{
	set_up_scenario("hill farm");
	press("m" ENTER PAGE_DOWN PAGE_DOWN);
	see("Jump-Off Point lost");
	see("We have no figures for this row.");
	press("112233");
	see("Platoon lost: 1 1 2 2 3 3.");
	press("/sixes with" ENTER ENTER DOWN ENTER);
	see("● The whole side");
	press("s" ENTER);
	see("Saved for next time");
	expect_saved("my-book.yaml", "title: My book\n"
				     "base: chain-of-command\n"
				     "morale_tests:\n"
				     "  platoon-lost: [1, 1, 2, 2, 3, 3]\n"
				     "double_phase: [side]\n");
	back_to_overview();
	begin_game();
	ck_assert_int_eq(rule_value(session_game(playing()), "morale_tests", "platoon-lost", 4), 3);
	ck_assert_str_eq(rule_words(session_game(playing()), "double_phase")[0], "side");
}
END_TEST

START_TEST(the_row_for_a_lost_platoon_can_be_taken_out_again)
{
	set_up_scenario("hill farm");
	press("m" ENTER PAGE_DOWN PAGE_DOWN "111111" ENTER PAGE_DOWN PAGE_DOWN "d");
	see("Platoon lost: taken out of your book.");
	see("platoon lost           ·  ·  ·  ·  ·  ·");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, two_against_one_is_set_up_by_keys);
	tcase_add_loop_test(tests, a_platoon_added_and_taken_away_leaves_the_game_as_it_was, 0,
			    sizeof(round_trips) / sizeof(*round_trips));
	tcase_add_test(tests, the_last_platoon_becomes_the_side);
	tcase_add_test(tests, a_removed_platoon_comes_back);
	tcase_add_test(tests, four_a_side_are_all_in_sight);
	tcase_add_test(tests, a_file_of_four_a_side_comes_through_unchanged);
	tcase_add_test(tests, each_platoon_has_its_own_army_and_supports);
	tcase_add_test(tests, tab_gives_one_setting_to_each_platoon);
	tcase_add_test(tests, only_platoons_of_one_side_need_different_names);
	tcase_add_test(tests, undoing_a_platoon_closes_its_screens);
	tcase_add_test(tests, two_armies_keep_their_platoons_when_one_list_is_chosen_again);
	tcase_add_test(tests, other_games_offer_no_platoons_and_no_budget);
	tcase_add_test(tests, the_choosers_tell_of_platoons);
	tcase_add_test(tests, a_budget_is_shown_against_the_cost_and_may_be_passed);
	tcase_add_test(tests, a_budget_of_nothing_is_a_budget);
	tcase_add_test(tests, a_cost_that_is_not_known_is_not_shown_as_nothing);
	tcase_add_test(tests, the_book_takes_the_row_for_a_lost_platoon);
	tcase_add_test(tests, the_row_for_a_lost_platoon_can_be_taken_out_again);
}
