/* Every key either does what was meant or says why not. */
#include "terminal_test.h"

START_TEST(one_key_overrules)
{
	launch_game("@skirmish");
	press("123" ENTER);
	see("Press ! to overrule.");
	see_no("anyway");
	press("!");
	see("Soviet rolls 1 2 3.");
	press("!");
	see("no refusal to overrule");
}
END_TEST

START_TEST(an_overrule_that_clears_the_way_then_does_what_was_asked)
{
	launch_game("@skirmish");
	select_piece("soviet/scouts");
	press("sssnSmt");
	see("overrule");
	press("!");
	read_save("test.game");
	expect("soviet/scouts.markers", "tactical");
}
END_TEST

START_TEST(an_overrule_works_from_a_form)
{
	launch_game("@skirmish");
	press(":mark soviet/tank immobilised" ENTER);
	select_piece("soviet/tank");
	press("M");
	see("Press ! to overrule.");
	press("!");
	read_save("test.game");
	expect("questions", "move");
}
END_TEST

START_TEST(an_overrule_that_needs_a_value_asks_for_it)
{
	launch_game("@skirmish");
	press(":scouts soviet/section-1/lmg 3" ENTER "!9" ENTER);
	read_save("test.game");
	expect("soviet/section-1/lmg.figures", "9");
}
END_TEST

START_TEST(a_key_with_no_meaning_says_so)
{
	launch_game("@skirmish");
	press("z");
	see("The key z does nothing here");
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
	press_tag("blue/tank");
	see("That tag is Tank.");
	press(ENTER ENTER);
	see("no figures for fire at a vehicle");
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
	tcase_add_test(tests, an_overrule_that_clears_the_way_then_does_what_was_asked);
	tcase_add_test(tests, an_overrule_works_from_a_form);
	tcase_add_test(tests, an_overrule_that_needs_a_value_asks_for_it);
	tcase_add_test(tests, a_key_with_no_meaning_says_so);
	tcase_add_test(tests, a_form_with_nothing_to_offer_does_not_open);
	tcase_add_test(tests, a_tag_that_does_not_fit_is_never_taken_for_a_name);
	tcase_add_test(tests, a_tag_answers_a_question_about_a_piece);
}
