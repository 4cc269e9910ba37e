/* How the game was won, and on what terms. */
#include "reporting.h"

START_TEST(it_tells_the_grade_the_grounds_and_who_held_what)
{
	start("objectives");
	play("exit british/piat; take bridge british; next; next");
	reported("Now holds Bridge.");
	reported("Get 2 units off the table (1 so far).");
	play("next; answer yes");
	reopen();
	reported("British wins a major victory in Turn 1. British holds Bridge as the final "
		 "countdown ends.");
	reported("Bridge is taken by British.");
	reported("Ends the game with Mill.");
}
END_TEST

START_TEST(a_broken_enemy_is_a_minor_victory)
{
	start("objectives");
	play("set german.force_morale 0");
	reported("British wins a minor victory in Turn 1. German has no Force Morale left.");
}
END_TEST

START_TEST(a_taking_that_is_corrected_is_not_told)
{
	start("objectives");
	play("take mill british; set table/mill.held_by german");
	not_reported("is taken by");
}
END_TEST

START_TEST(it_has_the_mission_and_says_why_a_win_was_a_draw)
{
	start("scenario: Test\nmission: {mission: Raid, briefing: In and out., least_morale: 5,\n"
	      "  support: {attacker: 0, defender: 0}}\nsides:\n"
	      "- {name: Blue, attacker: true, army: us-rifle, force_morale: 4, force_rating: 0}\n"
	      "- {name: Red, army: us-rifle, force_morale: 4, force_rating: 0}\n");
	play("next; next; next; next; win blue");
	reported("Mission: Raid");
	reported("In and out.");
	reported("The game is a draw in Turn 1. Blue needed Force Morale 5 to win, and has 4.");
}
END_TEST

START_TEST(a_players_words_stay_text)
{
	start("scenario: Test\nobjectives: [Hill <b> & *1*]\n"
	      "victory: [{ask: 'Is <i>it</i> | done?', side: defender}]\nsides:\n"
	      "- {name: Blue, attacker: true, army: us-rifle, force_morale: 9}\n"
	      "- {name: Red, army: us-rifle, force_morale: 9}\n");
	play("end-turn; next all; answer yes");
	reported("Ends the game with Hill &lt;b&gt; &amp; *1*.");
	reported("The players answered yes to: Is &lt;i&gt;it&lt;/i&gt; | done?");
}
END_TEST

START_TEST(a_game_with_no_conditions_has_no_such_section)
{
	start("skirmish");
	play("win soviet");
	reported("Soviet wins in Turn 1.");
	not_reported("Victory");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, it_tells_the_grade_the_grounds_and_who_held_what);
	tcase_add_test(tests, a_broken_enemy_is_a_minor_victory);
	tcase_add_test(tests, a_taking_that_is_corrected_is_not_told);
	tcase_add_test(tests, it_has_the_mission_and_says_why_a_win_was_a_draw);
	tcase_add_test(tests, a_players_words_stay_text);
	tcase_add_test(tests, a_game_with_no_conditions_has_no_such_section);
}
