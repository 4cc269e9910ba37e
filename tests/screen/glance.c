/* What can be read from a metre away, and what folds away to make room for it. */
#include <string.h>

#include "terminal_test.h"

static void launch_at(int width, int height, const char *scenario)
{
	launch(width, height, phrase_format("%s --seed 1 --save test.game", scenario).text);
	see("Enter to the table");
	press(ENTER);
}

START_TEST(force_morale_is_in_large_type_from_32_rows)
{
	launch_at(100, 31, "@skirmish");
	see("Force Morale 9");
	resize(100, 32);
	see("█▄█  ████");
	see_no("Force Morale 9");
	press("g1-");
	see("Force Morale 9 → 8");
}
END_TEST

START_TEST(a_gauge_passes_its_mark_only_when_the_group_is_pinned)
{
	launch_at(120, 40, "@skirmish");
	press(":shock soviet/section-1/lmg 1" ENTER);
	see(" █░░░░░░░░░│░░░░░░░░░░│ 1 Shock on 10");
	press(":shock soviet/section-1/lmg 9" ENTER);
	see("██████████│░░░░░░░░░░│ 10 Shock on 10");
	press(":shock soviet/section-1/lmg 9" ENTER);
	see("██████████│█████████░│ 19 on 10  PINNED");
	press(":shock soviet/section-1/lmg" ENTER);
	see("██████████│██████████│ 20 on 10  BROKEN");
}
END_TEST

START_TEST(at_120_by_40_there_are_large_dice_the_log_and_the_outlook)
{
	launch_at(120, 40, "crossroads");
	press("66521" ENTER);
	see("●   ●");
	see("─ Log ─");
	see("If the Turn ended now");
}
END_TEST

START_TEST(a_platoon_with_five_supports_fits_the_smallest_screen)
{
	static const char *const units[] = {
		"lieutenant",	     "british/sergeant",  "2-mortar",	      "piat",
		"british/section-1", "british/section-2", "british/section-3"};

	launch_game("crossroads");
	for (size_t i = 0; i < sizeof(units) / sizeof(*units); i++)
		press(phrase_format(":deploy %s" ENTER, units[i]).text);
	press(":add british sherman" ENTER ":add british sherman" ENTER ":add british vickers" ENTER
	      ":add british 6-pounder" ENTER ":add british sniper" ENTER ESCAPE);
	see("Sniper");
	see("British to win: hold Farmhouse at a Turn End │ German holds Farmhouse");
	see("Lieutenant");
	see("Section 3");
	see_no("▼");
	see_no("▲");
}
END_TEST

START_TEST(what_is_not_in_play_folds_and_opens_when_selected)
{
	launch_game("crossroads");
	press(":deploy british/section-1" ENTER ":deploy british/section-2" ENTER
	      ":exit piat" ENTER);
	see("Gone:  d PIAT exited");
	see_no("p Rifles  ");
	select_piece("british/section-3/rifles");
	see("Section 3 n Cpl  off table");
	see("▸ p Rifles");
}
END_TEST

START_TEST(tags_run_in_reading_order_whatever_the_supports)
{
	static const char *const paths[] = {
		"a/lieutenant",	    "a/sergeant",	  "a/2-mortar",
		"a/piat",	    "a/section-1",	  "a/section-1/corporal",
		"a/section-1/bren", "a/section-1/rifles", "a/section-2"};
	static const char *const supports[] = {"", "Sniper, Sherman, Medic"};

	for (size_t picked = 0; picked < 2; picked++) {
		start(phrase_format("scenario: S\nsides: [{name: A, army: british-rifle, supports: "
				    "[%s]}, {name: B, army: german-infantry}]\n",
				    supports[picked])
			      .text);
		for (size_t i = 0; i < sizeof(paths) / sizeof(*paths); i++)
			ck_assert_int_eq(*piece_find(session_game(playing()), paths[i])->tag,
					 'a' + (int)i);
	}
}
END_TEST

START_TEST(a_shortened_name_keeps_its_number_and_its_leaders_tag)
{
	write_scratch_file("long.yaml",
			   "scenario: S\nsides:\n- {name: A, force_morale: 9, army: {units: "
			   "[{name: Panzergrenadier assault group, count: 4, leader: Corporal,\n"
			   "  teams: [{name: MG, figures: 4}, {name: Men, figures: 5}]}]}}\n- "
			   "{name: B, force_morale: 8, army: german-infantry}\n");
	launch_game("long.yaml");
	press("gabgebgibgmb");
	see("… 4 n Cpl");
}
END_TEST

START_TEST(a_long_message_leaves_the_steps_instruction)
{
	launch_game("@frontier");
	see("Place depots.");
	press("#The roads are deep in mud after a week of rain, and the wagons are a day behind "
	      "the columns, so that nobody has eaten since Tuesday, and the guns are further back "
	      "still." ENTER);
	see("further back");
	see("Place depots.");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, force_morale_is_in_large_type_from_32_rows);
	tcase_add_test(tests, a_gauge_passes_its_mark_only_when_the_group_is_pinned);
	tcase_add_test(tests, at_120_by_40_there_are_large_dice_the_log_and_the_outlook);
	tcase_add_test(tests, a_platoon_with_five_supports_fits_the_smallest_screen);
	tcase_add_test(tests, what_is_not_in_play_folds_and_opens_when_selected);
	tcase_add_test(tests, tags_run_in_reading_order_whatever_the_supports);
	tcase_add_test(tests, a_shortened_name_keeps_its_number_and_its_leaders_tag);
	tcase_add_test(tests, a_long_message_leaves_the_steps_instruction);
}
