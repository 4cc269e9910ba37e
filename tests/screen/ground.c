/* The dialogs for terrain, sight, fire, movement and dice, as a player drives them. */
#include <string.h>

#include "terminal_test.h"

#define BACK_TAB "\033[Z"

START_TEST(the_terrain_panel_says_what_each_feature_is_and_who_is_in_it)
{
	launch_game("@ground");
	press(":enter squad mill" ENTER ":mark mill collapsing" ENTER "T");
	see("hard cover · building · sight only at its openings · can burn");
	see("Collapsing: teams in it test at the Turn End");
	see("In it: Squad MG, Squad Men");
	see("deep stream (needs a bridge)");
}
END_TEST

START_TEST(sight_draws_the_line_as_it_is_given)
{
	launch_game("@ground");
	press("v30");
	see("CLEAR  Nothing lies in the way.");
	press(ENTER "smoke" ENTER "4");
	see("OBSCURED");
	press(ENTER "hedge" ENTER "10" ENTER "copse" ENTER "14-20" ENTER);
	see("BROKEN at 12\"  Hedge at 10\": sight reaches 2\" past a medium obstacle.");
	see("━━┃━━━━✗╌╌╌╌▒▒▒");
	press(ENTER ENTER);
	see_no("Go ahead");
	see("✗ Copse 14-20\"");
}
END_TEST

START_TEST(sight_takes_the_angle_at_an_opening)
{
	launch_game("@ground");
	press("v12" ENTER "mill" ENTER "10-16" ENTER ENTER);
	see("The line must be within 45°");
	press(UP "50");
	see("50° is outside the 45° arc");
}
END_TEST

START_TEST(a_rolled_volley_lands_within_eight_keys)
{
	/* With this seed both teams are hit, and both suffer. */
	launch(80, 24, "@ground --seed 3 --save test.game");
	see("Enter to the table");
	press(ENTER);
	select_piece("blue/section");
	struct phrase keys = phrase_format("f%s" ENTER ENTER "rrr", tag_of("red/squad").text);

	ck_assert_uint_le(strlen(keys.text), 8);
	press(keys.text);
	see("Squad Men loses 1 man");
	read_save("test.game");
	expect("questions", "none");
	expect("red/squad/mg.shock", "1");
	expect("red/squad/men.figures", "4");
}
END_TEST

START_TEST(the_odds_and_the_working_follow_the_cursor)
{
	launch_game("@ground");
	press(":shock mg 7" ENTER ":enter men hedge" ENTER);
	select_piece("blue/section");
	press("f");
	see("Pinned  55%");
	see("Gun 7: magazine LMG 6 + 1 rifle");
	see("Men: 4-5 Shock, 6 kill · Hedge");
	see("needing 4+ (1st ed.)");
	press_tag("red/guards");
	see("elite target at close range");
}
END_TEST

START_TEST(a_crowded_preview_keeps_both_the_odds_and_the_working)
{
	launch_game("@ground");
	press(":mark blue/section tactical" ENTER ":enter men hedge" ENTER);
	select_piece("blue/section");
	press("f");
	see("Rifles loses Tactical");
	see("Kills   1.7");
	see_no("<1%");
	see("Rifles 6: 6 rifles");
	see("Men: 4-5 Shock, 6 kill");
}
END_TEST

START_TEST(each_figure_of_a_volley_can_be_changed_and_real_dice_typed)
{
	launch_game("@ground");
	select_piece("blue/raiders");
	press("f");
	press_tag("red/guards");
	press(ENTER);
	press(BACK_TAB BACK_TAB "hard" BACK_TAB "2" BACK_TAB "3" ENTER);
	see("fires 3 dice at Guards, needing 2+.");
	see("5 Shock, 6 kill");
	press(ENTER "123" ENTER "56" ENTER);
	read_save("test.game");
	expect("red/guards.figures", "1");
	expect("red/guards.shock", "1");
}
END_TEST

START_TEST(enter_alone_fires_at_the_last_target_and_never_off_the_table)
{
	launch_game("@ground");
	select_piece("blue/raiders");
	press("f" ENTER ENTER);
	see("pick one");
	see_no("Covering Fire");
	read_save("test.game");
	expect("red/squad.deployed", "false");
	press_tag("red/guards");
	press(ENTER ENTER "p:deploy recruits" ENTER "f" ENTER ENTER);
	see("Raiders fires at Guards: roll 12 dice");
}
END_TEST

START_TEST(the_first_editions_form_asks_about_covering_fire)
{
	launch_game("@covering");
	press(":mark guard suppressing" ENTER);
	select_piece("us/rifles");
	press("f" ENTER "y");
	see("under Covering Fire");
	press(ENTER);
	see("hitting on 5+");
}
END_TEST

START_TEST(a_move_shows_its_chances_and_then_its_inches)
{
	launch_game("@ground");
	select_piece("blue/raiders");
	press("M");
	see("7\"  58%");
	press("hedge");
	see("the lower of 2D6 (1st ed.)");
	see("6\"   3%");
	press(ENTER ENTER ENTER "53" ENTER);
	see("Raiders rolls 5 3 and moves 3\"");
}
END_TEST

START_TEST(a_vehicle_is_offered_its_own_paces)
{
	launch_game("@ground");
	select_piece("blue/tank");
	press("M");
	see("rapid move: 2D6 + 2\" for its speed");
	press(BACK_TAB DOWN);
	see("flat-out move: 3D6 + 3\"");
	see_no("tactical");
}
END_TEST

START_TEST(any_dice_are_charted_rolled_and_rolled_again)
{
	launch_game("@ground");
	see("Double Phase 20% · Turn End 4%");
	press("d2d6+1");
	see("8    16.7%     58.3%");
	press(ENTER);
	see("2d6+1 gives 6");
	press("D");
	see("2d6+1 gives 4");
}
END_TEST

START_TEST(odds_are_charted_for_any_dice)
{
	launch_game("@ground");
	press("Od8d6 4+" ENTER);
	see("4    27.3%     63.7%");
	see("Mean 4");
}
END_TEST

START_TEST(the_odds_of_a_volley_fire_nothing)
{
	launch_game("@ground");
	select_piece("blue/raiders");
	press("Ov");
	press_tag("red/guards");
	press(ENTER ENTER);
	see_no("Go ahead");
	see("If Raiders fires at Guards:");
	read_save("test.game");
	expect("questions", "none");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, the_terrain_panel_says_what_each_feature_is_and_who_is_in_it);
	tcase_add_test(tests, sight_draws_the_line_as_it_is_given);
	tcase_add_test(tests, sight_takes_the_angle_at_an_opening);
	tcase_add_test(tests, a_rolled_volley_lands_within_eight_keys);
	tcase_add_test(tests, the_odds_and_the_working_follow_the_cursor);
	tcase_add_test(tests, a_crowded_preview_keeps_both_the_odds_and_the_working);
	tcase_add_test(tests, each_figure_of_a_volley_can_be_changed_and_real_dice_typed);
	tcase_add_test(tests, enter_alone_fires_at_the_last_target_and_never_off_the_table);
	tcase_add_test(tests, the_first_editions_form_asks_about_covering_fire);
	tcase_add_test(tests, a_move_shows_its_chances_and_then_its_inches);
	tcase_add_test(tests, a_vehicle_is_offered_its_own_paces);
	tcase_add_test(tests, any_dice_are_charted_rolled_and_rolled_again);
	tcase_add_test(tests, odds_are_charted_for_any_dice);
	tcase_add_test(tests, the_odds_of_a_volley_fire_nothing);
}
