/* `adjutant play`, and `adjutant` alone. */
#include "play.h"

#include <stdio.h>

#include "curses/aftermath/aftermath_screen.h"
#include "curses/start/start.h"
#include "curses/table/table.h"
#include "data_folder.h"

int cli_play(const struct invocation *invocation)
{
	struct screen screen = {.seed = cli_seed(invocation),
				.save = invocation->save,
				.open_aftermath = aftermath_screen_open};
	struct problems problems = {0};
	struct session *session = NULL;
	struct phrase error;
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
		status = cli_open_game(invocation, &session, &problems);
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
