/* `adjutant check`, `report` and `recover`. */
#include "files.h"

#include <stdio.h>

#include "adjutant/report.h"
#include "data_folder.h"

static void print_verdict(const char *file, const char *type, const char *title)
{
	struct buffer line = {0};

	text_add_clean(&line, file);
	buffer_format(&line, ": ok: %s%s", type, *title ? ", " : "");
	text_add_clean(&line, title);
	puts(buffer_text(&line));
	buffer_free(&line);
}

static int check_file(const char *file)
{
	struct problems problems = {0};
	struct file_summary summary;

	if (session_is_save(file)) {
		struct session *session = session_open(file, SESSION_READ, &problems);

		if (session)
			print_verdict(file, "saved game", session_game(session)->setup->title);
		session_free(session);
	} else if (load_check(file, &summary, &problems)) {
		struct phrase title = summary.title;

		if (summary.game_assumed)
			title = phrase_format("%s (taken for %s)", title.text,
					      summary.ruleset->title);
		print_verdict(file, file_type_word(summary.type), title.text);
	}
	fflush(stdout);
	return cli_print_problems(&problems);
}

int cli_check(const struct invocation *invocation)
{
	int status = STATUS_DONE;

	for (int i = 0; i < invocation->word_count; i++)
		if (check_file(invocation->words[i]) != STATUS_DONE)
			status = STATUS_BAD_INPUT;
	return status;
}

int cli_report(const struct invocation *invocation)
{
	struct problems problems = {0};
	struct session *session = session_open(invocation->words[0], SESSION_READ, &problems);
	struct buffer report = {0};

	if (session && invocation->html)
		report_html(session, &report);
	else if (session)
		report_markdown(session, &report);
	/* A report is a document and not a display, so it is UTF-8 whatever the locale. */
	fputs(buffer_text(&report), stdout);
	buffer_free(&report);
	session_free(session);
	return cli_print_problems(&problems);
}

int cli_recover(const struct invocation *invocation)
{
	struct problems problems = {0};
	const char *named = invocation->word_count > 1 ? invocation->words[1] : NULL;
	struct session *session = saved_game_recover(invocation->words[0], named, &problems);
	int status = cli_print_problems(&problems);
	struct view view = {0};

	if (!session)
		return status;
	const struct game *game = session_game(session);
	struct buffer path = {0};

	text_add_clean(&path, session_path(session));
	view_line(&view, TONE_PLAIN, "Recovered to %s, at %s %d.", buffer_text(&path),
		  game->setup->ruleset->turn_word, game->state->turn);
	cli_print_view(&view);
	view_free(&view);
	buffer_free(&path);
	session_free(session);
	return status;
}
