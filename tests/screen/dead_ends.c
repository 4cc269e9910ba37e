/* Every key either does what was meant or says why not. */
#include "terminal_test.h"

START_TEST(one_key_overrules)
{
	launch_game("@skirmish");
	press("123" ENTER);
	see("Press ! to overrule: Take 3 dice as the whole");
	press("!");
	see("Soviet rolls 1 2 3.");
	press("!");
	see("no refusal to overrule");
}
END_TEST

START_TEST(of_two_ways_to_overrule_the_player_picks_one)
{
	launch_game("@skirmish");
	press("55123" ENTER ":dice 55124" ENTER "!");
	see("Replace Soviet's hand of 5 5 3 2 1");
	see("End this Phase");
	press(ENTER);
	read_save("test.game");
	expect("dice", "5,5,4,2,1");
	expect("soviet.points", "2");
}
END_TEST

START_TEST(an_overrule_works_from_a_form)
{
	launch_game("@skirmish");
	press(":mark soviet/tank immobilised" ENTER);
	select_piece("soviet/tank");
	press("M");
	see("Press ! to overrule:");
	press("!");
	read_save("test.game");
	expect("questions", "move");
}
END_TEST

START_TEST(a_mend_can_be_overruled_from_the_log)
{
	launch_game("@skirmish");
	press("12345" ENTER "Lc" BACKSPACE);
	see("Press ! to overrule:");
	press("!" ENTER);
	read_save("test.game");
	expect("dice", "4,3,2,1");
}
END_TEST

START_TEST(a_key_with_no_meaning_says_so)
{
	launch_game("@skirmish");
	press("~");
	see("The key ~ does nothing here");
}
END_TEST

START_TEST(a_form_with_nothing_to_offer_does_not_open)
{
	launch_game("hold-the-ridge");
	press("o");
	see("there is nothing to choose");
	see_no("Esc cancel");
}
END_TEST

START_TEST(a_tag_that_does_not_fit_is_never_taken_for_a_name)
{
	launch_game("@combined");
	select_piece("red/squad");
	press("f");
	press_tag("blue/major");
	see("That tag is Major.");
	press(ENTER);
	see("Target    Major");
}
END_TEST

START_TEST(a_tag_answers_a_question_about_a_piece)
{
	launch_game("@outpost");
	press("12" ENTER "11" ENTER "3" ENTER "2" ENTER);
	select_piece("north/troopers");
	press("o");
	see("Which General");
	press_tag("north/ensign");
	read_save("test.game");
	expect("question.general", "north/ensign");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, one_key_overrules);
	tcase_add_test(tests, of_two_ways_to_overrule_the_player_picks_one);
	tcase_add_test(tests, an_overrule_works_from_a_form);
	tcase_add_test(tests, a_mend_can_be_overruled_from_the_log);
	tcase_add_test(tests, a_key_with_no_meaning_says_so);
	tcase_add_test(tests, a_form_with_nothing_to_offer_does_not_open);
	tcase_add_test(tests, a_tag_that_does_not_fit_is_never_taken_for_a_name);
	tcase_add_test(tests, a_tag_answers_a_question_about_a_piece);
}
