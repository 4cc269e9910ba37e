/* Leaving a game whose save has been deleted, replaced or cut off from its folder. */
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "adjutant/folders.h"
#include "saving.h"
#include "terminal_test.h"

enum { BY_KEY, BY_CONTROL_C, BY_SIGNAL, BY_HANGING_UP, WAYS_OUT };

static void play_to_turn_2(const char *arguments)
{
	launch(120, 24, arguments);
	see("Enter to the table");
	press(ENTER ":set turn 2" ENTER);
	see("Turn 2");
	screen_text();
}

static int leave(int way)
{
	if (way == BY_SIGNAL)
		kill(program_id(), SIGTERM);
	else if (way == BY_HANGING_UP)
		hang_up();
	else
		press(way == BY_KEY ? "q" : "\003");
	return wait_for_exit();
}

static void assert_turn_2_in(const char *name)
{
	ck_assert_str_eq(resume(name).text, "");
	expect("turn", "2");
}

static void move_away(const char *name)
{
	ck_assert_int_eq(rename(scratch_path(name).text, scratch_path("wastebasket").text), 0);
}

START_TEST(a_deleted_save_is_written_again_on_every_way_out)
{
	play_to_turn_2("crossroads --save test.game");
	unlink(scratch_path("test.game").text);
	ck_assert_int_eq(leave(_i), 0);
	assert_turn_2_in("test.game");
}

START_TEST(an_older_copy_in_its_place_is_kept_and_the_game_goes_beside_it)
{
	program_run("run crossroads --save test.game", "");
	struct buffer older = file_bytes("test.game");

	play_to_turn_2("test.game");
	write_bytes("test.game", older.bytes, older.length);
	ck_assert_int_eq(leave(BY_KEY), 0);
	see("test.game: warning: it was moved or changed");
	see("The game is saved in test-2.game");
	assert_file_is("test.game", older.bytes, older.length);
	assert_turn_2_in("test-2.game");
	buffer_free(&older);
}

START_TEST(an_exact_copy_in_its_place_is_as_good)
{
	play_to_turn_2("crossroads --save test.game");
	struct buffer same = file_bytes("test.game");

	unlink(scratch_path("test.game").text);
	write_bytes("test.game", same.bytes, same.length);
	ck_assert_int_eq(leave(BY_KEY), 0);
	see("The game is saved in test.game");
	ck_assert_int_eq(files_in_scratch(), 1);
	buffer_free(&same);
}

START_TEST(the_data_folder_is_made_again)
{
	ck_assert_int_eq(folders_make(scratch_path("data/adjutant/test.game").text), 0);
	play_to_turn_2("crossroads --save data/adjutant/test.game");
	move_away("data");
	if (_i) {
		press(":note Still here" ENTER);
		see("saved afresh");
	}
	ck_assert_int_eq(leave(BY_KEY), 0);
	assert_turn_2_in("data/adjutant/test.game");
}

START_TEST(a_game_whose_drive_has_gone_goes_to_the_data_folder)
{
	mkdir(scratch_path("drive").text, 0755);
	play_to_turn_2("crossroads --save drive/test.game");
	move_away("drive");
	ck_assert_int_eq(leave(BY_KEY), 0);
	assert_has(take_output(), "data/adjutant/test.game");
	ck_assert_int_ne(access(scratch_path("drive").text, F_OK), 0);
	assert_turn_2_in("data/adjutant/test.game");
}

/* A file stands where the data folder would be made. The temporary folder is `spare`. */
static void lose_both_folders(void)
{
	write_scratch_file("data", "");
	mkdir(scratch_path("drive").text, 0755);
	play_to_turn_2("TMPDIR=spare crossroads --save drive/test.game");
	move_away("drive");
}

START_TEST(with_nowhere_to_save_quitting_asks_for_a_place)
{
	lose_both_folders();
	press("n");
	see("drive/test.game");
	see("CANNOT SAVE");
	press("q");
	see("NOT SAVED");
	press(ESCAPE);
	see_no("NOT SAVED");
	press("qdata" ENTER);
	see("never overwritten");
	press(".game" ENTER);
	ck_assert_int_eq(wait_for_exit(), 0);
	see("The game is saved in data.game");
	see("The last command is not in it");
	assert_turn_2_in("data.game");
}

START_TEST(with_no_chance_to_ask_the_game_goes_to_the_temporary_folder)
{
	lose_both_folders();
	mkdir(scratch_path("spare").text, 0755);
	struct phrase name = phrase_format("spare/adjutant-%ld.game", (long)program_id());

	ck_assert_int_eq(leave(BY_CONTROL_C), 0);
	see(name.text);
	see("move the file to keep it");
	assert_turn_2_in(name.text);
}

START_TEST(a_game_that_is_lost_is_never_called_saved)
{
	lose_both_folders();
	press("q" ENTER);
	ck_assert_int_eq(wait_for_exit(), 1);
	see("The game is NOT SAVED");
	ck_assert_ptr_null(strstr(take_output(), "is saved"));
}

START_TEST(a_script_checks_its_save_at_the_end)
{
	mkdir(scratch_path("drive").text, 0755);
	struct program *program = program_start("run crossroads --save drive/test.game --json");

	program_ask(program, "set turn 2");
	move_away(_i ? "drive" : "drive/test.game");
	ck_assert_int_eq(program_finish(program)->status, _i);
	assert_has(program->errors.bytes, _i ? "cannot be written" : "saved afresh");
	if (!_i)
		assert_turn_2_in("drive/test.game");
}

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, a_deleted_save_is_written_again_on_every_way_out, 0, WAYS_OUT);
	tcase_add_test(tests, an_older_copy_in_its_place_is_kept_and_the_game_goes_beside_it);
	tcase_add_test(tests, an_exact_copy_in_its_place_is_as_good);
	tcase_add_loop_test(tests, the_data_folder_is_made_again, 0, 2);
	tcase_add_test(tests, a_game_whose_drive_has_gone_goes_to_the_data_folder);
	tcase_add_test(tests, with_nowhere_to_save_quitting_asks_for_a_place);
	tcase_add_test(tests, with_no_chance_to_ask_the_game_goes_to_the_temporary_folder);
	tcase_add_test(tests, a_game_that_is_lost_is_never_called_saved);
	tcase_add_loop_test(tests, a_script_checks_its_save_at_the_end, 0, 2);
}
