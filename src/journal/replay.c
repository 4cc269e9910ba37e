/*
 * Two positions move forward together. The old one follows the saved changes, and shows which
 * question each answer went to and where each step led. The new one is played by the rules.
 *
 * What was done on the table stands. So a later step that now breaks a rule is overruled, and one
 * that can no longer be done at all is kept in its place but does nothing.
 */
#include "replay.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/interpreter.h"
#include "counterparts.h"
#include "foresight.h"

struct replayer {
	struct revision *revision;
	const struct session *session;
	struct foresight *foresight;
	struct game old;
	struct game new;
	struct state *next; /* where a step runs */
	struct generator generator;
	int last_serial;
	int last_move;	/* the last entry that took the game further */
	int counted_to; /* the entry up to which the viewer's steps have been counted */
	int steps_counted;
	struct outcome *outcome;
};

/* One step of the old game, and what is known of how it went. */
struct old_step {
	int number;
	struct entry entry;
	struct buffer rolled;
	struct question answered;	 /* zeroed if it is not an answer */
	const struct question *question; /* the same in the new position, or NULL */
	struct question *asked;		 /* as struct step_replay has them */
};

int steps_before(const struct session *session, enum viewer viewer, int end)
{
	int steps = 0;

	for (int number = 0; number < end; number++)
		steps += session_is_step(session, viewer, number);
	return steps;
}

/* The viewer's number for the last step that he can see, up to this one. Steps are counted only
 * when a message needs it, or a key would cost more in a long game. */
static int step_number(struct replayer *replayer, int number)
{
	for (; replayer->counted_to <= number; replayer->counted_to++)
		replayer->steps_counted += session_is_step(
			replayer->session, replayer->revision->viewer, replayer->counted_to);
	return replayer->steps_counted;
}

static bool refuse_damage(const struct replayer *replayer)
{
	struct game game = {.outcome = replayer->outcome};

	return game_refuse(&game, "the save is damaged there, so the game cannot be played again");
}

/* Opening a save checks only its last position, so an earlier one is checked before the rules run
 * on it or its questions are read. */
static bool old_is_sound(const struct replayer *replayer)
{
	struct phrase ignored;

	return game_check(&replayer->old, &ignored);
}

/* Adds the faces that the program rolled for a step, which answered `question` if that is not NULL.
 */
static void recall_dice(const struct replayer *replayer, int number,
			const struct question *question, struct buffer *rolled)
{
	const struct session *session = replayer->session;
	const struct dice *dice = question_dice(&replayer->old, question, &(struct dice){0});
	struct generator generator = {session->generator.seed,
				      session->entries[number].draws_before};
	const char *kept = entry_item(session, number, "rolled");
	struct faces faces;
	uint64_t draws = 0;

	if (kept) {
		buffer_add(rolled, kept);
		return;
	}
	line_read_count(entry_line(session, number)->words[ENTRY_DRAWS], &draws);
	faces.count = 0;
	if (dice && generator.draws < draws)
		dice_roll(dice, &generator, &faces);
	while (generator.draws < draws && faces.count < DICE_MAX)
		faces.face[faces.count++] = generator_roll(&generator, 6);
	for (int i = 0; i < faces.count; i++)
		buffer_list(rolled, " ", "%d", faces.face[i]);
}

/* The question of the old position that a step answered, or NULL. */
static const struct question *question_answered(const struct replayer *replayer,
						const struct old_step *step)
{
	const struct question *kept = question_at(&replayer->old, step->entry.answered);

	return kept ? kept : command_answers(&replayer->old, step->entry.command);
}

/* A step may close one question and ask another in its slot, so they are known by their serials.
 * Those of a save from 1.0.0 have none, and are known by their slots. */
static int identity_of(const struct state *state, const struct question *question)
{
	return question->serial ? question->serial : -(int)(question - state->questions);
}

static bool is_among(const int *identities, int identity)
{
	while (*identities && *identities != identity)
		identities++;
	return *identities != 0;
}

