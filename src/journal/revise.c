#include "revise.h"

#include "adjutant/interpreter.h"
#include "adjutant/json.h"
#include "differences.h"

static int earliest_step(const struct session *session, enum viewer viewer)
{
	return viewer_is_side(viewer)
		       ? steps_before(session, viewer, session->entry_count) - SIDE_MOST_STEPS + 1
		       : 1;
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
static int find_step(const struct session *session, enum viewer viewer, int step,
		     struct outcome *outcome)
{
	struct game game = {.outcome = outcome};
	int steps = 0;

	if (step < earliest_step(session, viewer)) {
		game_refuse(&game,
			    "a phone can revise only the last %d steps; do this at the laptop",
			    SIDE_MOST_STEPS);
		return -1;
	}
	for (int number = 0; number < session->entry_count; number++)
		if (session_is_step(session, viewer, number) && ++steps == step)
			return number;
	if (steps == 0)
		game_refuse(&game, "there are no steps to revise yet");
	else
		game_refuse(&game, "there is no step %d; the last is %d, and 'history' lists them",
			    step, steps);
	return -1;
}

bool session_before_step(const struct session *session, enum viewer viewer, int step,
			 struct state *position, struct entry *entry, struct outcome *outcome)
{
	int first = find_step(session, viewer, step, outcome);

	if (first < 0)
		return false;
	state_copy(position, session->game.state);
	for (int number = session->entry_count - 1; number >= first; number--)
		if (session->entries[number].stands &&
		    !history_apply(session, number, BACKWARDS, position))
			return outcome_refuse(outcome, "the save is damaged, so that step stays");
	if (!game_check(&(struct game){session->setup, position}, &(struct phrase){""}))
		return outcome_refuse(outcome, "the save is damaged, so that step stays");
	entry_read(session, viewer, first, entry);
	return true;
}

/* No revision may reach past a secret answer that awaits the other side's. Whether the revision was
 * accepted would reveal something about that answer. */
static bool may_pass_secrets(const struct revision *revision, struct outcome *outcome)
{
	const struct session *session = revision->session;
	struct game game = {session->setup, session->game.state, .outcome = outcome};

	if (!command_is_secret(&game, "answer"))
		return true;
	for (int number = revision->entry; number < session->entry_count; number++)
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
		if ((command_at(ruleset, i)->flags & (COMMAND_SECRET | COMMAND_APART)) ==
		    COMMAND_SECRET)
			return true;
	return false;
}

/* A side that has seen the enemy's secret answer may not then change its own. */
static bool may_change_answer(const struct revision *revision, struct outcome *outcome)
{
	const struct session *session = revision->session;
	const struct bookmark *mark = &session->entries[revision->entry];

	if (!viewer_is_side(revision->viewer) || !mark->secret ||
	    !command_is_answer(entry_line(session, revision->entry)->words[ENTRY_COMMAND]))
		return true;
	for (int number = revision->entry; number < session->entry_count; number++)
		if (session->entries[number].stands && session->entries[number].reveals)
			return game_refuse(
				&(struct game){.outcome = outcome},
				"that answer has been seen; undo back to it, and both sides "
				"will answer again");
	return true;
}

static void add_lines(struct outcome *outcome, const struct outcome *more)
{
	for (int i = 0; i < more->line_count; i++)
		outcome_add_line(outcome, more->lines[i].tone, "", more->lines[i].text);
}

/* Plays a revision of the step with this number, and says what is different. */
static bool work_out(struct revision *revision, int step, struct outcome *differences,
		     struct outcome *outcome)
{
	const struct session *session = revision->session;

	revision->entry = find_step(session, revision->viewer, step, outcome);
	if (revision->entry >= 0 && session->entries[revision->entry].is_apart)
		return game_refuse(&(struct game){.outcome = outcome},
				   "a secret pick is not revised; take it back with unpick");
	if (revision->entry < 0 || !may_change_answer(revision, outcome) ||
	    !may_pass_secrets(revision, outcome) || !replay_revision(revision, outcome))
		return false;
	differences_tell(&session->game, &(struct game){session->setup, revision->position},
			 differences);
	add_lines(differences, &revision->kept);
	return true;
}

/* A revision of a hidden order logs nothing, so undo passes over it just as it passes over the
 * order. */
static bool is_silent(const struct revision *revision, const struct outcome *differences)
{
	return revision->session->entries[revision->entry].silent &&
	       revision->command_said.line_count == 0 && differences->line_count == 0;
}

/* Everybody is told of a revision that is not silent, so only the umpire may hear more of it. */
static void add_secret_difference(const struct revision *revision, struct outcome *differences)
{
	const struct session *session = revision->session;

	if ((revision->viewer == VIEWER_UMPIRE || is_silent(revision, differences)) &&
	    differences_are_secret(&session->game,
				   &(struct game){session->setup, revision->position}))
		outcome_add_line(differences, TONE_STRONG, "", "Something secret is different");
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
	struct revision revision = {session, viewer, PURPOSE_MEND,
				    .command = command_trimmed(command), .is_preview = true};
	struct outcome differences = {0};
	bool accepted = work_out(&revision, step, &differences, outcome);

	outcome->wanted_dice = accepted && revision.command_said.wanted_dice;
	if (accepted && !outcome->wanted_dice) {
		add_secret_difference(&revision, &differences);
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

/* What is logged is public, so nothing is said of a secret command even to the umpire. */
static struct phrase words_for_mend(const struct revision *revision)
{
	struct entry old;

	entry_read(revision->session, VIEWER_PUBLIC, revision->entry, &old);
	struct moment when = entry_moment(&old, old.outcome.line_count);
	struct phrase was = entry_gist(revision->session, revision->entry);
	bool is_secret = old.outcome.secret || revision->command_said.secret;

	entry_free(&old);
	if (is_secret)
		return phrase_format("A secret step is revised.");
	return phrase_format("%s a step at %d.%d, which was: %s",
			     *revision->command ? "Changed" : "Struck out", when.turn, when.phase,
			     was.text);
}

/* Adds the differences as one line, a sentence for each, if there are any. */
static void say_differences(const struct outcome *differences, struct outcome *outcome)
{
	struct buffer sentence = {0};

	for (int i = 0; i < differences->line_count; i++)
		buffer_list(&sentence, ". ", "%s", differences->lines[i].text);
	if (sentence.length > 0)
		game_log(&(struct game){.outcome = outcome}, TONE_STRONG, "%s.",
			 buffer_text(&sentence));
	buffer_free(&sentence);
}

/* Saves the revision with these lines, the first of which undo will quote, and frees it. */
static bool commit_revision(struct session *session, struct revision *revision,
			    const struct outcome *said, struct outcome *outcome)
{
	struct pending pending = commit_begin(session);
	struct journal *journal = &session->journal;
	enum viewer viewer = revision->viewer;

	line_begin(journal, "revise");
	entry_write(journal, session->generator.draws, purpose_words[revision->purpose], said);
	entry_write_item(journal, "replaces", phrase_format("%d", revision->replaced).text);
	entry_sign(journal, session->signature);
	buffer_add(&journal->text, buffer_text(&revision->entries.text));
	line_end(journal);
	revision_free(revision);
	return commit_lines(session, pending, viewer, outcome);
}

static bool refuse_revision(struct revision *revision, struct outcome *outcome)
{
	revision_free(revision);
	return outcome_keep_refusal(outcome);
}

/* Adds a line to the end of the log, to say who did what, and a task for each difference. */
static void add_to_log(struct revision *revision, const char *text,
		       const struct outcome *differences)
{
	struct outcome said = {0};

	for (int i = 0; i < differences->line_count; i++)
		game_task(&(struct game){.outcome = &said}, "After the mend: %s.",
			  differences->lines[i].text);
	outcome_add_line(&said, TONE_NOTICE, "", text);
	line_add(&revision->entries, "aside");
	entry_write(&revision->entries, revision->draws, "", &said);
	entry_sign(&revision->entries, revision->session->signature);
	outcome_free(&said);
}

static bool keep_mend(struct session *session, struct revision *revision,
		      struct outcome *differences, struct outcome *outcome)
{
	const struct bookmark *old = &session->entries[revision->entry];
	struct outcome saved = {.secret = old->secret, .secret_side = old->secret_side};
	struct phrase words = words_for_mend(revision);

	if (!is_silent(revision, differences)) {
		outcome_add_line(&saved, TONE_NOTICE, "", words.text);
		say_differences(differences, &saved);
		add_to_log(revision, words.text, differences);
	} else if (silence_would_show(session, revision->viewer)) {
		buffer_add(&outcome->error, SILENCE_WOULD_SHOW);
		return refuse_revision(revision, outcome);
	}
	add_secret_difference(revision, differences);
	outcome_add_line(outcome, TONE_NOTICE, "", words.text);
	say_differences(differences, outcome);
	if (differences->line_count == 0)
		outcome_add_line(outcome, TONE_PLAIN, "", "Nothing on the table is different.");
	add_remarks(revision, outcome);
	json_begin_array(&outcome->result, "differences");
	for (int i = 0; i < differences->line_count; i++)
		json_text(&outcome->result, NULL, differences->lines[i].text);
	json_end_array(&outcome->result);
	bool kept = commit_revision(session, revision, &saved, outcome);

	outcome_free(&saved);
	return kept;
}

bool revise_step(struct session *session, enum viewer viewer, const char *line,
		 struct outcome *outcome)
{
	struct outcome differences = {0};
	struct buffer command = {0};
	int step = 0;
	const char *given = command_in_revision(line, &step);

	buffer_format(&command, "%s%s", *given && command_is_overruled(line) ? "overrule " : "",
		      given);
	struct revision revision = {session, viewer, PURPOSE_MEND,
				    .command = buffer_text(&command)};
	bool revised = work_out(&revision, step, &differences, outcome)
			       ? keep_mend(session, &revision, &differences, outcome)
			       : refuse_revision(&revision, outcome);

	outcome_free(&differences);
	buffer_free(&command);
	return revised;
}

/* Adds what else a player must know of a revision that he made without asking for one. */
static void say_side_effects(const struct revision *revision, struct outcome *said)
{
	say_differences(&revision->kept, said);
	add_lines(said, &revision->dropped);
}

bool revise_for_player(struct session *session, struct revision *revision, const char *words,
		       struct outcome *outcome)
{
	struct outcome saved = {0};

	if (!may_pass_secrets(revision, outcome) || !replay_revision(revision, outcome))
		return refuse_revision(revision, outcome);
	outcome_add_line(&saved, TONE_FAINT, "", words);
	outcome->offer = revision->command_said.offer;
	outcome->due = revision->command_said.due;
	if (revision->purpose == PURPOSE_KEY)
		add_lines(&saved, &revision->command_said);
	if (revision->purpose == PURPOSE_KEY && !revision->command_said.command)
		outcome_add_line(&saved, TONE_PLAIN, "", "Taken back: nothing has changed.");
	say_side_effects(revision, &saved);
	if (revision->also_struck) {
		outcome_add_line(&saved, TONE_NOTICE, "", ANSWERS_WERE_SEEN);
		add_to_log(revision, ANSWERS_WERE_SEEN, &(struct outcome){0});
	}
	bool kept = commit_revision(session, revision, &saved, outcome);

	if (kept)
		session_tell_change(session, &session->changes[session->change_count - 1], outcome);
	outcome_free(&saved);
	return kept;
}

/* The trial has shown what the command does by itself. The rest is what going back has changed. */
bool revise_going_back(struct session *session, const struct trial *trial, struct outcome *outcome)
{
	struct revision revision = {session, trial->viewer, PURPOSE_GO_BACK, session->entry_count,
				    trial->command};
	struct outcome differences = {0};

	if (!replay_revision(&revision, outcome))
		return refuse_revision(&revision, outcome);
	/* There is no step to go back to if a correction gave the piece what it has. */
	if (revision.replaced == 0) {
		revision_free(&revision);
		return trial_keep(session, trial, true, outcome);
	}
	differences_tell(&(struct game){session->setup, session->scratch},
			 &(struct game){session->setup, revision.position}, &differences);
	say_differences(&differences, outcome);
	say_side_effects(&revision, outcome);
	outcome_free(&differences);
	return commit_revision(session, &revision, outcome, outcome);
}

int session_origin_step(const struct session *session, enum viewer viewer,
			const struct piece *piece)
{
	int entry = entry_of_origin(session, piece_path(&session->game, piece).text,
				    session->entry_count);

	return entry < 0 ? 0 : steps_before(session, viewer, entry) + 1;
}

void revise_offer_replacing(const struct session *session, const struct trial *trial,
			    struct outcome *outcome)
{
	const struct game *game = &session->game;
	int entry = entry_of_origin(session,
				    piece_path(game, piece_at(game, outcome->replaces_for)).text,
				    session->entry_count);
	struct outcome preview = {0};
	struct buffer command = {0};

	if (entry < 0 || session->entries[entry].turn_after != game->state->turn ||
	    session->entries[entry].phase_after != game->state->phase)
		return;
	int step = steps_before(session, trial->viewer, entry) + 1;
	bool was_overruled = command_is_overruled(entry_line(session, entry)->words[ENTRY_COMMAND]);

	buffer_format(&command, "revise %d %s%s", step, was_overruled ? "overrule " : "",
		      command_trimmed(trial->command));
	if (session_preview_revision(session, trial->viewer, step,
				     command_in_revision(buffer_text(&command), &step), &preview)) {
		outcome_add_overrule(outcome, buffer_text(&outcome->replacing),
				     buffer_text(&command));
		/* It is the likelier of the two, so it goes first. */
		struct overrule first = outcome->overrules[0];

		outcome->overrules[0] = outcome->overrules[outcome->overrule_count - 1];
		outcome->overrules[outcome->overrule_count - 1] = first;
	}
	outcome_free(&preview);
	buffer_free(&command);
}
