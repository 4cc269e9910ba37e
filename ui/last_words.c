#include "last_words.h"

#include <signal.h>
#include <unistd.h>

#include "adjutant/memory.h"

static void explain_abort(int number)
{
	static const char message[] = "adjutant: out of memory. A saved game has every command "
				      "that was shown; close other programs, and open it again.\n";

	if (memory_ran_out()) {
		ssize_t written = write(STDERR_FILENO, message, sizeof(message) - 1);

		(void)written;
	}
	signal(number, SIG_DFL);
	raise(number);
}

void last_words_prepare(void)
{
	sigaction(SIGABRT, &(struct sigaction){.sa_handler = explain_abort}, NULL);
}
