/* What the suites that test `revise` share. */
#pragma once

#include "saving.h"
#include "seating.h"

static const char wrong_team[] = "dice 12345; shock german/squad-1/rifles 3; hand 12346; "
				 "shock soviet/scouts; hand 55123";

/* It lasts until the next call. */
static inline const char *log_text(void)
{
	static struct buffer text;
	struct view view = {0};

	buffer_free(&text);
	seat_show_log(sit(VIEWER_PUBLIC), 1000, &view);
	view_text(&view, 200, &text);
	view_free(&view);
	return buffer_text(&text);
}

/* All that a command says to a viewer, accepted or refused. It lasts until the next call. */
static inline const char *reply_to(enum viewer viewer, const char *command)
{
	static struct buffer text;
	struct outcome outcome = {0};

	buffer_free(&text);
	session_run_as(playing(), viewer, command, &outcome);
	buffer_format(&text, "%s%s\n", buffer_text(&outcome.error), buffer_text(&outcome.result));
	for (int i = 0; i < outcome.line_count; i++)
		buffer_format(&text, "%s\n", outcome.lines[i].text);
	view_text(&outcome.page, 200, &text);
	outcome_free(&outcome);
	return buffer_text(&text);
}

static inline void open_frozen(const char *name)
{
	struct problems problems = {0};

	start_session(
		session_open(source_path(phrase_format("tests/frozen/%s.game", name).text).text,
			     SESSION_READ, &problems));
	ck_assert_int_eq(problems.count, 0);
}
