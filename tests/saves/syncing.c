/* A disk that takes a command's bytes and then fails to sync them. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "adjutant/memory.h"
#include "cli/cli.h"
#include "saving.h"
#include "terminal_test.h"

#ifdef __linux__
#define FAILING "the-disk-is-failing"

/* This takes the place of the C library's. A file is the switch, so that it reaches a child too. */
/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's is reserved. */
int fdatasync(int fd)
{
	if (access(scratch_path(FAILING).text, F_OK) != 0)
		return fsync(fd);
	errno = EIO;
	return -1;
}

static void break_disk(void)
{
	write_scratch_file(FAILING, "");
}

static void mend_disk(void)
{
	ck_assert_int_eq(unlink(scratch_path(FAILING).text), 0);
}

static const struct {
	const char *before;
	const char *command;
} cases[] = {
	{NULL, "kill soviet/scouts"},
	{"shock soviet/scouts", "kill soviet/scouts"},
	{"shock soviet/scouts", "undo"},
	{"shock soviet/scouts; undo", "redo"},
	{"shock soviet/scouts; undo", "kill soviet/scouts"},
	{"roll 3d6", "roll 2d6"},
	{"shock soviet/scouts; set turn 2", "revise 1 shock soviet/scouts 2"},
};

static void start_case(int number)
{
	start_saved("test.game");
	if (cases[number].before)
		play(cases[number].before);
}

START_TEST(a_command_that_is_not_synced_leaves_no_trace)
{
	struct outcome outcome = {0};
	struct buffer shown = {0};
	struct buffer shown_after = {0};

	start_case(_i);
	struct buffer before = file_bytes("test.game");
	int revision = session_revision(playing(), VIEWER_PUBLIC);

	public_text(&shown);
	break_disk();
	ck_assert(!session_run(playing(), cases[_i].command, &outcome));
	ck_assert(outcome.unsaved);
	assert_has(outcome.error.bytes, "NOT DONE");
	assert_has(outcome.error.bytes, strerror(EIO));
	public_text(&shown_after);
	ck_assert_str_eq(shown_after.bytes, shown.bytes);
	ck_assert_int_eq(session_revision(playing(), VIEWER_PUBLIC), revision);
	assert_file_is("test.game", before.bytes, before.length);
	assert_saved_in("test.game");
	outcome_free(&outcome);
	buffer_free(&before);
	buffer_free(&shown);
	buffer_free(&shown_after);
}

START_TEST(the_command_then_does_what_it_would_have_done)
{
	struct outcome outcome = {0};

	start_case(_i);
	play(cases[_i].command);
	struct buffer wanted = file_bytes("test.game");

	stop_playing();
	unlink(scratch_path("test.game").text);
	start_case(_i);
	break_disk();
	ck_assert(!session_run(playing(), cases[_i].command, &outcome));
	outcome_free(&outcome);
	mend_disk();
	play(cases[_i].command);
	assert_file_is("test.game", wanted.bytes, wanted.length);
	buffer_free(&wanted);
}

/* The table is run within this program, which has the failing fdatasync. */
static void become_table(const char *save)
{
	struct phrase path = scratch_path(save);
	char *words[] = {path.text};

	setenv("TERM", "xterm-256color", 1);
	setenv("LC_ALL", "C.UTF-8", 1);
	_Exit(cli_play(&(struct invocation){words, 1}));
}

START_TEST(the_screen_never_shows_a_key_that_is_not_synced)
{
	start_saved("test.game");
	stop_playing();
	launch_by(become_table, 80, 24, "test.game");
	see("Enter to the table");
	press(ENTER);
	select_piece("soviet/scouts");
	press("s");
	see("takes 1 Shock");
	break_disk();
	take_output();
	press(_i ? "s" : ":set turn 77" ENTER);
	see("NOT DONE");
	see("CANNOT SAVE");
	see_no("2 Shock");
	ck_assert_ptr_null(strstr(take_output(), "Turn 77"));
	mend_disk();
	press("s");
	see_no("CANNOT SAVE");
	read_save("test.game");
	expect("soviet/scouts.shock", "2");
	expect("turn", "1");
}
#endif

void add_tests(TCase *tests)
{
#ifdef __linux__
	tcase_add_loop_test(tests, a_command_that_is_not_synced_leaves_no_trace, 0,
			    COUNT_OF(cases));
	tcase_add_loop_test(tests, the_command_then_does_what_it_would_have_done, 0,
			    COUNT_OF(cases));
	tcase_add_loop_test(tests, the_screen_never_shows_a_key_that_is_not_synced, 0, 2);
#endif
}
