/* However the program dies, no command that it has acknowledged is lost. */
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "saving.h"

enum { ROUNDS = 40, SENT_AT_ONCE = 30, CREATION_STRIDE = 397 };

static void assert_notes_run_to(int count)
{
	struct entry entry;

	for (int number = 0; number < count; number++) {
		ck_assert(session_entry(playing(), VIEWER_PUBLIC, number, &entry));
		ck_assert_str_eq(entry.command, phrase_format("note %d", number).text);
		entry_free(&entry);
	}
}

/* The program runs ahead of what we have read, so the signal finds it anywhere in a command. */
static int kill_after(int first, int answers)
{
	struct program *program = program_start("run test.game");
	struct buffer commands = {0};

	for (int i = 0; i < SENT_AT_ONCE; i++)
		buffer_format(&commands, "note %d\n", first + i);
	program_send(program, commands.bytes, commands.length);
	buffer_free(&commands);
	for (int i = 0; i < answers; i++)
		program_answer(program);
	kill(program->id, SIGKILL);
	ck_assert_int_eq(program_finish(program)->status, 128 + SIGKILL);
	return line_of(buffer_text(&program->output), program->output.length) - 1;
}

START_TEST(killed_again_and_again)
{
	int saved = 0;

	start_saved("test.game");
	for (int round = 0; round < ROUNDS; round++) {
		stop_playing();
		int acknowledged = saved + kill_after(saved, round % (SENT_AT_ONCE / 2));

		resume("test.game");
		saved = session_entry_end(playing());
		ck_assert_int_ge(saved, acknowledged);
		ck_assert_int_le(saved, acknowledged + 1);
	}
	assert_notes_run_to(saved);
}

static void die(int number)
{
	raise(SIGKILL);
}

/* Does the deed in a child, which is killed as it writes the given byte of any file. */
static void kill_at_byte(size_t byte, void (*deed)(void))
{
	const struct rlimit limit = {byte, byte};
	int status = 0;
	pid_t child = fork();

	if (child == 0) {
		signal(SIGXFSZ, die);
		setrlimit(RLIMIT_FSIZE, &limit);
		deed();
		_exit(0);
	}
	ck_assert_int_eq(waitpid(child, &status, 0), child);
	ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

static void save_new_game(void)
{
	session_save_as(playing(), scratch_path("test.game").text, &(struct problems){0});
}

START_TEST(killed_while_making_the_save_leaves_no_half_of_it)
{
	start("skirmish");
	scratch_folder();
	for (size_t byte = 0; byte < strlen(session_text(playing())); byte += CREATION_STRIDE) {
		kill_at_byte(byte, save_new_game);
		ck_assert_int_ne(access(scratch_path("test.game").text, F_OK), 0);
	}
	save_new_game();
	assert_saved_in("test.game");
}

static void take_shock(void)
{
	struct problems problems = {0};

	session_run(session_open(scratch_path("test.game").text, SESSION_PLAY, &problems),
		    "shock soviet/scouts", &(struct outcome){0});
}

START_TEST(killed_within_a_line_while_an_earlier_one_is_torn)
{
	start_saved("test.game");
	play("shock soviet/scouts");
	stop_playing();
	size_t whole = file_size("test.game");

	for (size_t byte = 60; byte > 0; byte -= 3)
		kill_at_byte(whole + byte, take_shock);
	assert_has(resume("test.game").text, "cut short");
	expect("soviet/scouts.shock", "1");
}

void add_tests(TCase *tests)
{
	tcase_add_test(tests, killed_again_and_again);
	tcase_add_test(tests, killed_while_making_the_save_leaves_no_half_of_it);
	tcase_add_test(tests, killed_within_a_line_while_an_earlier_one_is_torn);
}
