/* What the screen says when a save is torn, damaged, locked or cannot be written. */
#include <signal.h>
#include <string.h>
#include <sys/stat.h>

#include "saving.h"
#include "terminal_test.h"

#ifdef __linux__
START_TEST(a_full_disk_is_shown_until_a_command_gets_through)
{
	launch_game("@skirmish");
	select_piece("soviet/scouts");
	press("s");
	read_save("test.game");
	limit_file_size(program_id(), file_size("test.game") + 10);
	press("x");
	see("NOT DONE");
	press(DOWN UP);
	assert_has(screen_text(), "CANNOT SAVE");
	limit_file_size(program_id(), RLIM_INFINITY);
	press("S");
	see_no("CANNOT SAVE");
	read_save("test.game");
	expect("soviet/scouts.figures", "2");
	expect("soviet/scouts.shock", "0");
}
#endif

START_TEST(a_read_only_save_is_shown_and_then_played_on)
{
	run_without_root();
	program_run("run crossroads --save test.game", "");
	chmod(scratch_path("test.game").text, 0444);
	launch(80, 24, "test.game");
	see("Enter to the table");
	press(ENTER ":set turn 4" ENTER);
	see("Permission denied");
	see("CANNOT SAVE");
	chmod(scratch_path("test.game").text, 0644);
	press(":set turn 5" ENTER);
	see_no("CANNOT SAVE");
	read_save("test.game");
	expect("turn", "5");
}

START_TEST(a_read_only_data_folder_stops_a_new_game_with_the_reason)
{
	run_without_root();
	mkdir(scratch_path("data").text, 0555);
	launch(200, 24, "crossroads");
	ck_assert_int_eq(wait_for_exit(), 1);
	see("Permission denied");
}

START_TEST(what_the_screen_has_shown_survives_a_kill)
{
	launch_game("@skirmish");
	select_piece("soviet/scouts");
	press("ss");
	see("takes 2 Shock");
	kill(program_id(), SIGKILL);
	wait_for_exit();
	resume("test.game");
	expect("soviet/scouts.shock", "2");
}

START_TEST(games_of_one_scenario_get_a_file_each)
{
	for (int game = 0; game < 2; game++) {
		launch(200, 24, "@skirmish");
		see("Enter to the table");
		press("q");
		ck_assert_int_eq(wait_for_exit(), 0);
		see(game ? "-skirmish-2.game" : "-skirmish.game");
	}
}

static struct buffer save_three_turns(void)
{
	start_saved("test.game");
	play("set turn 2; set turn 3; set turn 4");
	stop_playing();
	return file_bytes("test.game");
}

START_TEST(a_torn_line_is_mentioned)
{
	struct buffer text = save_three_turns();

	write_bytes("test.game", text.bytes, text.length - 5);
	launch(120, 24, "test.game");
	see("cut short");
	see("Turn 3");
	buffer_free(&text);
}

START_TEST(the_start_screen_offers_to_recover)
{
	struct buffer text = save_three_turns();

	*strstr(text.bytes, "set turn 3") = 'S';
	write_bytes("test.game", text.bytes, text.length);
	launch(80, 24, "");
	see("WILL NOT OPEN");
	see("Enter copies any good part");
	press(ENTER);
	see("Take note");
	press(ENTER ENTER "n");
	read_save("test-recovered.game");
	expect("turn", "2");
	expect("phase", "2");
	assert_file_is("test.game", text.bytes, text.length);
	buffer_free(&text);
}

START_TEST(the_start_screen_refuses_a_game_that_is_open_elsewhere)
{
	start_saved("test.game");
	launch(120, 24, "");
	see("Skirmish");
	press(ENTER);
	see("open in another Adjutant");
	stop_playing();
	press(ENTER ENTER);
	see("Enter to the table");
}

void add_tests(TCase *tests)
{
#ifdef __linux__
	tcase_add_test(tests, a_full_disk_is_shown_until_a_command_gets_through);
#endif
	tcase_add_test(tests, a_read_only_save_is_shown_and_then_played_on);
	tcase_add_test(tests, a_read_only_data_folder_stops_a_new_game_with_the_reason);
	tcase_add_test(tests, what_the_screen_has_shown_survives_a_kill);
	tcase_add_test(tests, games_of_one_scenario_get_a_file_each);
	tcase_add_test(tests, a_torn_line_is_mentioned);
	tcase_add_test(tests, the_start_screen_offers_to_recover);
	tcase_add_test(tests, the_start_screen_refuses_a_game_that_is_open_elsewhere);
}
