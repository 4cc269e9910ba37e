/* Running commands: on a copy first, then to the disk, and only then into the game. */
#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "trial.h"

/* Lines that have been written to the text, but are not yet part of the game. */
struct pending {
	size_t start;
	uint32_t checksum;
};

static struct pending begin_lines(const struct session *session)
{
	return (struct pending){session->journal.text.length, session->journal.checksum};
}

/* Drops all that the command had to say, since none of it happened. */
static bool refused(struct outcome *outcome)
{
	struct buffer error = outcome->error;
	bool secret = outcome->secret;

	outcome->error = (struct buffer){0};
	outcome_free(outcome);
	outcome->refused = true;
	outcome->error = error;
	outcome->secret = secret;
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

static bool store_lines(struct session *session, struct outcome *outcome)
{
	int rescues = session->store.rescues;
	struct phrase error;
	bool stored = store_append(&session->store, &session->journal.text, &error);

	if (!stored)
		outcome_refuse(
			outcome,
			phrase_format("NOT DONE, as %s; put that right and try again", error.text)
				.text);
	if (session->store.rescues != rescues)
		say_rescued(session, outcome);
	outcome->unsaved = !stored;
	return stored;
}

static bool commit(struct session *session, struct pending pending, struct outcome *outcome)
{
	struct journal *journal = &session->journal;

	if (session->store.path && !store_lines(session, outcome)) {
		buffer_truncate(&journal->text, pending.start);
		journal->checksum = pending.checksum;
		return false;
	}
	for (size_t at = pending.start; at < journal->text.length;) {
		bool followed = history_follow(session, at);

		assert(followed);
		(void)followed;
		at += strcspn(journal->text.bytes + at, "\n") + 1;
	}
	return true;
}

static void write_bare_lines(struct session *session, const char *kind, int count)
{
	for (int i = 0; i < count; i++) {
		line_begin(&session->journal, kind);
		line_end(&session->journal);
	}
}

bool trial_run(struct session *session, struct trial *trial, struct outcome *outcome)
{
	struct game game = {
		.setup = session->setup,
		.state = session->scratch,
		.before = trial->before,
		.outcome = outcome,
		.generator = &trial->generator,
		.umpire = trial->umpire,
	};

	trial->generator = session->generator;
	state_copy(session->scratch, trial->before);
	return command_run(&game, trial->command, &trial->flags) || refused(outcome);
}

bool trial_keep(struct session *session, const char *kind, const struct trial *trial,
		struct outcome *outcome)
{
	struct pending pending = begin_lines(session);

	line_begin(&session->journal, kind);
	line_add(&session->journal, phrase_format("%" PRIu64, trial->generator.draws).text);
	entry_write(&session->journal, trial->command, outcome);
	if (strcmp(kind, "aside") != 0)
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

static bool is_silent(const struct session *session, int step)
{
	return session->entries[session->steps[step]].silent;
}

/* All that it said, up to a few lines of the screen, less asides such as that a unit deploys. */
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

	entry_read(session, session->steps[step], &entry);
	buffer_format(&text, "%s:", verb);
	if (entry.outcome.line_count > 0)
		add_main_lines(&entry.outcome, &text);
	else
		buffer_format(&text, " %s", *entry.command ? entry.command : "a secret order");
	outcome_add_line(outcome, TONE_NOTICE, "", buffer_text(&text));
	buffer_free(&text);
	entry_free(&entry);
}

/* Only the last position of a save is checked when it is opened, so each other one is here. */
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

static bool undo(struct session *session, bool in_public, struct outcome *outcome)
{
	/* Whoever has just typed a secret order can take back that alone. */
	bool just_typed = session->step_ends_at == session->journal.text.length;
	int step = session->steps_done - 1;

	while (in_public && !just_typed && step >= 0 && is_silent(session, step))
		step--;
	if (step < 0)
		return outcome_refuse(outcome, "there is nothing to undo");
	return travel(session, BACKWARDS, session->steps_done - step, step, outcome);
}

static bool redo(struct session *session, bool in_public, struct outcome *outcome)
{
	int end = session->steps_done + 1;

	if (session->steps_done == session->step_count)
		return outcome_refuse(outcome, "there is nothing to redo");
	while (in_public && end < session->step_count && is_silent(session, end))
		end++;
	return travel(session, FORWARDS, end - session->steps_done, session->steps_done, outcome);
}

static bool run_line(struct session *session, const char *line, bool in_public,
		     struct outcome *outcome)
{
	struct trial trial = {.command = line, .before = session->game.state, .umpire = !in_public};

	if (!trial_run(session, &trial, outcome))
		return false;
	if (trial.flags & COMMAND_UNDO)
		return undo(session, in_public, outcome);
	if (trial.flags & COMMAND_REDO)
		return redo(session, in_public, outcome);
	if (trial.flags & COMMAND_QUERY)
		return true;
	if (!(trial.flags & COMMAND_ASIDE) && !state_equal(trial.before, session->scratch)) {
		if (!trial_keep(session, "do", &trial, outcome))
			return false;
		session->step_ends_at = session->journal.text.length;
		return true;
	}
	/* Dice once drawn must not come again, whatever they were for. */
	if ((trial.flags & COMMAND_ASIDE) || trial.generator.draws != session->generator.draws)
		return trial_keep(session, "aside", &trial, outcome);
	return true;
}

bool session_run(struct session *session, const char *line, struct outcome *outcome)
{
	return run_line(session, line, false, outcome);
}

bool session_run_in_public(struct session *session, const char *line, struct outcome *outcome)
{
	return run_line(session, line, true, outcome);
}
