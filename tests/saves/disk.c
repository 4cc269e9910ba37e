/* A save's file when the disk is full, permissions are wrong, or something else touches it. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../../src/journal/store.h"
#include "saving.h"

#define ACCEPTED "{\"ok\": true"

enum { MEMORY_LIMIT_KB = 256 * 1024 };

/* The limit is lifted again at once, since it would stop Check's own files too. */
static bool run_with_room(size_t room, const char *command, struct outcome *outcome)
{
	struct rlimit before;

	signal(SIGXFSZ, SIG_IGN);
	getrlimit(RLIMIT_FSIZE, &before);
	const struct rlimit limit = {file_size("test.game") + room, before.rlim_max};

	setrlimit(RLIMIT_FSIZE, &limit);
	bool accepted = session_run(playing(), command, outcome);

	setrlimit(RLIMIT_FSIZE, &before);
	return accepted;
}

START_TEST(the_disk_fills_at_every_byte_of_a_line)
{
	static const char *const commands[] = {"kill soviet/scouts", "undo", "roll 2d6"};
	struct outcome outcome = {0};
	size_t room = 0;

	start_saved("test.game");
	play("shock soviet/scouts");
	size_t before = file_size("test.game");

	for (; !run_with_room(room, commands[_i], &outcome); room++) {
		ck_assert(outcome.unsaved && outcome.line_count == 0);
		assert_has(outcome.error.bytes, "NOT DONE");
		ck_assert_uint_eq(file_size("test.game"), before);
		expect("soviet/scouts.figures", "2");
		expect("soviet/scouts.shock", "1");
		outcome_free(&outcome);
	}
	outcome_free(&outcome);
	ck_assert_uint_eq(file_size("test.game"), before + room);
	assert_saved_in("test.game");
	ck_assert_str_eq(resume("test.game").text, "");
}

#ifdef __linux__
START_TEST(run_refuses_on_a_full_disk_and_goes_on_when_there_is_room)
{
	struct program *program = program_start("run @skirmish --save test.game --json");

	assert_has(program_ask(program, "shock soviet/scouts"), ACCEPTED);
	limit_file_size(program->id, file_size("test.game") + 10);
	assert_has(program_ask(program, "kill soviet/scouts"), "\"error\": \"NOT DONE");
	assert_has(program_ask(program, "state"), ACCEPTED);
	limit_file_size(program->id, RLIM_INFINITY);
	assert_has(program_ask(program, "kill soviet/scouts"), ACCEPTED);
	ck_assert_int_eq(program_finish(program)->status, 1);
	assert_has(program->errors.bytes, "stdin:2:1: NOT DONE");
	ck_assert_str_eq(resume("test.game").text, "");
	expect("soviet/scouts.figures", "1");
}
#endif

START_TEST(a_read_only_save_refuses_commands_until_it_is_writable)
{
	run_without_root();
	program_run("run crossroads --save test.game", "");
	chmod(scratch_path("test.game").text, 0444);
	struct program *program = program_start("run test.game --json");

	assert_has(program_ask(program, "next"), "Permission denied");
	assert_has(refusal_to_open("test.game", SESSION_PLAY).text, "another Adjutant");
	chmod(scratch_path("test.game").text, 0644);
	assert_has(program_ask(program, "set turn 5"), ACCEPTED);
	assert_has(refusal_to_open("test.game", SESSION_PLAY).text, "another Adjutant");
	program_finish(program);
	resume("test.game");
	expect("turn", "5");
}

START_TEST(a_read_only_folder_refuses_a_new_game)
{
	run_without_root();
	chmod(scratch_folder(), 0555);
	const struct program *program = program_run("run crossroads --save test.game", "next\n");

	chmod(scratch_folder(), 0755);
	ck_assert_int_eq(program->status, 1);
	ck_assert_uint_eq(program->output.length, 0);
	assert_has(program->errors.bytes, "test.game: the save cannot be written: Permission");
	ck_assert_int_eq(files_in_scratch(), 0);
}

