#include "commit.h"

#include "adjutant/interpreter.h"

struct pending commit_begin(const struct session *session)
{
	return (struct pending){session->journal.text.length, session->journal.checksum};
}

static void say_rescued(const struct session *session, struct outcome *outcome)
{
	struct buffer text = {0};

	buffer_add(&text, "The save was moved or changed, so the whole game is saved afresh in ");
	text_add_clean(&text, session->store.path);
	outcome_add_line(outcome, TONE_BAD, "", buffer_text(&text));
	buffer_free(&text);
}

static bool store_lines(struct session *session, struct outcome *outcome)
{
	int rescues = session->store.rescues;
	struct phrase error;

	if (store_append(&session->store, &session->journal.text, &error)) {
		if (session->store.rescues != rescues)
			say_rescued(session, outcome);
		return true;
	}
	buffer_format(&outcome->error,
		      "NOT DONE, as %s; put that right and try again. The save is ", error.text);
	text_add_clean(&outcome->error, session->store.path);
	outcome_keep_refusal(outcome);
	outcome->unsaved = true;
	return false;
}

bool commit_lines(struct session *session, struct pending pending, enum viewer giver,
		  struct outcome *outcome)
{
	if (session->is_trying || (session->store.path && !store_lines(session, outcome))) {
		buffer_truncate(&session->journal.text, pending.start);
		session->journal.checksum = pending.checksum;
		return !outcome->refused;
	}
	session->last_giver = giver;
	history_follow_from(session, pending.start);
	if (session->watcher.changed)
		session->watcher.changed(session->watcher.context, &session->game, outcome);
	return true;
}

void session_watch(struct session *session, struct session_watcher watcher)
{
	session->watcher = watcher;
}

/* A side is told the same whether the rules would take such a command or not. */
static bool is_anothers_secret(enum viewer viewer, const struct outcome *outcome)
{
	/* A revision judges the command inside it for itself. */
	if (outcome->command && (outcome->command->flags & COMMAND_REVISE))
		return false;
	return viewer_is_side(viewer) && outcome->secret &&
	       !viewer_knows(viewer, outcome->secret_side) &&
	       (outcome->secret_side || !outcome->refused);
}

bool trial_run(struct session *session, struct trial *trial, struct outcome *outcome)
{
	struct game game = {
		.setup = session->setup,
		.state = session->scratch,
		.before = session->game.state,
		.outcome = outcome,
		.generator = &trial->generator,
		.viewer = trial->viewer,
		.answering = trial->answering,
		.last_serial = session->last_serial,
	};

	trial->generator = session->generator;
	state_copy(session->scratch, session->game.state);
	bool accepted = command_run(&game, trial->command);

	if (!is_anothers_secret(trial->viewer, outcome))
		return accepted;
	outcome_free(outcome);
	return outcome_refuse(outcome, "that is a secret, and only its own side may give it");
}

void trial_write(struct session *session, const struct trial *trial, bool is_step,
		 const struct outcome *outcome)
{
	struct journal *journal = &session->journal;

	line_begin(journal, is_step ? "do" : "aside");
	entry_write(journal, trial->generator.draws, trial->command, outcome);
	if (trial->answering && command_is_answer(trial->command))
		entry_write_item(journal, "answers", phrase_format("%d", trial->answering).text);
	if (outcome->command->flags & COMMAND_APART)
		entry_write_item(journal, "apart", "");
	entry_sign(journal, session->signature);
	if (!is_step)
		return;
	entry_write_links(journal, &(struct game){session->setup, session->scratch}, outcome);
	changes_write(journal, session->setup, session->game.state, session->scratch);
}

bool trial_keep(struct session *session, const struct trial *trial, bool is_step,
		struct outcome *outcome)
{
	struct pending pending = commit_begin(session);

	trial_write(session, trial, is_step, outcome);
	line_end(&session->journal);
	return commit_lines(session, pending, trial->viewer, outcome);
}
