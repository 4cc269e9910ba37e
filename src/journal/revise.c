#include "revise.h"

#include <inttypes.h>

#include "adjutant/interpreter.h"
#include "adjutant/json.h"
#include "differences.h"
#include "replay.h"

/* Playing or listing the whole of a long game takes too long for a side's seat. */
enum { SIDE_MOST_STEPS = 200 };

static int count_steps(const struct session *session, enum viewer viewer)
{
	int steps = 0;

	for (int number = 0; number < session->entry_count; number++)
		steps += session_is_step(session, viewer, number);
	return steps;
}

static int earliest_step(const struct session *session, enum viewer viewer)
{
	return viewer_is_side(viewer) ? count_steps(session, viewer) - SIDE_MOST_STEPS + 1 : 1;
}

void revise_list_steps(const struct session *session, enum viewer viewer, struct outcome *outcome)
{
	struct buffer *json = &outcome->result;
	struct entry entry;
	int earliest = earliest_step(session, viewer);
	int step = 0;

	if (earliest > 1)
		view_line(&outcome->page, TONE_FAINT,
			  "These are the last %d steps; the laptop lists them all.",
			  SIDE_MOST_STEPS);
	json_begin_array(json, "steps");
	for (int number = 0; number < session->entry_count; number++) {
		if (!session_is_step(session, viewer, number) || ++step < earliest)
			continue;
		entry_read(session, viewer, number, &entry);
		struct moment when = entry_moment(&entry, entry.outcome.line_count);
		const char *command = command_trimmed(entry.command);

		json_begin_object(json, NULL);
		json_number(json, "number", step);
		json_number(json, "turn", when.turn);
		json_number(json, "phase", when.phase);
		json_text(json, "command", command);
		json_end_object(json);
		view_line(&outcome->page, TONE_STRONG, "%d", step);
		view_cell(&outcome->page);
		view_add(&outcome->page, TONE_FAINT, "%d.%d", when.turn, when.phase);
		view_cell(&outcome->page);
		view_add(&outcome->page, TONE_PLAIN, "%s", command);
		entry_free(&entry);
	}
	json_end_array(json);
	if (step == 0)
		view_line(&outcome->page, TONE_PLAIN, "There are no steps yet.");
}

/* The number of the step's entry; or -1, with the outcome refused. */
static int find_step(const struct revision *revision, struct outcome *outcome)
{
	struct game game = {.outcome = outcome};
	int steps = 0;

	if (revision->step < earliest_step(revision->session, revision->viewer)) {
		game_refuse(&game,
			    "a phone can revise only the last %d steps; do this at the laptop",
			    SIDE_MOST_STEPS);
		return -1;
	}
	for (int number = 0; number < revision->session->entry_count; number++)
		if (session_is_step(revision->session, revision->viewer, number) &&
		    ++steps == revision->step)
			return number;
	if (steps == 0)
		game_refuse(&game, "there are no steps to revise yet");
	else
		game_refuse(&game, "there is no step %d; the last is %d, and 'history' lists them",
			    revision->step, steps);
	return -1;
}

/* No revision may reach past a secret answer that awaits the other side's. Whether the revision was
 * accepted would reveal something about that answer. */
static bool may_pass_secrets(const struct revision *revision, int first, struct outcome *outcome)
{
	const struct session *session = revision->session;
	struct game game = {session->setup, session->game.state, .outcome = outcome};

	if (!command_is_secret(&game, "answer"))
		return true;
	for (int number = first; number < session->entry_count; number++)
		if (session->entries[number].stands && !session->entries[number].silent &&
		    entry_is_withheld(session, revision->viewer, number))
			return game_refuse(
				&game,
				"that could give a secret away; answer the question first: %s",
				question_next(&game, NULL)->text);
	return true;
}

static bool has_secret_orders(const struct ruleset *ruleset)
{
	for (int i = 0; command_at(ruleset, i); i++)
		if (command_at(ruleset, i)->flags & COMMAND_SECRET)
			return true;
	return false;
}

/* Plays the revision, and says what is different. Returns the revised entry's number, or -1. */
static int work_out(struct revision *revision, struct outcome *differences, struct outcome *outcome)
{
	const struct session *session = revision->session;
	int first = find_step(revision, outcome);

	if (first < 0 || !may_pass_secrets(revision, first, outcome) ||
	    !replay_from(revision, first, outcome))
		return -1;
	differences_tell(&session->game, &(struct game){session->setup, revision->position},
			 differences);
	return first;
}

static void add_lines(struct outcome *outcome, const struct outcome *more)
{
	for (int i = 0; i < more->line_count; i++)
		outcome_add_line(outcome, more->lines[i].tone, "", more->lines[i].text);
}

