/* What the screen says, in a player's words, and what it gives its room to. */
#include "terminal_test.h"

START_TEST(the_winner_is_declared_in_two_keys)
{
	static const char *const endings[][2] = {
		{"V1", "soviet"}, {"V2", "german"}, {"Vd", "null"}};

	launch_game("@skirmish");
	press(endings[_i][0]);
	see("The game is over");
	read_save("test.game");
	expect("winner", endings[_i][1]);
}
END_TEST

START_TEST(enter_alone_declares_no_winner)
{
	launch_game("@skirmish");
	press("V" ENTER);
	see("A draw");
	read_save("test.game");
	expect("winner", "null");
}
END_TEST

START_TEST(a_hand_begins_the_turn_once_every_step_is_done)
{
	launch_game("@skirmish");
	press("E12345" ENTER);
	see("The Turn End comes first. Go through it with n, or all at once with N.");
	press("N12345" ENTER);
	read_save("test.game");
	expect("turn", "2");
	expect("phase", "1");
	see("rolls 1 2 3 4 5");
	press("u");
	see("roll to begin Turn 2");
}
END_TEST

START_TEST(a_refusal_names_keys_and_not_commands)
{
	launch_game("@skirmish");
	press("N");
	see("There is no Turn End in hand. n ends the Phase, and E the Turn.");
	press(":kill soviet/lieutenant" ENTER "12345" ENTER);
	see("That is 5 dice, and this takes 1.");
	press("7" ENTER);
	see("✗");
	see_no("or: answer");
}
END_TEST

START_TEST(a_refusal_names_pieces_and_not_paths)
{
	launch_game("@skirmish");
	press(":shock german/squad-1" ENTER);
	see("try Squad 1 MG42");
	see_no("german/");
	read_save("test.game");
	refused("shock german/squad-1", "try german/squad-1/mg42");
}
END_TEST

START_TEST(a_leader_who_saves_a_team_is_said_to_have_taken_the_hit)
{
	launch_game("@skirmish");
	press(":attach feldwebel panzerschreck" ENTER);
	select_piece("german/panzerschreck");
	press("xxl");
	see("Feldwebel takes the hit.");
	see("no longer wiped");
}
END_TEST

START_TEST(a_stunned_leaders_test_says_that_he_is_stunned)
{
	launch_game("@skirmish");
	press(":stun german/squad-1/corporal" ENTER);
	see("junior leader stunned");
	read_save("test.game");
	expect("questions", "junior-wounded");
	press("1" ENTER);
	see("rolled 1 for junior leader stunned");
}
END_TEST

START_TEST(smoke_is_called_smoke_whatever_its_name)
{
	launch_game("@skirmish");
	press(":place smoke hedge" ENTER ":place smoke Smoke 2" ENTER);
	see("hedge smoke would go · Smoke 2 would go");
}
END_TEST

START_TEST(the_briefing_only_names_the_terrain)
{
	launch(80, 24, "crossroads");
	see("Either side also wins");
	see("Church, Pillbox.");
	see_no("light cover");
}
END_TEST

START_TEST(the_forces_have_their_room_before_force_morale_does)
{
	launch(120, 40, "crossroads");
	press(ESCAPE ":deploy german/squad-1" ENTER ":enter german/squad-1 orchard" ENTER
		     ":shock german/squad-1/rifles 3" ENTER);
	see("▄▄█  Chain of Command 0");
	see("light  F Panzerfaust");
}
END_TEST

START_TEST(other_games_armies_wait_behind_a_row_or_a_search)
{
	launch(80, 24, "");
	press("n" ENTER);
	see("Other games' armies");
	see_no("Orbital");
	press(_i ? "orb" : UP ENTER);
	see("Orbital");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, the_winner_is_declared_in_two_keys, 0, 3);
	tcase_add_test(tests, enter_alone_declares_no_winner);
	tcase_add_test(tests, a_hand_begins_the_turn_once_every_step_is_done);
	tcase_add_test(tests, a_refusal_names_keys_and_not_commands);
	tcase_add_test(tests, a_refusal_names_pieces_and_not_paths);
	tcase_add_test(tests, a_leader_who_saves_a_team_is_said_to_have_taken_the_hit);
	tcase_add_test(tests, a_stunned_leaders_test_says_that_he_is_stunned);
	tcase_add_test(tests, smoke_is_called_smoke_whatever_its_name);
	tcase_add_test(tests, the_briefing_only_names_the_terrain);
	tcase_add_test(tests, the_forces_have_their_room_before_force_morale_does);
	tcase_add_loop_test(tests, other_games_armies_wait_behind_a_row_or_a_search, 0, 2);
}