/* Moves the old position past a step, and notes the questions that the step asked. */
static bool follow_old_step(struct replayer *replayer, struct old_step *step, int answered_slot)
{
	struct state *old = replayer->old.state;
	int were_open[STATE_MAX_QUESTIONS + 1] = {0};
	int open_count = 0;
	int count = 0;

	FOR_QUESTIONS (question, &replayer->old)
		if (question - old->questions != answered_slot)
			were_open[open_count++] = identity_of(old, question);
	if (!history_apply(replayer->session, step->number, FORWARDS, old) ||
	    (question_next(&replayer->old, NULL) && !old_is_sound(replayer)))
		return refuse_damage(replayer);
	step->asked = memory_new((size_t)old->question_end * sizeof(*step->asked));
	FOR_QUESTIONS (question, &replayer->old)
		if (!is_among(were_open, identity_of(old, question)))
			step->asked[count++] =
				question_translated(&replayer->old, &replayer->new, question);
	return true;
}

static bool read_step(struct replayer *replayer, struct old_step *step)
{
	const struct question *answered = question_answered(replayer, step);

	recall_dice(replayer, step->number, answered, &step->rolled);
	if (!answered)
		return follow_old_step(replayer, step, 0);
	step->answered = question_translated(&replayer->old, &replayer->new, answered);
	step->question = question_counterpart(&replayer->old, &replayer->new, answered);
	return follow_old_step(replayer, step, (int)(answered - replayer->old.state->questions));
}

static void begin_entry(struct replayer *replayer, const char *kind, const char *command,
			const struct outcome *said)
{
	line_add(&replayer->revision->entries, kind);
	entry_write(&replayer->revision->entries, replayer->generator.draws, command, said);
}

/* A question that is asked just as it was before is the same question, so an answer that somebody
 * has begun for it is still good. */
static void keep_serials(const struct replayer *replayer, const struct game *game,
			 const struct old_step *step)
{
	FOR_QUESTIONS (question, game) {
		for (struct question *was = step->asked; was && was->kind; was++) {
			if (question->serial <= replayer->last_serial || !was->serial ||
			    !questions_ask_the_same(was, question))
				continue;
			question->serial = was->serial;
			was->serial = 0;
		}
	}
}

/* Runs a command on the new position and, unless it is refused, keeps it as a step. */
static bool play(struct replayer *replayer, struct game game, const char *command,
		 const struct old_step *step)
{
	struct journal *entries = &replayer->revision->entries;
	struct state *before = replayer->new.state;
	struct step_replay *replay = game.replay;
	int slot = replay->question ? (int)(replay->question - before->questions) : 0;

	game.setup = replayer->new.setup;
	game.state = replayer->next;
	game.before = before;
	game.last_serial = replayer->last_serial;
	state_copy(game.state, before);
	replay->foreseen = foresight_of_step(replayer->foresight, &game, step->number);
	if (slot)
		replay->question = &game.state->questions[slot];
	if (!command_run(&game, command))
		return false;
	if (game.outcome->command->flags & COMMAND_NO_STEP)
		return game_refuse(&game, "only a command that changes the game can be a step");
	if (game.outcome->command->flags & COMMAND_APART)
		return game_refuse(&game, "a pick cannot take the place of a step");
	keep_serials(replayer, &game, step);
	replayer->last_serial = game.last_serial;
	foresight_note_step(replayer->foresight, &game, step->number);
	begin_entry(replayer, "do", command, game.outcome);
	if (slot && command_answers(&replayer->new, command))
		entry_write_item(entries, "answers", phrase_format("%d", slot).text);
	if (replay->took_rolled)
		entry_write_item(entries, "rolled", replay->rolled);
	if (replay->paused_again)
		entry_write_item(entries, "paused", "");
	entry_write_links(entries, &game, game.outcome);
	changes_write(entries, game.setup, before, game.state);
	replayer->new.state = game.state;
	replayer->next = before;
	return true;
}

/* Whether the old game stopped after this step for a question, and went on by answering it. */
static bool was_paused(const struct replayer *replayer, int number)
{
	const struct session *session = replayer->session;

	if (entry_item(session, number, "paused"))
		return true;
	do
		number++;
	while (number < session->entry_count &&
	       !(session->entries[number].is_step && entry_is_in_sequence(session, number)));
	return number < session->entry_count &&
	       command_answers(&replayer->old, entry_line(session, number)->words[ENTRY_COMMAND]);
}

static void drop_answer(struct replayer *replayer, const struct old_step *step, const char *why)
{
	struct outcome said = {0};
	struct phrase text =
		phrase_format("An answer is dropped, as %s: %s", why,
			      (step->question ? step->question : &step->answered)->text);

	outcome_add_line(&said, TONE_FAINT, "", text.text);
	begin_entry(replayer, "aside", "", &said);
	outcome_add_line(&replayer->revision->dropped, TONE_NOTICE, "", text.text);
	outcome_free(&said);
}

