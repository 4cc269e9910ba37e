/* The rest of the table: questions, menus, forms, the prompt, help and the larger screens. */
#include "terminal_test.h"

START_TEST(a_question_can_be_put_aside_and_is_not_forgotten)
{
	launch_game("@skirmish");
	select_piece("soviet/lieutenant");
	press("x" ESCAPE);
	see("A question is waiting");
	see("─ Dice ─");
	press("n");
	see("Answer the question first");
	press("3" ENTER);
	see("Soviet  Force Morale 7");
}
END_TEST

START_TEST(a_morale_test_takes_the_points_lost)
{
	launch_game("@skirmish");
	select_piece("soviet/lieutenant");
	press("x-4" ENTER);
	see("Soviet  Force Morale 5");
}
END_TEST

START_TEST(morale_and_points_are_corrected_with_plus_and_minus)
{
	launch_game("@skirmish");
	press("g");
	see("Morale [3]9");
	press("3--"
	      "g2+");
	read_save("test.game");
	expect("german.force_morale", "7");
	expect("soviet.points", "1");
}
END_TEST

START_TEST(the_menu_finds_a_command_and_chooses_its_arguments)
{
	launch_game("@skirmish");
	select_piece("soviet/section-1/rifles");
	press(" transfer" ENTER);
	see("┌─ Transfer men");
	press(TAB "2");
	see("Rifles gives 2 men to LMG");
	press(ENTER);
	read_save("test.game");
	expect("soviet/section-1/lmg.figures", "5");
}
END_TEST

START_TEST(every_command_on_offer_is_in_the_menu)
{
	launch_game("@skirmish");
	for (int i = 0; command_at(ruleset_at(0), i); i++) {
		const struct command *command = command_at(ruleset_at(0), i);

		read_save("test.game");
		if ((command->flags & COMMAND_HIDDEN) ||
		    (command->offered && !command->offered(session_game(playing()))))
			continue;
		press(" ");
		press(command->title);
		see_no("Nothing matches");
		press(ESCAPE);
		see_no("Actions:");
	}
}
END_TEST

START_TEST(a_key_acts_on_the_selected_piece_or_says_why_not)
{
	launch_game("@skirmish");
	select_piece("soviet/scouts");
	press("s");
	select_piece("soviet/section-1/lmg");
	press("Y");
	see("✗");
	select_piece("soviet/section-2");
	press("s");
	see("▸ h Section 2 LMG");
	press(ENTER);
	read_save("test.game");
	expect("soviet/section-2/lmg.shock", "1");
}
END_TEST

START_TEST(arrows_pass_over_a_forms_fields_without_changing_them)
{
	launch_game("@skirmish");
	press("f");
	press_tag("german/squad-1/mg42");
	press(ENTER UP UP UP UP UP RIGHT);
	see("▸ Range     effective");
	see("Obscured  no");
	press(ENTER ENTER);
	see("hitting on 5+");
}
END_TEST

START_TEST(a_form_keeps_what_was_typed_when_it_is_refused)
{
	launch_game("@skirmish");
	press("d"
	      "2d6junk" ENTER);
	see("✗");
	press(BACKSPACE BACKSPACE BACKSPACE BACKSPACE ENTER);
	see("2d6 gives");
}
END_TEST

START_TEST(terrain_is_added_and_marked_without_typing_a_path)
{
	launch_game("@skirmish");
	press(" add terrain" ENTER "Old mill" ENTER "building" ENTER "yes" ENTER ENTER ENTER);
	see("Old mill is added");
	press("m.old" ENTER "unst" ENTER);
	read_save("test.game");
	expect("terrain/old-mill.markers", "unstable");
}
END_TEST

START_TEST(the_prompt_completes_and_remembers)
{
	launch_game("@skirmish");
	press(":shoc" TAB "pan" TAB);
	see(":shock german/panzerschreck");
	press(ENTER ":" UP ENTER);
	read_save("test.game");
	expect("german/panzerschreck.shock", "2");
	launch(80, 24, "test.game");
	see("Put back on the table");
	press(":" UP);
	see(":shock german/panzerschreck");
}
END_TEST

START_TEST(help_is_searched_and_explains_the_selected_unit)
{
	launch_game("@skirmish");
	select_piece("soviet/scouts");
	press("sss?" DOWN);
	see("Selected: Scouts");
	see("3 Shock on 2 figures");
	press("morale tests");
	see("team-wiped-out     0  0  1  1  1  1  1st ed.");
}
END_TEST

