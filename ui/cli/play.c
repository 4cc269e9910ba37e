/* The subcommands that take over the terminal: `play`, `watch`, and `adjutant` alone. */
#include <stdio.h>

#include "cli.h"
#include "curses/aftermath/aftermath_screen.h"
#include "curses/start/start.h"
#include "curses/table/table.h"
#include "curses/watch/watch.h"
#include "data_folder.h"
#include "share/terms.h"

int cli_play(const struct invocation *invocation)
{
	struct screen screen = {.seed = cli_seed(invocation),
				.save = invocation->save,
				.link = invocation->link,
				.open_aftermath = aftermath_screen_open};
	struct problems problems = {0};
	struct session *session = NULL;
	struct phrase error;

	if (invocation->link &&
	    !terms_read_link(&(struct share_terms){0}, invocation->link, &error)) {
		fprintf(stderr, "adjutant: %s\n", error.text);
		return STATUS_BAD_USAGE;
	}
	/* The terminal is opened first, so that no save is made for a game that cannot be shown. */
	struct terminal *terminal = terminal_open(&error);
	int status = STATUS_DONE;

	if (!terminal) {
		fprintf(stderr, "adjutant: %s\n", error.text);
		return STATUS_BAD_INPUT;
	}
	if (invocation->word_count == 0)
		start_open(&screen);
	else
		status = cli_open_game(invocation, WITH_BOOK, &session, &problems);
	/* A game on the screen is always saved, even without --save. */
	if (session && !session_path(session) && !data_folder_save(session, &problems)) {
		session_free(session);
		status = STATUS_BAD_INPUT;
	} else if (session) {
		table_open(&screen, session, !session_is_save(invocation->words[0]), &problems);
		problems_free(&problems);
	}
	screen_run(&screen, terminal);
	terminal_close(terminal);
	cli_print_problems(&problems);

	fputs(buffer_text(&screen.farewell), stderr);
	/* A write fails if the terminal has closed, but that must not change the exit status. */
	clearerr(stdout);
	buffer_free(&screen.farewell);
	return screen.failed ? STATUS_BAD_INPUT : status;
}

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
