/* `adjutant run`: commands from standard input, with no screen. */
#include <stdio.h>

#include "adjutant/json.h"
#include "adjutant/seat.h"
#include "keymap.h"
#include "play.h"
#include "reply.h"
#include "script.h"

static void print_json(const struct game *game, const struct outcome *outcome)
{
	struct buffer json = {0};

	json_begin_object(&json, NULL);
	reply_json(outcome, &json);
	game_json(game, "state", &json);
	json_end_object(&json);
	puts(buffer_text(&json));
	buffer_free(&json);
}

static void print_question(const struct game *game)
{
	const struct question *question = question_next(game, NULL);
	struct view view = {0};

	if (question)
		view_line(&view, TONE_PLAIN, "? %s", question->text);
	cli_print_view(&view);
	view_free(&view);
}

static void print_text(const struct game *game, const struct outcome *outcome)
{
	struct view log = {0};

	for (int i = 0; i < outcome->line_count; i++)
		view_line(&log, TONE_PLAIN, "%s", outcome->lines[i].text);
	cli_print_view(&log);
	cli_print_view(&outcome->page);
	if (log.count > 0)
		print_question(game);
	view_free(&log);
}

static bool run_command(struct seat *seat, const char *command, int number, bool json)
{
	struct outcome outcome = {.page.width = REPLY_PAGE_WIDTH};
	struct problems problems = {0};
	bool accepted = seat_run(seat, command, &outcome);
	struct keymap keymap;

	keymap_begin(&keymap, seat->game.setup->ruleset);
	keymap_fill_advice(&keymap, &outcome.page);
	if (json)
		print_json(&seat->game, &outcome);
	else
		print_text(&seat->game, &outcome);
	fflush(stdout);
	if (!accepted) {
		struct buffer error = {0};

		outcome_explain_refusal(&outcome, &error);
		problems_error(&problems, (struct place){"stdin", number, 1}, "%s",
			       buffer_text(&error));
		buffer_free(&error);
	}
	cli_print_problems(&problems);
	outcome_free(&outcome);
	return accepted;
}

static int run_commands(struct session *session, bool json)
{
	struct script script = {0};
	struct seat seat;
	int status = STATUS_DONE;

	seat_begin(&seat, session, VIEWER_UMPIRE);
	while (!ferror(stdout) && script_next(&script))
		if (!run_command(&seat, buffer_text(&script.command), script.line, json))
			status = STATUS_BAD_INPUT;
	if (ferror(stdin)) {
		perror("adjutant: standard input");
		status = STATUS_BAD_INPUT;
	}
	buffer_free(&script.command);
	seat_free(&seat);
	return status;
}

int cli_run(const struct invocation *invocation)
{
	struct problems problems = {0};
	struct session *session = NULL;
	int status = cli_open_game(invocation, &session, &problems);

	cli_print_problems(&problems);
	if (!session)
		return status;
	if (!invocation->json)
		print_question(session_game(session));
	fflush(stdout);
	status = run_commands(session, invocation->json);
	if (!session_confirm_save(session, &problems))
		status = STATUS_BAD_INPUT;
	cli_print_problems(&problems);
	session_free(session);
	return status;
}
