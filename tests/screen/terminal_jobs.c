/* However the program is stopped or ended, the terminal is left as it was found. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "adjutant/memory.h"
#include "terminal_test.h"

#define CONTROL_C "\003"
#define CONTROL_Z "\032"
#define CONTROL_S "\023"
#define LEAVES_OUR_SCREEN "\033[?1049l"

enum { FOREGROUND = 'f', BACKGROUND = 'b' };

/* A shell that does job control and nothing else. It mends no modes and passes on no SIGHUP. */
static struct {
	int orders[2];
	int news[2];
	pid_t job;
	struct termios modes;
	bool starts_in_background;
} shell;

static void tell(const void *news, size_t size)
{
	if (write(shell.news[1], news, size) < 0)
		_exit(EXIT_FAILURE);
}

static void become_job(const char *arguments)
{
	setpgid(0, 0);
	if (!shell.starts_in_background)
		tcsetpgrp(STDIN_FILENO, getpid());
	signal(SIGTTOU, SIG_DFL);
	setrlimit(RLIMIT_CORE, &(struct rlimit){0});
	become_program(arguments);
}

static void become_shell(const char *arguments)
{
	char order = FOREGROUND;
	int status = 0;

	close(shell.orders[1]);
	signal(SIGHUP, SIG_IGN);
	signal(SIGTTOU, SIG_IGN);
	tcgetattr(STDIN_FILENO, &shell.modes);
	tell(&shell.modes, sizeof(shell.modes));
	pid_t job = fork();

	if (job == 0)
		become_job(arguments);
	tell(&job, sizeof(job));
	while (waitpid(job, &status, WUNTRACED) == job) {
		tcsetpgrp(STDIN_FILENO, getpid());
		tell(&status, sizeof(status));
		if (read(shell.orders[0], &order, 1) != 1)
			break;
		if (order == FOREGROUND)
			tcsetpgrp(STDIN_FILENO, job);
		kill(job, SIGCONT);
	}
	_exit(EXIT_SUCCESS);
}

static void hear(void *news, size_t size)
{
	ck_assert_int_eq(read(shell.news[0], news, size), (ssize_t)size);
}

static void launch_job(void)
{
	ck_assert(pipe(shell.orders) == 0 && pipe(shell.news) == 0);
	launch_by(become_shell, 80, 24, "@skirmish --save test.game");
	hear(&shell.modes, sizeof(shell.modes));
	hear(&shell.job, sizeof(shell.job));
}

static void launch_and_play(void)
{
	launch_job();
	see("Enter to the table");
	press(ENTER);
	select_piece("soviet/scouts");
	press("s");
	see("Scouts takes 1 Shock");
	screen_text();
	take_output();
}

/* Waits until the job stops or ends. */
static int job_status(void)
{
	int status = 0;

	hear(&status, sizeof(status));
	return status;
}

static void assert_job_stops(void)
{
	/* On macOS, the W macros take the address of their argument. */
	int status = job_status();

	ck_assert(WIFSTOPPED(status));
}

static void continue_in(char ground)
{
	ck_assert_int_eq(write(shell.orders[1], &ground, 1), 1);
}

static void assert_modes_sane(void)
{
	struct termios now;

	ck_assert_int_eq(tcgetattr(program_terminal(), &now), 0);
	ck_assert_uint_eq(now.c_lflag, shell.modes.c_lflag);
	ck_assert_uint_eq(now.c_iflag, shell.modes.c_iflag);
	ck_assert_uint_eq(now.c_oflag, shell.modes.c_oflag);
}

/* Only once the job has stopped or ended: curses sends these before it puts the modes back. */
static void assert_terminal_sane(void)
{
	await_output("\033[?2004l"); /* marked pastes */
	await_output("1000l");	     /* the mouse */
	await_output("\033[?25h");   /* the cursor */
	await_output("\033[?1l");    /* the arrows */
	await_output(LEAVES_OUR_SCREEN);
	assert_modes_sane();
}

static void assert_shock_saved(const char *shock)
{
	hang_up();
	read_save("test.game");
	expect("soviet/scouts.shock", shock);
}

static const struct {
	const char *keys;
	int signal;
} endings[] = {{"q"}, {CONTROL_C}, {":note" CONTROL_C}, {"\034"}, {"", SIGTERM}, {"", SIGHUP}};

START_TEST(each_ending_leaves_the_terminal_sane)
{
	launch_and_play();
	press(endings[_i].keys);
	kill(shell.job, endings[_i].signal);
	ck_assert_int_eq(job_status(), 0);
	assert_terminal_sane();
	see("The game is saved in test.game");
	assert_shock_saved("1");
}