/* The warning is the same whether or not there is a secret order, so it tells nothing. */
static void add_remarks(const struct revision *revision, struct outcome *outcome)
{
	add_lines(outcome, &revision->dropped);
	if (revision->viewer != VIEWER_UMPIRE &&
	    has_secret_orders(revision->session->setup->ruleset))
		outcome_add_line(outcome, TONE_PLAIN, "",
				 "Any secret order that this makes impossible is cancelled.");
}

bool session_preview_revision(const struct session *session, enum viewer viewer, int step,
			      const char *command, struct outcome *outcome)
{
	struct revision revision = {session, viewer, step, command_trimmed(command),
				    .is_preview = true};
	struct outcome differences = {0};
	bool accepted = work_out(&revision, &differences, outcome) >= 0;

	outcome->wanted_dice = accepted && revision.command_said.wanted_dice;
	if (accepted && !outcome->wanted_dice) {
		add_lines(outcome, &differences);
		if (differences.line_count == 0)
			outcome_add_line(outcome, TONE_PLAIN, "",
					 "Nothing on the table is different");
		add_remarks(&revision, outcome);
	}
	outcome_free(&differences);
	revision_free(&revision);
	return accepted;
}

/* What is logged is public, so a secret command is not quoted even to the umpire. */
static void say_revised(const struct revision *revision, int first, struct outcome *outcome)
{
	struct game game = {.outcome = outcome};
	struct entry old;

	entry_read(revision->session, VIEWER_PUBLIC, first, &old);
	struct phrase was = phrase_format("'%s'", command_trimmed(old.command));

	if (old.outcome.secret || revision->command_said.secret)
		game_log(&game, TONE_NOTICE, "A secret step is revised.");
	else if (*revision->command)
		game_log(&game, TONE_NOTICE, "Changed %s to '%s'.", was.text, revision->command);
	else
		game_log(&game, TONE_NOTICE, "Struck out %s.", was.text);
	entry_free(&old);
}

static void say_differences(const struct outcome *differences, struct outcome *outcome)
{
	struct game game = {.outcome = outcome};
	struct buffer sentence = {0};

	json_begin_array(&outcome->result, "differences");
	for (int i = 0; i < differences->line_count; i++) {
		json_text(&outcome->result, NULL, differences->lines[i].text);
		buffer_list(&sentence, "; ", "%s", differences->lines[i].text);
	}
	json_end_array(&outcome->result);
	if (sentence.length > 0)
		game_log(&game, TONE_STRONG, "%s.", buffer_text(&sentence));
	else
		game_log(&game, TONE_PLAIN, "Nothing on the table is different.");
	buffer_free(&sentence);
}

/* A revision of a hidden order logs nothing, so undo passes over it just as it passes over the
 * order. */
static bool is_silent(const struct revision *revision, int first, const struct outcome *differences)
{
	return revision->session->entries[first].silent && revision->command_said.line_count == 0 &&
	       differences->line_count == 0;
}

/* The save keeps the revision's first log line, for undo to quote. */
static void write_line(struct session *session, const struct revision *revision, int first,
		       bool silent, const struct outcome *outcome)
{
	const struct bookmark *old = &session->entries[first];
	struct journal *journal = &session->journal;
	struct outcome kept = {.secret = old->secret, .secret_side = old->secret_side};

	if (!silent)
		outcome_add_line(&kept, TONE_NOTICE, "", outcome->lines[0].text);
	line_begin(journal, "revise");
	line_add(journal, phrase_format("%" PRIu64, session->generator.draws).text);
	entry_write(journal, "revise", &kept);
	entry_write_item(journal, "replaces", phrase_format("%d", revision->replaced).text);
	entry_sign(session);
	buffer_add(&journal->text, buffer_text(&revision->entries.text));
	line_end(journal);
	outcome_free(&kept);
}

bool revise_write(struct session *session, enum viewer viewer, const char *line,
		  struct outcome *outcome)
{
	struct revision revision = {session, viewer};
	struct outcome differences = {0};

	revision.command = command_in_revision(line, &revision.step);
	int first = work_out(&revision, &differences, outcome);
	bool silent = first >= 0 && is_silent(&revision, first, &differences);

	if (silent && silence_would_show(session, viewer)) {
		game_refuse(&(struct game){.outcome = outcome}, SILENCE_WOULD_SHOW);
		first = -1;
	}
	if (first >= 0) {
		say_revised(&revision, first, outcome);
		say_differences(&differences, outcome);
		add_remarks(&revision, outcome);
		write_line(session, &revision, first, silent, outcome);
	}
	outcome_free(&differences);
	revision_free(&revision);
	return first >= 0;
}