START_TEST(a_save_lost_from_a_read_only_folder_comes_back_when_it_can)
{
	run_without_root();
	struct program *program = program_start("run crossroads --save test.game --json");

	assert_has(program_ask(program, "set turn 2"), ACCEPTED);
	unlink(scratch_path("test.game").text);
	chmod(scratch_folder(), 0555);
	assert_has(program_ask(program, "set turn 3"), "NOT DONE");
	chmod(scratch_folder(), 0755);
	assert_has(program_ask(program, "set turn 4"), "saved afresh");
	program_finish(program);
	resume("test.game");
	play("undo");
	expect("turn", "2");
}

START_TEST(a_second_writer_is_refused_and_a_reader_is_not)
{
	start_saved("test.game");
	const struct program *program = program_run("run test.game", "next\n");

	ck_assert_int_eq(program->status, 1);
	assert_has(program->errors.bytes, "open in another Adjutant");
	ck_assert_int_eq(program_run("report test.game", "")->status, 0);
	/* Closing another descriptor of the file must not let the lock go. */
	assert_saved_in("test.game");
	ck_assert_int_eq(program_run("run test.game", "next\n")->status, 1);
	stop_playing();
	ck_assert_int_eq(program_run("run test.game", "next\n")->status, 0);
}

START_TEST(no_file_is_overwritten)
{
	static const char *const names[] = {"list.yaml", "empty", "link", "dangling", "."};

	write_scratch_file("list.yaml", "army: mine\n");
	write_scratch_file("empty", "");
	ck_assert_int_eq(symlink("list.yaml", scratch_path("link").text), 0);
	ck_assert_int_eq(symlink("nowhere", scratch_path("dangling").text), 0);
	const struct program *program =
		program_run(phrase_format("run crossroads --save %s", names[_i]).text, "next\n");

	ck_assert_int_eq(program->status, 1);
	assert_has(program->errors.bytes, "never overwritten");
	assert_file_is("list.yaml", "army: mine\n", strlen("army: mine\n"));
	ck_assert_uint_eq(file_size("empty"), 0);
	ck_assert_int_eq(files_in_scratch(), 4);
}

START_TEST(closed_streams_are_not_printed_into_the_save)
{
	program_run("run crossroads --save test.game 2>&-", "nonsense\nset turn 2\n");
	ck_assert_int_eq(program_run("run test.game 1>&-", "set turn 3\n")->status, 1);
	ck_assert_int_eq(program_run("run test.game 0>&-", "")->status, 1);
	ck_assert_str_eq(resume("test.game").text, "");
	expect("turn", "3");
}

START_TEST(a_save_that_is_deleted_or_moved_is_written_again)
{
	start_saved("test.game");
	play("set turn 2");
	rename(scratch_path("test.game").text, scratch_path("wastebasket").text);
	if (_i)
		unlink(scratch_path("wastebasket").text);
	play("set turn 3");
	said("saved afresh");
	play("set turn 4");
	not_said("saved afresh");
	assert_saved_in("test.game");
	assert_has(refusal_to_open("test.game", SESSION_PLAY).text, "another Adjutant");
}

static void set_clock_back(const char *name)
{
	const struct timespec long_ago[2] = {{1}, {1}};

	ck_assert_int_eq(utimensat(AT_FDCWD, scratch_path(name).text, long_ago, 0), 0);
}

START_TEST(a_file_that_takes_the_saves_place_is_left_alone)
{
	enum { BY_RENAMING, SHORTER, LONGER, AS_LONG };

	start_saved("test.game");
	struct buffer other = file_bytes("test.game");

	if (_i == BY_RENAMING)
		rename(scratch_path("test.game").text, scratch_path("test.game~").text);
	if (_i == SHORTER)
		buffer_truncate(&other, 100);
	if (_i == LONGER)
		buffer_add(&other, "more\n");
	if (_i == AS_LONG)
		other.bytes[100] = '!';
	write_bytes("test.game", other.bytes, other.length);
	set_clock_back("test.game");
	play("set turn 2");
	said("test-2.game");
	assert_saved_in("test-2.game");
	assert_file_is("test.game", other.bytes, other.length);
	buffer_free(&other);
}

