/* A signal handler may call very few functions, so all that it needs is prepared beforehand. */
#include "crash.h"

#include <curses.h>
#include <signal.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

#include "adjutant/memory.h"

#define MOUSE_OFF "\033[?1006;1000l"

static const int fatal_signals[] = {SIGSEGV, SIGBUS,  SIGFPE,  SIGILL, SIGABRT,
				    SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};

static struct {
	struct termios modes;
	char reset[256];
	size_t length;
	struct sigaction actions[COUNT_OF(fatal_signals)];
} before;

void crash_note_modes(void)
{
	tcgetattr(STDIN_FILENO, &before.modes);
}

void crash_guard_end(void)
{
	for (int i = 0; i < COUNT_OF(fatal_signals); i++)
		sigaction(fatal_signals[i], &before.actions[i], NULL);
}

/* The signal is raised again for its previous handler, which is a sanitizer's or the default. */
static void put_terminal_right(int number)
{
	ssize_t written = write(STDOUT_FILENO, before.reset, before.length);

	(void)written;
	tcsetattr(STDIN_FILENO, TCSANOW, &before.modes);
	crash_guard_end();
	raise(number);
}

static int add_to_reset(int byte)
{
	if (before.length < sizeof(before.reset))
		before.reset[before.length++] = (char)byte;
	return byte;
}

void crash_guard_begin(const char *also_send)
{
	const char *const sequences[] = {also_send,	has_mouse() ? MOUSE_OFF : NULL,
					 keypad_local,	exit_attribute_mode,
					 cursor_normal, exit_ca_mode};
	const struct sigaction action = {.sa_handler = put_terminal_right, .sa_flags = SA_ONSTACK};

	before.length = 0;
	for (int i = 0; i < COUNT_OF(sequences); i++)
		if (sequences[i])
			tputs(sequences[i], 1, add_to_reset);
	for (int i = 0; i < COUNT_OF(fatal_signals); i++) {
		sigaction(fatal_signals[i], NULL, &before.actions[i]);
		if (before.actions[i].sa_handler != SIG_IGN)
			sigaction(fatal_signals[i], &action, NULL);
	}
}
