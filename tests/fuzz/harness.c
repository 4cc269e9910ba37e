#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../src/journal/history.h"
#include "../support/public_text.h"
#include "../support/random_command.h"
#include "adjutant/report.h"

enum { PAGE_WIDTH = 76 };

void harness_fail(const char *file, int line, const char *condition)
{
	fprintf(stderr, "%s:%d: %s does not hold\n", file, line, condition);
	abort();
}

static void check_said(const struct outcome *outcome)
{
	struct buffer page = {0};

	require(outcome->refused == (outcome->error.length > 0));
	require(!strchr(buffer_text(&outcome->error), '\033'));
	for (int i = 0; i < outcome->line_count; i++)
		require(!text_problem(outcome->lines[i].text));
	view_text(&outcome->page, PAGE_WIDTH, &page);
	require(!strchr(buffer_text(&page), '\033'));
	buffer_free(&page);
}

static bool run_as(struct session *session, enum viewer viewer, int slot, const char *line)
{
	const struct state *state = session_game(session)->state;
	size_t saved = session->journal.text.length;
	struct outcome outcome = {.page.width = PAGE_WIDTH};
	static struct state before;

	state_copy(&before, state);
	bool accepted = session_answer_as(session, viewer, slot, line, &outcome);

	check_said(&outcome);
	require(accepted || state_equal(&before, state));
	require(accepted || session->journal.text.length == saved);
	outcome_free(&outcome);
	return accepted;
}

bool harness_run(struct session *session, const char *line)
{
	return run_as(session, VIEWER_UMPIRE, 0, line);
}

bool harness_tap(struct session *session, int side, int slot, const char *line)
{
	session_sign(session, (struct signature){side, strlen(line)});
	bool accepted = run_as(session, (enum viewer)side, slot, line);

	session_sign(session, (struct signature){0});
	return accepted;
}

void harness_run_random(struct session *session, struct generator *generator)
{
	struct game game = *session_game(session);
	int side = random_below(generator, 2 * SECOND_SIDE) + 1;
	struct buffer line = {0};

	game.answering = side <= SECOND_SIDE ? random_question(&game, generator) : 0;
	random_command(&game, generator, &line);
	/* Searching the help is slow and takes the game no further, so that is left to typed lines.
	 */
	if (strncmp(buffer_text(&line), "help ", strlen("help ")) == 0)
		buffer_truncate(&line, strlen("help"));
	if (side <= SECOND_SIDE)
		harness_tap(session, side, game.answering, buffer_text(&line));
	else
		harness_run(session, buffer_text(&line));
	buffer_free(&line);
}

void harness_look(struct session *session)
{
	struct view summary = {.width = PAGE_WIDTH};
	struct buffer text = {0};

	visible_text_of(session, VIEWER_PUBLIC, &text);
	report_markdown(session, &text);
	report_summary(session, &summary);
	view_text(&summary, PAGE_WIDTH, &text);
	require(!strchr(buffer_text(&text), '\033'));
	buffer_free(&text);
	game_json(session_game(session), NULL, &text);
	require(!text_problem(buffer_text(&text)));
	buffer_free(&text);
	view_free(&summary);
}

void harness_resume(const struct session *session)
{
	const char *text = session_text(session);
	struct problems problems = {0};
	struct session *resumed =
		session_parse("save", text, strlen(text), SESSION_READ, &problems);

	require(resumed && problems.count == 0);
	require(state_equal(session_game(resumed)->state, session_game(session)->state));
	session_free(resumed);
}
