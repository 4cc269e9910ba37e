/* Running commands: on a copy first, then to the save, and only then into the game. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "adjutant/interpreter.h"
#include "revise.h"
#include "trial.h"

static struct pending begin_lines(const struct session *session)
{
	return (struct pending){session->journal.text.length, session->journal.checksum};
}

/* Drops all that the command had to say, since none of it happened. */
static bool refused(struct outcome *outcome)
{
	struct outcome refusal = {.refused = true,
				  .error = outcome->error,
				  .overrule = outcome->overrule,
				  .reason_length = outcome->reason_length,
				  .then_retry = outcome->then_retry,
				  .secret = outcome->secret};

	outcome->error = outcome->overrule = (struct buffer){0};
	outcome_free(outcome);
	refusal.page = outcome->page;
	*outcome = refusal;
	return false;
}

bool outcome_refuse(struct outcome *outcome, const char *reason)
{
	buffer_add(&outcome->error, reason);
	return refused(outcome);
}

static void say_rescued(const struct session *session, struct outcome *outcome)
{
	struct buffer text = {0};

	buffer_add(&text, "The save was moved or changed, so the whole game is saved afresh in ");
	text_add_clean(&text, session->store.path);
	outcome_add_line(outcome, TONE_BAD, "", buffer_text(&text));
	buffer_free(&text);
}

static bool refuse_unsaved(const struct session *session, const struct phrase *error,
			   struct outcome *outcome)
{
	buffer_format(&outcome->error,
		      "NOT DONE, as %s; put that right and try again. The save is ", error->text);
	text_add_clean(&outcome->error, session->store.path);
	refused(outcome);
	outcome->unsaved = true;
	return false;
}

static bool store_lines(struct session *session, struct outcome *outcome)
{
	int rescues = session->store.rescues;
	struct phrase error;

	if (!store_append(&session->store, &session->journal.text, &error))
		return refuse_unsaved(session, &error, outcome);
	if (session->store.rescues != rescues)
		say_rescued(session, outcome);
	return true;
}

static void drop_lines(struct session *session, struct pending pending)
{
	buffer_truncate(&session->journal.text, pending.start);
	session->journal.checksum = pending.checksum;
}

static bool commit(struct session *session, struct pending pending, struct outcome *outcome)
{
	if (session->store.path && !store_lines(session, outcome)) {
		drop_lines(session, pending);
		return false;
	}
	session->last_lines = pending;
	history_follow_from(session, pending.start);
	return true;
}

void session_sync_later(struct session *session, bool later)
{
	session->store.syncs_later = later;
}

bool session_await_sync(struct session *session, struct outcome *outcome)
{
	struct phrase error;

	if (store_await(&session->store, &error))
		return true;
	drop_lines(session, session->last_lines);
	history_follow_afresh(session);
	return refuse_unsaved(session, &error, outcome);
}

static void write_bare_lines(struct session *session, const char *kind, int count)
{
	for (int i = 0; i < count; i++) {
		line_begin(&session->journal, kind);
		entry_sign(session);
		line_end(&session->journal);
	}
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
		.before = trial->before,
		.outcome = outcome,
		.generator = &trial->generator,
		.viewer = trial->viewer,
		.answering = trial->answering,
	};

	trial->generator = session->generator;
	state_copy(session->scratch, trial->before);
	bool accepted = command_run(&game, trial->command);

	if (!is_anothers_secret(trial->viewer, outcome))
		return accepted || refused(outcome);
	outcome_free(outcome);
	return outcome_refuse(outcome, "that is a secret, and only its own side may give it");
}

bool trial_keep(struct session *session, enum keeping keeping, const struct trial *trial,
		struct outcome *outcome)
{
	static const char *const kinds[] = {"do", "amend", "aside"};
	struct pending pending = begin_lines(session);

	line_begin(&session->journal, kinds[keeping]);
	line_add(&session->journal, phrase_format("%" PRIu64, trial->generator.draws).text);
	entry_write(&session->journal, trial->command, outcome);
	if (trial->answering && strcmp(outcome->command->name, "answer") == 0)
		entry_write_item(&session->journal, "answers",
				 phrase_format("%d", trial->answering).text);
	entry_sign(session);
	if (keeping != KEEP_AS_ASIDE)
		changes_write(&session->journal, session->setup, trial->before, session->scratch);
	line_end(&session->journal);
	return commit(session, pending, outcome);
}

bool step_drop(struct session *session, struct outcome *outcome)
{
	struct pending pending = begin_lines(session);

	write_bare_lines(session, "drop", 1);
	return commit(session, pending, outcome);
}

/* Adds what a step logged, up to a couple of lines of it. Minor remarks, such as that a unit
 * deploys, are left out unless there is nothing else. */
static void add_main_lines(const struct outcome *outcome, struct buffer *text)
{
	enum { ENOUGH = 140 };
	size_t start = text->length;

	for (int i = 0; i < outcome->line_count; i++) {
		bool last_chance = i + 1 == outcome->line_count && text->length == start;
		enum tone tone = outcome->lines[i].tone;

		if ((tone == TONE_FAINT || tone == TONE_PROMPT) && !last_chance)
			continue;
		if (text->length > ENOUGH) {
			buffer_add(text, " …");
			return;
		}
		buffer_format(text, " %s", outcome->lines[i].text);
	}
}