/* What the step did when it was last played in earnest, from its lines in the log. */
static struct phrase step_summary(const struct replayer *replayer, const struct old_step *step)
{
	enum { LONGEST = 60 };
	const char *kept = entry_item(replayer->session, step->number, "did");
	struct buffer clean = {0};

	text_add_clean(&clean, kept ? kept : entry_summary(replayer->session, step->number).text);
	struct phrase all = without_edition_label(phrase_take(&clean).text);
	size_t length = strlen(all.text);

	if (length > 0 && all.text[length - 1] == '.')
		all.text[length - 1] = '\0';
	return text_width(all.text) <= LONGEST
		       ? all
		       : phrase_format("%.*s…", (int)text_fit(all.text, LONGEST - 1), all.text);
}

/* "7 at 1.2 (Scouts rallies 2 Shock, now 0 on 2)". */
static struct phrase step_named(struct replayer *replayer, const struct old_step *step)
{
	struct moment when = entry_moment(&step->entry, step->entry.outcome.line_count);

	return phrase_format("%d at %d.%d (%s)", step_number(replayer, step->number), when.turn,
			     when.phase, step_summary(replayer, step).text);
}

static bool refuse_step(struct replayer *replayer, const struct old_step *step,
			const struct outcome *said)
{
	struct game game = {.outcome = replayer->outcome};

	if (entry_is_withheld(replayer->session, replayer->revision->viewer, step->number))
		return game_refuse(&game, "the secret step after step %d could not follow",
				   step_number(replayer, step->number));
	return game_refuse(&game, "step %s could not follow: %s", step_named(replayer, step).text,
			   buffer_text(&said->error));
}

/* Ends the entry of a step that was played again. It is named among the differences only if it has
 * come to depart from the rules by this revision. */
static void end_entry_as_before(struct replayer *replayer, const struct old_step *step,
				const char *kept)
{
	struct revision *revision = replayer->revision;
	struct keys keys;

	entry_sign(&revision->entries, replayer->session->entries[step->number].by);
	if (keys_read(replayer->session, step->number, &keys))
		keys_write(&revision->entries, &keys);
	if (!*kept)
		return;
	entry_write_item(&revision->entries, "kept", kept);
	if (!step->entry.outcome.secret &&
	    !entry_has_item(replayer->session, step->number, "kept", kept))
		game_log(&(struct game){.outcome = &revision->kept}, TONE_NOTICE, "Step %s %s",
			 step_named(replayer, step).text, kept);
}

/* The step keeps its place and its dice, so a later revision can bring it back. */
static void leave_undone(struct replayer *replayer, const struct old_step *step,
			 const struct outcome *refusal)
{
	const char *reason = buffer_text(&refusal->error);
	/* The first sentence is the reason. The rest is advice for a command given now. */
	struct phrase kept =
		phrase_format("now does nothing: %.*s", (int)strcspn(reason, ";:."), reason);
	struct phrase did = step_summary(replayer, step);
	struct outcome said = {0};

	outcome_add_line(&said, TONE_FAINT, "",
			 phrase_format("A step (%s) %s.", did.text, kept.text).text);
	begin_entry(replayer, "do", step->entry.command, &said);
	entry_write_item(&replayer->revision->entries, "did", did.text);
	if (step->rolled.length > 0)
		entry_write_item(&replayer->revision->entries, "rolled",
				 buffer_text(&step->rolled));
	end_entry_as_before(replayer, step, kept.text);
	outcome_free(&said);
}

/* Whether the refused step may do nothing. Play cannot go on without a step that moves it on, nor
 * can anything be done to a piece that was never in the game. */
static bool may_do_nothing(const struct outcome *refusal)
{
	unsigned flags = refusal->command ? refusal->command->flags : 0;

	if (refusal->names_gone_piece)
		return true;
	return refusal->was_read && (flags & COMMAND_ADVANCES) != COMMAND_ADVANCES;
}

