#include "watch.h"

#include <stdio.h>

#include "curses/watch/watch.h"

int cli_watch(const struct invocation *invocation)
{
	struct problems problems = {0};
	struct screen screen = {0};
	struct phrase error;
	struct session *session = session_open(invocation->words[0], SESSION_READ, &problems);

	if (!session)
		return cli_print_problems(&problems);
	/* The only warning is of a line cut short, which the players' program may be writing now.
	 */
	problems_free(&problems);
	struct terminal *terminal = terminal_open(&error);

	if (!terminal) {
		fprintf(stderr, "adjutant: %s\n", error.text);
		session_free(session);
		return STATUS_BAD_INPUT;
	}
	watch_open(&screen, session, invocation->words[0]);
	screen_run(&screen, terminal);
	terminal_close(terminal);
	/* A write fails if the terminal has closed, but that must not change the exit status. */
	clearerr(stdout);
	return STATUS_DONE;
}