START_TEST(house_tables_lose_the_first_edition_label)
{
	write_scratch_file("house.yaml", "scenario: House\n"
					 "rules:\n"
					 "  base: chain-of-command\n"
					 "  morale_tests: {senior-killed: [4, 4, 4, 4, 4, 5]}\n"
					 "  reminders: [Feed the cat]\n"
					 "sides:\n"
					 "  - {name: A, army: british-rifle, force_morale: 9}\n"
					 "  - {name: B, army: us-rifle, force_morale: 9}\n");
	launch_game("house.yaml");
	select_piece("a/lieutenant");
	press("x");
	see("4   4   4   4   4   5");
	see_no("1st ed.");
	press("1" ENTER "E");
	see("Feed the cat");
}
END_TEST

START_TEST(a_long_roster_scrolls_and_says_so)
{
	launch_game("crossroads");
	for (int team = 1; team <= 30; team++)
		press(phrase_format(":add british team \"Long-range patrol %d\" 4" ENTER, team)
			      .text);
	see("▼");
	see_no("Jump-Off Points:  q");
	select_piece("british/jop-3");
	see("▲");
	see("▸s 3");
}
END_TEST

START_TEST(a_piece_in_the_markers_panel_is_selected_there)
{
	launch_game("@skirmish");
	press("mo"
	      "psgrenade" ENTER TAB TAB "X");
	read_save("test.game");
	expect("table/grenade", "absent");
	expect("soviet/section-1/lmg.status", "normal");
}
END_TEST

START_TEST(a_large_screen_has_pips_the_checklist_and_the_log)
{
	launch(160, 48, "@skirmish");
	see("Enter to the table");
	press("66521" ENTER);
	see("●   ●");
	see("8 Buildings");
	see("─ Log ─");
	see("1.1  Soviet rolls 6 6 5 2 1.");
}
END_TEST

START_TEST(the_end_of_the_game_brings_its_summary)
{
	launch_game("@skirmish");
	select_piece("soviet/lieutenant");
	press("x-9" ENTER);
	see("The game is over");
	see("German wins in Turn 1.");
	press("u");
	read_save("test.game");
	expect("winner", "null");
}
END_TEST

START_TEST(saved_games_are_listed_newest_first)
{
	launch_game("crossroads");
	launch(80, 24, "@skirmish");
	see("Enter to the table");
	press(":set turn 3" ENTER);
	see("Turn 3");
	launch(80, 24, "");
	see("▸ Skirmish        Soviet v German   Turn 3  20");
	see("  The Crossroads  British v German  Turn 1  20");
}
END_TEST

START_TEST(a_stray_enter_swallows_nothing)
{
	launch_game("@skirmish");
	press(ENTER);
	select_piece("soviet/lieutenant");
	press("x" ENTER "3" ENTER);
	see("Soviet  Force Morale 7");
}
END_TEST

START_TEST(a_team_keeps_its_key_from_one_reinforcement_to_the_next)
{
	launch_game("@skirmish");
	press("66661" ENTER "n2" ENTER "3" ENTER "1"
	      "1"
	      "2");
	read_save("test.game");
	expect("soviet/section-1/lmg.figures", "4");
	expect("soviet/section-1/rifles.figures", "7");
	expect("question.men", "1");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_stray_enter_swallows_nothing);
	tcase_add_test(tests, a_team_keeps_its_key_from_one_reinforcement_to_the_next);
	tcase_add_test(tests, every_command_on_offer_is_in_the_menu);
	tcase_add_test(tests, a_question_can_be_put_aside_and_is_not_forgotten);
	tcase_add_test(tests, a_morale_test_takes_the_points_lost);
	tcase_add_test(tests, morale_and_points_are_corrected_with_plus_and_minus);
	tcase_add_test(tests, the_menu_finds_a_command_and_chooses_its_arguments);
	tcase_add_test(tests, a_key_acts_on_the_selected_piece_or_says_why_not);
	tcase_add_test(tests, arrows_pass_over_a_forms_fields_without_changing_them);
	tcase_add_test(tests, a_form_keeps_what_was_typed_when_it_is_refused);
	tcase_add_test(tests, terrain_is_added_and_marked_without_typing_a_path);
	tcase_add_test(tests, the_prompt_completes_and_remembers);
	tcase_add_test(tests, help_is_searched_and_explains_the_selected_unit);
	tcase_add_test(tests, house_tables_lose_the_first_edition_label);
	tcase_add_test(tests, a_long_roster_scrolls_and_says_so);
	tcase_add_test(tests, a_piece_in_the_markers_panel_is_selected_there);
	tcase_add_test(tests, a_large_screen_has_pips_the_checklist_and_the_log);
	tcase_add_test(tests, the_end_of_the_game_brings_its_summary);
	tcase_add_test(tests, saved_games_are_listed_newest_first);
}