static void say_travelled(const struct session *session, int step, const char *verb,
			  struct outcome *outcome)
{
	struct buffer text = {0};
	struct entry entry;

	entry_read(session, VIEWER_PUBLIC, session->steps[step], &entry);
	buffer_format(&text, "%s:", verb);
	if (entry.outcome.line_count > 0)
		add_main_lines(&entry.outcome, &text);
	else
		buffer_format(&text, " %s", *entry.command ? entry.command : "a secret order");
	outcome_add_line(outcome, TONE_NOTICE, "", buffer_text(&text));
	buffer_free(&text);
	entry_free(&entry);
}

/* Opening a save checks only its last position, so undo and redo check the one that they come to.
 */
static bool may_travel(struct session *session, enum direction direction, int count,
		       struct outcome *outcome)
{
	const struct game game = {.setup = session->setup, .state = session->scratch};
	struct phrase error = {"its changes do not fit"};
	bool sound = true;

	state_copy(game.state, session->game.state);
	for (int i = 0; i < count && sound; i++) {
		int step = direction == FORWARDS ? session->steps_done + i
						 : session->steps_done - 1 - i;

		sound = history_apply(session, session->steps[step], direction, game.state);
	}
	if (sound && game_check(&game, &error))
		return true;
	return outcome_refuse(outcome,
			      phrase_format("the save is damaged there: %s", error.text).text);
}

/* Undoes or redoes `count` steps, and tells of the one that is `named`. */
static bool travel(struct session *session, enum direction direction, int count, int named,
		   struct outcome *outcome)
{
	struct pending pending = begin_lines(session);

	if (!may_travel(session, direction, count, outcome))
		return false;
	say_travelled(session, named, direction == FORWARDS ? "Redid" : "Undid", outcome);
	write_bare_lines(session, direction == FORWARDS ? "redo" : "undo", count);
	return commit(session, pending, outcome);
}

static bool undo(struct session *session, enum viewer viewer, struct outcome *outcome)
{
	/* Straight after a secret order is typed, undo takes back only that order. */
	bool just_typed = session->step_ends_at == session->journal.text.length &&
			  session->step_giver == viewer;
	int step = session->steps_done - 1;

	while (!just_typed && step >= 0 && entry_is_hidden(session, viewer, session->steps[step]))
		step--;
	if (step < 0)
		return outcome_refuse(outcome, "there is nothing to undo");
	return travel(session, BACKWARDS, session->steps_done - step, step, outcome);
}

static bool redo(struct session *session, enum viewer viewer, struct outcome *outcome)
{
	int step = session->steps_done;

	/* The table's own screen may have just undone a secret order, but a side never knows of its
	 * enemy's. */
	while (viewer != VIEWER_PUBLIC && step < session->step_count &&
	       entry_is_hidden(session, viewer, session->steps[step]))
		step++;
	int end = step + 1;

	if (step == session->step_count)
		return outcome_refuse(outcome, "there is nothing to redo");
	while (end < session->step_count && entry_is_hidden(session, viewer, session->steps[end]))
		end++;
	return travel(session, FORWARDS, end - session->steps_done, step, outcome);
}

static bool revise(struct session *session, enum viewer viewer, const char *line,
		   struct outcome *outcome)
{
	struct pending pending = begin_lines(session);

	return revise_write(session, viewer, line, outcome) ? commit(session, pending, outcome)
							    : refused(outcome);
}

bool session_answer_as(struct session *session, enum viewer viewer, int slot, const char *line,
		       struct outcome *outcome)
{
	struct trial trial = {.command = line,
			      .before = session->game.state,
			      .viewer = viewer,
			      .answering = slot};

	if (!trial_run(session, &trial, outcome))
		return false;
	unsigned flags = outcome->command->flags;

	if (flags & COMMAND_UNDO)
		return undo(session, viewer, outcome);
	if (flags & COMMAND_REDO)
		return redo(session, viewer, outcome);
	if (flags & COMMAND_REVISE)
		return revise(session, viewer, line, outcome);
	if (flags & COMMAND_HISTORY)
		revise_list_steps(session, viewer, outcome);
	if (flags & COMMAND_QUERY)
		return true;
	if (!(flags & COMMAND_ASIDE) && !state_equal(trial.before, session->scratch)) {
		if (outcome->secret && outcome->line_count == 0 &&
		    silence_would_show(session, viewer))
			return outcome_refuse(outcome, SILENCE_WOULD_SHOW);
		if (!trial_keep(session, KEEP_AS_STEP, &trial, outcome))
			return false;
		session->step_ends_at = session->journal.text.length;
		session->step_giver = viewer;
		return true;
	}
	/* The count of dice drawn is saved even if nothing changed, so that the same faces are not
	 * rolled again. */
	if ((flags & COMMAND_ASIDE) || trial.generator.draws != session->generator.draws)
		return trial_keep(session, KEEP_AS_ASIDE, &trial, outcome);
	return true;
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