static bool pass_over(struct replayer *replayer, const struct old_step *step,
		      const struct outcome *refusal)
{
	const struct session *session = replayer->session;

	/* To refuse for the sake of a secret order would reveal it to the viewer. */
	if (entry_is_hidden(session, replayer->revision->viewer, step->number)) {
		line_add(&replayer->revision->entries, "aside");
		entry_write_cancelling(&replayer->revision->entries, session,
				       replayer->generator.draws, step->number);
		return true;
	}
	if (step->entry.outcome.secret || (!step->question && !may_do_nothing(refusal)))
		return refuse_step(replayer, step, refusal);
	if (step->question)
		drop_answer(replayer, step, "it does not fit what is now asked");
	else
		leave_undone(replayer, step, refusal);
	return true;
}

static int origin_of(const struct replayer *replayer, const struct old_step *step)
{
	const char *path = entry_item(replayer->session, step->number, "origin");
	const struct piece *piece = path ? piece_find(&replayer->new, path) : NULL;

	return piece ? piece->ref : 0;
}

static bool play_again(struct replayer *replayer, const struct old_step *step)
{
	bool is_faithful =
		!step->question || questions_ask_the_same(&step->answered, step->question);
	struct step_replay replay = {
		.question = step->question,
		.rolled = buffer_text(&step->rolled),
		.overtakes = true,
		.end = replayer->old.state,
		.step_before = replayer->session->entries[step->number].step,
		.origin = origin_of(replayer, step),
		.went_on = step->number < replayer->last_move,
		.asked = is_faithful ? step->asked : NULL,
		.paused = was_paused(replayer, step->number),
	};
	struct outcome said = {0};
	struct game game = {
		.viewer = step->entry.outcome.secret ? VIEWER_UMPIRE : VIEWER_PUBLIC,
		.outcome = &said,
		.generator = &replayer->generator,
		.replay = &replay,
	};
	bool follows = true;

	if (step->answered.kind && !step->question)
		drop_answer(replayer, step, "this is no longer asked");
	else if (play(replayer, game, step->entry.command, step))
		end_entry_as_before(replayer, step, buffer_text(&said.kept));
	else
		follows = pass_over(replayer, step, &said);
	outcome_free(&said);
	return follows;
}

/* Whether the old step went on past every question that is open before it. */
static bool overtook_all(const struct replayer *replayer)
{
	FOR_QUESTIONS (question, &replayer->new) {
		ptrdiff_t slot = question - replayer->new.state->questions;

		if (!question->overtaken && !replayer->old.state->questions[slot].overtaken)
			return false;
	}
	return true;
}

static bool refuse_command(struct replayer *replayer, const struct old_step *step,
			   const struct outcome *said)
{
	struct game game = {.outcome = replayer->outcome};
	int number =
		step_number(replayer, smaller_of(step->number, replayer->session->entry_count - 1));

	for (int i = 0; i < said->overrule_count; i++) {
		struct buffer command = {0};

		buffer_format(&command, "revise %d %s", number, said->overrules[i].command);
		outcome_add_overrule(game.outcome, said->overrules[i].words, buffer_text(&command));
		buffer_free(&command);
	}
	return game_refuse(&game, "that cannot be step %d: %s", number, buffer_text(&said->error));
}

/* The new command gets any dice that the program rolled for the old, so that revising a step is no
 * way to roll again. */
static bool play_instead(struct replayer *replayer, const struct old_step *step,
			 const char *command)
{
	struct revision *revision = replayer->revision;
	bool answers = command_answers(&replayer->new, command) != NULL;
	struct step_replay replay = {
		.question = step->question,
		.rolled = answers == (step->question != NULL) ? buffer_text(&step->rolled) : "",
		.overtakes = overtook_all(replayer),
	};
	struct game game = {
		.viewer = revision->viewer,
		.outcome = &revision->command_said,
		.generator = revision->is_preview ? NULL : &replayer->generator,
		.replay = &replay,
	};
	bool played = play(replayer, game, command, step);
	const struct outcome *said = game.outcome;

	/* The reason for refusing a secret command could reveal the command. */
	if (said->secret &&
	    (revision->is_preview || !viewer_knows(revision->viewer, said->secret_side)))
		return game_refuse(&(struct game){.outcome = replayer->outcome},
				   "a secret order cannot take the place of a step here");
	if (!played)
		return refuse_command(replayer, step, said);
	entry_sign(&revision->entries, revision->keys ? replayer->session->entries[step->number].by
						      : replayer->session->signature);
	if (revision->keys)
		keys_write(&revision->entries, revision->keys);
	return true;
}