static const int crashes[] = {SIGSEGV, SIGABRT, SIGUSR1};

START_TEST(a_crash_leaves_the_terminal_sane)
{
	setenv("ASAN_OPTIONS", "handle_segv=0", 1);
	launch_and_play();
	kill(shell.job, crashes[_i]);
	int status = job_status();

	ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == crashes[_i]);
	assert_terminal_sane();
	assert_shock_saved("1");
}

/* Each leaves the keyboard in the middle of something. */
static const char *const unfinished[] = {"", ":note", "\033[200~pasted", "\033[1;", "\xE2\x82"};

START_TEST(a_closed_terminal_ends_the_program_without_sighup)
{
	launch_and_play();
	press(unfinished[_i]);
	hang_up();
	ck_assert_int_eq(job_status(), 0);
	assert_shock_saved("1");
}

START_TEST(a_closed_terminal_ends_the_program_with_sighup)
{
	launch_game("@skirmish");
	select_piece("soviet/scouts");
	press("s");
	see("Scouts takes 1 Shock");
	hang_up();
	ck_assert_int_eq(wait_for_exit(), 0);
	assert_shock_saved("1");
}

static void suspend(void)
{
	press(CONTROL_Z);
	assert_job_stops();
	assert_terminal_sane();
	take_output();
}

START_TEST(after_fg_all_is_as_it_was_and_the_first_arrow_works)
{
	launch_and_play();
	for (int round = 0; round < 2; round++) {
		suspend();
		continue_in(FOREGROUND);
		await_output("\033[?2004h");
		await_output("1000h");
		see("Scouts");
		/* A terminal sends the second form until it has been asked for the first. */
		press(round ? "\033[As" : DOWN);
		see(round ? "now 2 on 2" : "Jump-Off Point 1 is held");
		press(CONTROL_S);
		screen_text();
		take_output();
	}
	press("q");
	ck_assert_int_eq(job_status(), 0);
	assert_terminal_sane();
}

START_TEST(bg_stops_again_and_leaves_the_shells_terminal_alone)
{
	launch_and_play();
	suspend();
	continue_in(BACKGROUND);
	assert_job_stops();
	assert_modes_sane();
	ck_assert_str_eq(take_output(), "");
	continue_in(FOREGROUND);
	see("Scouts");
	press("q");
	ck_assert_int_eq(job_status(), 0);
}

START_TEST(a_stopped_job_can_be_killed)
{
	launch_and_play();
	suspend();
	kill(shell.job, SIGTERM);
	continue_in(BACKGROUND);
	ck_assert_int_eq(job_status(), 0);
	assert_modes_sane();
}

START_TEST(a_job_started_in_the_background_can_be_killed)
{
	shell.starts_in_background = true;
	launch_job();
	assert_job_stops();
	kill(shell.job, SIGTERM);
	continue_in(BACKGROUND);
	int status = job_status();

	ck_assert(WIFSIGNALED(status));
	assert_modes_sane();
}

START_TEST(a_stopped_job_ends_when_its_terminal_has_gone)
{
	launch_and_play();
	suspend();
	hang_up();
	continue_in(BACKGROUND);
	ck_assert_int_eq(job_status(), 0);
}

/* As in a terminal window that was opened to run it. */
START_TEST(with_no_shell_ctrl_z_does_no_harm)
{
	launch_game("@skirmish");
	screen_text();
	take_output();
	press(CONTROL_Z);
	await_output("\033[?2004h");
	select_piece("soviet/scouts");
	press("s");
	see("Scouts takes 1 Shock");
}

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, each_ending_leaves_the_terminal_sane, 0, COUNT_OF(endings));
	tcase_add_loop_test(tests, a_crash_leaves_the_terminal_sane, 0, COUNT_OF(crashes));
	tcase_add_loop_test(tests, a_closed_terminal_ends_the_program_without_sighup, 0,
			    COUNT_OF(unfinished));
	tcase_add_test(tests, a_closed_terminal_ends_the_program_with_sighup);
	tcase_add_test(tests, after_fg_all_is_as_it_was_and_the_first_arrow_works);
	tcase_add_test(tests, bg_stops_again_and_leaves_the_shells_terminal_alone);
	tcase_add_test(tests, a_stopped_job_can_be_killed);
	tcase_add_test(tests, a_job_started_in_the_background_can_be_killed);
	tcase_add_test(tests, a_stopped_job_ends_when_its_terminal_has_gone);
	tcase_add_test(tests, with_no_shell_ctrl_z_does_no_harm);
}
