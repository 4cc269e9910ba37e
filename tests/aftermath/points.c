/* A list's points, its bonuses and its Force Rating go from game to game. */
#include "../report/reporting.h"
#include "adjutant/campaign_record_view.h"
#include "campaigning.h"

#define ONE_TEAM "units: [{name: T, figures: 2}]"

START_TEST(a_major_victory_is_three_points_and_a_minor_one)
{
	start_with("british-rifle", "");
	play("win blue");
	reckon("red");
	ck_assert_ptr_null(strstr(write_list("red.yaml"), "points:"));
	reckon("blue");
	assert_has(write_list("next.yaml"), "result: won\n    points: 3\n");
	play_on();
	play("set red.force_morale 0");
	expect("victory", "minor");
	reported("Before this game, 1 game: 1 won; 3 points; 0 dead. With this game it has 4 "
		 "points.");
	reckon("blue");
	play_on();
	expect_same(campaign_record_summary(campaign_record_of(session_game(playing())->setup, 1)),
		    "2 games: 2 won; 4 points; 0 dead");
}
END_TEST

START_TEST(an_older_win_is_not_given_points_that_nobody_recorded)
{
	start_with(
		"{history: [{scenario: Old, result: won, strength: 2}, {result: lost}], " ONE_TEAM
		"}",
		"");
	reported("1 won, 1 lost; 0 dead");
	reported("| Old | Won | ? |");
	play("win blue");
	reported("With this game it has at least 3 points.");
	reckon("blue");
	assert_has(write_list("next.yaml"), "{scenario: Old, result: won, strength: 2,");
}
END_TEST

START_TEST(a_narrow_history_keeps_the_missions_name_whole)
{
	start_with("{history: [{scenario: Flank Attack (The road to the Orne bridges), result: "
		   "lost}], " ONE_TEAM "}",
		   "");
	reported("Flank Attack (The road to the Orne bridges)");
	reported("1 Flank Attack Lost");
}
END_TEST

START_TEST(bonuses_and_the_force_rating_stay_until_they_are_changed)
{
	struct phrase error;

	start_with("{force_rating: 0, support_bonus: 2, " ONE_TEAM "}", "");
	reckon("blue");
	ck_assert_ptr_null(strstr(write_list("next.yaml"), "morale_bonus"));
	ck_assert(!aftermath_set_bonus(&after, aftermath_bonus(&after, 1), 6, &error));
	ck_assert_str_eq(error.text, "the morale bonus runs from -5 to 5");
	ck_assert(aftermath_set_bonus(&after, aftermath_bonus(&after, 1), -1, &error));
	play_on();
	reckon("blue");
	assert_has(write_list("next.yaml"),
		   "support_bonus: 2\nmorale_bonus: -1\nforce_rating: 0\n");
}
END_TEST

START_TEST(a_force_rating_that_was_asked_for_goes_into_the_list)
{
	start_with("{" ONE_TEAM "}", "mission: {support: {attacker: 6, defender: half}}\n");
	play("answer -2");
	reckon("blue");
	assert_has(write_list("next.yaml"), "force_rating: -2\n");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_major_victory_is_three_points_and_a_minor_one);
	tcase_add_test(tests, an_older_win_is_not_given_points_that_nobody_recorded);
	tcase_add_test(tests, a_narrow_history_keeps_the_missions_name_whole);
	tcase_add_test(tests, bonuses_and_the_force_rating_stay_until_they_are_changed);
	tcase_add_test(tests, a_force_rating_that_was_asked_for_goes_into_the_list);
}