static bool play_revised(struct replayer *replayer, const struct old_step *step)
{
	const struct revision *revision = replayer->revision;
	struct buffer command = {0};
	bool played = true;

	if (revision->keys)
		keys_command(&replayer->new, revision->keys, &command);
	else
		buffer_add(&command, revision->command);
	if (!revision->keys && commands_are_same(revision->command, step->entry.command))
		played = play_again(replayer, step);
	else if (command.length > 0)
		played = play_instead(replayer, step, buffer_text(&command));
	buffer_free(&command);
	return played;
}

static void copy_aside(struct replayer *replayer, const struct old_step *step)
{
	struct journal *entries = &replayer->revision->entries;

	begin_entry(replayer, "aside", step->entry.command, &step->entry.outcome);
	entry_sign(entries, replayer->session->entries[step->number].by);
}

static bool replay_entry(struct replayer *replayer, int number)
{
	const struct revision *revision = replayer->revision;
	struct old_step step = {number};
	bool played = true;

	entry_read(replayer->session, VIEWER_UMPIRE, number, &step.entry);
	if (!step.entry.is_step)
		copy_aside(replayer, &step);
	else if (!read_step(replayer, &step))
		played = false;
	else if (number == revision->entry)
		played = play_revised(replayer, &step);
	else if (!revision->also_struck || number != revision->also_struck)
		played = play_again(replayer, &step);
	entry_free(&step.entry);
	buffer_free(&step.rolled);
	free(step.asked);
	return played;
}

static bool rewind_to(struct replayer *replayer, int first)
{
	const struct session *session = replayer->session;

	state_copy(replayer->old.state, session->game.state);
	for (int number = session->entry_count - 1; number >= first; number--) {
		if (!entry_is_in_sequence(session, number))
			continue;
		if (!history_apply(session, number, BACKWARDS, replayer->old.state))
			return refuse_damage(replayer);
		if (session->entries[number].moves_on)
			replayer->last_move = larger_of(replayer->last_move, number);
		replayer->revision->replaced++;
	}
	state_copy(replayer->new.state, replayer->old.state);
	return old_is_sound(replayer) || refuse_damage(replayer);
}

static bool replay_once(struct revision *revision, struct foresight *foresight,
			struct outcome *outcome)
{
	const struct session *session = revision->session;
	struct replayer replayer = {
		.revision = revision,
		.session = session,
		.foresight = foresight,
		.old = {session->setup, state_new()},
		.new = {session->setup, state_new()},
		.next = state_new(),
		.generator = session->generator,
		.last_serial = session->last_serial,
		.outcome = outcome,
	};
	bool played = rewind_to(&replayer, foresight->first);

	/* A preview stops at dice that have not been rolled, since the rest depends on them. */
	for (int number = foresight->first;
	     played && number < session->entry_count && !revision->command_said.wanted_dice;
	     number++)
		if (entry_is_in_sequence(session, number))
			played = replay_entry(&replayer, number);
	if (played && revision->entry == session->entry_count)
		played = play_instead(&replayer, &(struct old_step){revision->entry},
				      revision->command);
	revision->position = replayer.new.state;
	revision->draws = replayer.generator.draws;
	free(replayer.old.state);
	free(replayer.next);
	return played;
}

bool replay_revision(struct revision *revision, struct outcome *outcome)
{
	struct foresight foresight;
	struct outcome refusal = {0};

	foresight_begin(&foresight, revision->session, revision->entry);
	bool played = replay_once(revision, &foresight, &refusal);

	while (!revision->command_said.wanted_dice && foresight_learn(&foresight, played)) {
		revision_free(revision);
		outcome_free(&refusal);
		played = replay_once(revision, &foresight, &refusal);
	}
	if (!played)
		game_refuse(&(struct game){.outcome = outcome}, "%s", buffer_text(&refusal.error));
	for (int i = 0; i < refusal.overrule_count; i++)
		outcome_add_overrule(outcome, refusal.overrules[i].words,
				     refusal.overrules[i].command);
	outcome_free(&refusal);
	foresight_free(&foresight);
	return played;
}

void revision_free(struct revision *revision)
{
	free(revision->position);
	revision->position = NULL;
	revision->replaced = 0;
	buffer_free(&revision->entries.text);
	outcome_free(&revision->command_said);
	outcome_free(&revision->kept);
	outcome_free(&revision->dropped);
}
