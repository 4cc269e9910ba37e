/* Running a line: on a copy first, and then as a step, an aside, an undo or a revision. */
#include "adjutant/interpreter.h"
#include "commit.h"
#include "revise.h"
#include "undo.h"

static bool keep_what_changed(struct session *session, const struct trial *trial,
			      struct outcome *outcome)
{
	if (outcome->command->flags & COMMAND_ASIDE)
		return trial_keep(session, trial, false, outcome);
	/* The count of dice drawn is saved even if nothing changed, so that the same faces are not
	 * rolled again. */
	if (state_equal(session->game.state, session->scratch))
		return trial->generator.draws == session->generator.draws ||
		       trial_keep(session, trial, false, outcome);
	if (outcome->secret && outcome->line_count == 0 &&
	    !(outcome->command->flags & COMMAND_APART) &&
	    silence_would_show(session, trial->viewer))
		return outcome_refuse(outcome, SILENCE_WOULD_SHOW);
	if (outcome->goes_back_for)
		return revise_going_back(session, trial, outcome);
	return trial_keep(session, trial, true, outcome);
}

bool session_answer_as(struct session *session, enum viewer viewer, int slot, const char *line,
		       struct outcome *outcome)
{
	struct trial trial = {line, viewer, slot};

	if (!trial_run(session, &trial, outcome)) {
		if (outcome->replaces_for)
			revise_offer_replacing(session, &trial, outcome);
		return outcome_keep_refusal(outcome);
	}
	unsigned flags = outcome->command->flags;

	if (flags & COMMAND_UNDO)
		return undo_last(session, viewer, outcome);
	if (flags & COMMAND_REDO)
		return redo_next(session, viewer, outcome);
	if (flags & COMMAND_REVISE)
		return revise_step(session, viewer, line, outcome);
	if (flags & COMMAND_HISTORY)
		revise_list_steps(session, viewer, outcome);
	return (flags & COMMAND_QUERY) || keep_what_changed(session, &trial, outcome);
}

bool session_try(struct session *session, enum viewer viewer, int slot, const char *line,
		 struct outcome *outcome)
{
	session->is_trying = true;
	bool accepted = session_answer_as(session, viewer, slot, line, outcome);

	session->is_trying = false;
	return accepted;
}

bool session_run_as(struct session *session, enum viewer viewer, const char *line,
		    struct outcome *outcome)
{
	return session_answer_as(session, viewer, 0, line, outcome);
}

bool session_run(struct session *session, const char *line, struct outcome *outcome)
{
	return session_run_as(session, VIEWER_UMPIRE, line, outcome);
}