START_TEST(a_save_that_is_only_touched_is_kept)
{
	start_saved("test.game");
	set_clock_back("test.game");
	play("set turn 2");
	assert_saved_in("test.game");
	ck_assert_int_eq(files_in_scratch(), 1);
}

START_TEST(a_save_past_the_limit_is_refused_unread)
{
	start_saved("test.game");
	stop_playing();
	ck_assert_int_eq(truncate(scratch_path("test.game").text, STORE_MAX_BYTES + 1), 0);
	const struct program *program = program_run("run test.game", "");

	ck_assert_int_eq(program->status, 1);
	assert_has(program->errors.bytes, "at most 128 MB");
	ck_assert_int_lt(program->peak_kilobytes, MEMORY_LIMIT_KB / 2);
	ck_assert_int_eq(truncate(scratch_path("test.game").text, STORE_MAX_BYTES), 0);
	assert_has(program_run("check test.game", "")->errors.bytes, "cut short");
	ck_assert_int_lt(program->peak_kilobytes, MEMORY_LIMIT_KB);
}

/* So that a game can never grow into a file that will not open. */
START_TEST(a_save_does_not_grow_past_the_limit)
{
	struct store store = {0};
	struct buffer text = {0};
	struct phrase error;

	write_scratch_file("test.game", "");
	ck_assert_int_eq(truncate(scratch_path("test.game").text, STORE_MAX_BYTES - 1), 0);
	ck_assert(store_open(&store, scratch_path("test.game").text, &text, &error));
	text.length++;
	ck_assert(store_append(&store, &text, &error));
	text.length++;
	ck_assert(!store_append(&store, &text, &error));
	assert_has(error.text, "at most 128 MB");
	ck_assert_uint_eq(file_size("test.game"), STORE_MAX_BYTES);
	store_close(&store);
	buffer_free(&text);
}

START_TEST(only_an_ordinary_file_is_opened)
{
	ck_assert_int_eq(mkfifo(scratch_path("pipe").text, 0600), 0);
	assert_has(refusal_to_open("pipe", SESSION_READ).text, "ordinary file");
	assert_has(refusal_to_open(".", SESSION_PLAY).text, "ordinary file");
	assert_has(refusal_to_open("missing", SESSION_PLAY).text, "No such file");
}

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, the_disk_fills_at_every_byte_of_a_line, 0, 3);
#ifdef __linux__
	tcase_add_test(tests, run_refuses_on_a_full_disk_and_goes_on_when_there_is_room);
#endif
	tcase_add_test(tests, a_read_only_save_refuses_commands_until_it_is_writable);
	tcase_add_test(tests, a_read_only_folder_refuses_a_new_game);
	tcase_add_test(tests, a_save_lost_from_a_read_only_folder_comes_back_when_it_can);
	tcase_add_test(tests, a_second_writer_is_refused_and_a_reader_is_not);
	tcase_add_loop_test(tests, no_file_is_overwritten, 0, 5);
	tcase_add_test(tests, closed_streams_are_not_printed_into_the_save);
	tcase_add_loop_test(tests, a_save_that_is_deleted_or_moved_is_written_again, 0, 2);
	tcase_add_loop_test(tests, a_file_that_takes_the_saves_place_is_left_alone, 0, 4);
	tcase_add_test(tests, a_save_that_is_only_touched_is_kept);
	tcase_add_test(tests, a_save_past_the_limit_is_refused_unread);
	tcase_add_test(tests, a_save_does_not_grow_past_the_limit);
	tcase_add_test(tests, only_an_ordinary_file_is_opened);
}
