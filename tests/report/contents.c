/* What the report says: the result, the chart and the dice. */
#include "reporting.h"

START_TEST(the_result_waits_for_a_winner)
{
	start("skirmish");
	reported("# Skirmish\n\nChain of Command: Soviet against German.\n");
	reported("**No winner yet: the game stands in Turn 1.**");
	play("set turn 3; win german");
	reported("**German wins in Turn 3.**");
}
END_TEST

START_TEST(the_chart_follows_both_sides)
{
	static const char chart[] = "Force Morale\n"
				    "  9 ┤━━━━──────────╮\n"
				    "  8 ┤    •         │\n"
				    "  7 ┤    •••••••   │\n"
				    "  6 ┤          •   │\n"
				    "  5 ┤          •   │\n"
				    "  4 ┤          •   │\n"
				    "  3 ┤          ••••│•••••\n"
				    "  2 ┤              ╰──╮\n"
				    "  1 ┤                 │\n"
				    "  0 ┤                 ╰──\n"
				    "    └┬──────┬────────────\n"
				    "Turn 1      2\n";
	struct view summary = {.width = 25};
	struct buffer text = {0};

	start("scenario: Test\nsides:\n"
	      "  - {name: Red, force_morale: 9, army: soviet-rifle}\n"
	      "  - {name: Blue, force_morale: 9, army: german-infantry}\n");
	play("set blue.force_morale 7; set turn 2");
	play("set blue.force_morale 3; set red.force_morale 2; set red.force_morale 0");
	report_summary(playing(), &summary);
	view_text(&summary, summary.width, &text);
	ck_assert_msg(strstr(buffer_text(&text), chart), "%s", buffer_text(&text));
	reported("| ─── Red | 9 | 0 | 0 |\n| ••• Blue | 9 | 3 | 3 |");
	view_free(&summary);
	buffer_free(&text);
}
END_TEST

START_TEST(a_gauge_that_is_rolled_for_starts_at_the_roll)
{
	start("scenario: Test\nsides:\n"
	      "  - {name: Red, army: soviet-rifle}\n"
	      "  - {name: Blue, army: german-infantry}\n");
	play("answer 6; answer 1");
	struct phrase red = look_up("red.force_morale");
	struct phrase blue = look_up("blue.force_morale");

	ck_assert_str_ne(red.text, blue.text);
	play("set red.force_morale 1; set blue.force_morale 2; set red.force_morale 3");
	reported(phrase_format("Red | %s | 1 | 3 |", red.text).text);
	reported(phrase_format("Blue | %s | 2 | 2 |", blue.text).text);
}
END_TEST

START_TEST(a_large_gauge_is_scaled_and_only_nothing_is_zero)
{
	start("frontier");
	play("set guard.strength 98; remove host; set watch.strength 1");
	reported("\n100 ┤");
	reported("\n 90 ┤");
	reported("\n 0 ┤\n");
}
END_TEST

START_TEST(each_game_uses_its_own_words)
{
	start("meeting");
	reported("## Units in action\n");
	reported("## Period by Period\n\n### Period 1\n");
}
END_TEST

START_TEST(dice_are_counted_by_face_and_purpose)
{
	start("skirmish");
	reported("## Dice against the odds\n\nNo dice were recorded.");
	play("dice 66431; kill soviet/scouts 2; answer 6; roll 20d6");
	reported("| 2 | 0 | 1.00 | -1.00 | |");
	reported("| 6 | 3 | 1.00 | +2.00 | █");
	/* Of the 7,776 ways that five dice fall, 2,373 total 20 or more. */
	reported("| Command Dice | 5 | 1 | 0 | 1 | 1 | 0 | 2 | 0.83 | 20 | 17.5 | 31% |");
	reported("| Force Morale test | 1 | 0 | 0 | 0 | 0 | 0 | 1 | 0.17 | 6 | 3.5 | 17% |");
	reported("| All dice | 6 | 1 | 0 | 1 | 1 | 0 | 3 | 1.00 | 26 | 21.0 | 14% |");
	reported("### German\n\nNo dice were recorded.");
}
END_TEST

START_TEST(a_missions_chart_starts_from_the_morale_that_was_rolled)
{
	start("scenario: Probe\nmission: {support: {attacker: 1d6}}\nsides:\n"
	      "- {name: Blue, army: british-rifle, force_rating: 0, attacker: true}\n"
	      "- {name: Red, army: german-infantry, force_rating: 0}\n");
	play("answer 3; next; next; answer 6; answer 1; next; next; set blue.force_morale 10");
	reported("Blue 11 10 10");
	reported("Red 8 8 8");
}
END_TEST

START_TEST(only_the_lowest_total_is_certain)
{
	start("skirmish");
	play("dice 11111");
	reported("| 5 | 17.5 | 100% |");
	play("undo; dice 11112");
	reported("| 6 | 17.5 | &gt;99% |");
}
END_TEST

START_TEST(odds_are_given_for_up_to_a_thousand_dice)
{
	start("skirmish");
	for (int phase = 0; phase < 2 * DICE_MAX / 5; phase++)
		play("dice 11234; next");
	reported("| 2200 | 3500.0 | &gt;99% |");
	play("dice 11234");
	reported("| 2211 | 3517.5 | \\- |");
}
END_TEST

static const char *const scenarios[] = {"skirmish", "meeting",	 "outpost",
					"frontier", "hill-farm", "battalions"};

START_TEST(the_summary_fits_any_width)
{
	static const int widths[] = {1, 20, 60, 78, 104, 200};

	play_random_game(scenarios[_i], 7, 300);
	for (int i = 0; i < COUNT_OF(widths); i++) {
		struct view summary = {.width = widths[i]};

		report_summary(playing(), &summary);
		ck_assert_int_gt(summary.count, 10);
		for (int row = 0; row < summary.count; row++) {
			ck_assert_int_eq(summary.rows[row].last_cell, 0);
			ck_assert_int_le(row_width(&summary.rows[row]), larger_of(widths[i], 2));
		}
		view_free(&summary);
	}
	reported("## Losses");
}
END_TEST

START_TEST(prompts_to_the_players_are_no_part_of_the_story)
{
	start("skirmish");
	play("kill soviet/section-1/lmg");
	said("Check whether");
	reported("Section 1 loses 1 man");
	not_reported("Check whether");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, prompts_to_the_players_are_no_part_of_the_story);
	tcase_add_test(tests, the_result_waits_for_a_winner);
	tcase_add_test(tests, the_chart_follows_both_sides);
	tcase_add_test(tests, a_gauge_that_is_rolled_for_starts_at_the_roll);
	tcase_add_test(tests, a_large_gauge_is_scaled_and_only_nothing_is_zero);
	tcase_add_test(tests, each_game_uses_its_own_words);
	tcase_add_test(tests, dice_are_counted_by_face_and_purpose);
	tcase_add_test(tests, a_missions_chart_starts_from_the_morale_that_was_rolled);
	tcase_add_test(tests, only_the_lowest_total_is_certain);
	tcase_add_test(tests, odds_are_given_for_up_to_a_thousand_dice);
	tcase_add_loop_test(tests, the_summary_fits_any_width, 0, COUNT_OF(scenarios));
}
