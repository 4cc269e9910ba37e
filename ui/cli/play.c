/* `adjutant play`, and `adjutant` alone. */
#include <stdio.h>

#include "cli.h"
#include "curses/start/start.h"
#include "curses/table/table.h"
#include "shelf.h"

/* On the screen, a game is always saved. */
static int open_game(const struct invocation *invocation, struct session **session,
		     struct problems *problems)
{
	int status = cli_open_game(invocation, session, problems);

	if (!*session || session_path(*session) || shelf_save(*session, problems))
		return status;
	session_free(*session);
	*session = NULL;
	return STATUS_BAD_INPUT;
}

static int refuse(const char *reason)
{
	fprintf(stderr, "adjutant: %s\n", reason);
	return STATUS_BAD_INPUT;
}

int cli_play(const struct invocation *invocation)
{
	struct screen screen = {.seed = cli_seed(invocation), .save = invocation->save};
	struct problems problems = {0};
	struct session *session = NULL;
	struct phrase error;
	/* The terminal first, so that no save is made for a game that cannot be shown. */
	struct terminal *terminal = terminal_open(&error);
	int status = STATUS_DONE;

	if (!terminal)
		return refuse(error.text);
	if (invocation->word_count == 0)
		start_open(&screen);
	else
		status = open_game(invocation, &session, &problems);
	if (session) {
		table_open(&screen, session, &problems);
		problems_free(&problems);
	}
	screen_run(&screen, terminal);
	terminal_close(terminal);
	cli_print_problems(&problems);

	fputs(buffer_text(&screen.farewell), stderr);
	/* The terminal may have gone, which is no failure of ours. */
	clearerr(stdout);
	buffer_free(&screen.farewell);
	return status;
}
