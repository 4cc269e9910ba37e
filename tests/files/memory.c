/* Running out of memory, as a huge file might make a small machine do. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#include "adjutant/memory.h"
#include "curses/widgets/terminal.h"
#include "last_words.h"
#include "terminal_test.h"

/* A real limit on memory cannot be used, since the sanitizers reserve terabytes. */
static void give_up_on_the_screen(const char *arguments)
{
	struct phrase error;

	setenv("TERM", "xterm-256color", 1);
	setrlimit(RLIMIT_CORE, &(struct rlimit){0});
	last_words_prepare();
	if (terminal_open(&error))
		memory_give_up();
	_Exit(EXIT_FAILURE);
}

START_TEST(the_message_comes_after_the_terminal_is_given_back)
{
	launch_by(give_up_on_the_screen, 80, 24, "");
	int status = wait_for_exit();
	const char *given_back = strstr(take_output(), "\033[?1049l");

	ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT);
	ck_assert_ptr_nonnull(given_back);
	assert_has(given_back, "adjutant: out of memory");
}

void add_tests(TCase *tests)
{
	tcase_add_test(tests, the_message_comes_after_the_terminal_is_given_back);
}
