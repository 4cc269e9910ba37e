/*
 * Two positions move forward together. The old one follows the saved changes, and shows which
 * question each answer went to and where each step led. The new one is played by the rules.
 */
#include "replay.h"

#include <inttypes.h>
#include <stdlib.h>

#include "adjutant/interpreter.h"
#include "differences.h"

struct replayer {
	struct revision *revision;
	const struct session *session;
	struct game old;
	struct game new;
	struct state *next; /* where a step runs */
	struct generator generator;
	int step; /* the viewer's number for the last step that he can see */
	struct outcome *outcome;
};

/* One step of the old game, and what is known of how it went. */
struct old_step {
	int number;
	struct entry entry;
	struct buffer rolled;
	struct question answered;	 /* zeroed if it is not an answer */
	const struct question *question; /* the same in the new position, or NULL */
};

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
	const struct dice *dice = question_dice(&replayer->old, question);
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

/* The open question of the same kind and subject. Of several, it is the one most like the old. */
static const struct question *question_again(const struct replayer *replayer,
					     const struct question *old)
{
	const struct question *best = NULL;
	int most = 0;

	FOR_QUESTIONS (question, &replayer->new) {
		int likeness = questions_likeness(&replayer->old, old, &replayer->new, question);

		if (likeness > most) {
			best = question;
			most = likeness;
		}
	}
	return best;
}

/* The question of the old position that a step answered, or NULL. */
static const struct question *question_answered(const struct replayer *replayer,
						const struct old_step *step)
{
	const struct question *kept = question_at(&replayer->old, step->entry.answered);

	return kept ? kept : command_answers(&replayer->old, step->entry.command);
}

/* Reads a step, and moves the old position past it. */
static bool read_step(struct replayer *replayer, struct old_step *step)
{
	const struct question *answered = question_answered(replayer, step);

	if (answered && !old_is_sound(replayer))
		return refuse_damage(replayer);
	recall_dice(replayer, step->number, answered, &step->rolled);
	if (answered) {
		step->answered = *answered;
		step->question = question_again(replayer, answered);
	}
	return history_apply(replayer->session, step->number, FORWARDS, replayer->old.state) ||
	       refuse_damage(replayer);
}

static void write_entry(struct replayer *replayer, const char *kind, const char *command,
			const struct outcome *said)
{
	struct journal *entries = &replayer->revision->entries;

	line_add(entries, kind);
	line_add(entries, phrase_format("%" PRIu64, replayer->generator.draws).text);
	entry_write(entries, command, said);
}

/* Runs a command on the new position and, unless it is refused, keeps it as a step. */
static bool play(struct replayer *replayer, struct game game, const char *command)
{
	const unsigned no_step =
		COMMAND_QUERY | COMMAND_ASIDE | COMMAND_UNDO | COMMAND_REDO | COMMAND_REVISE;
	struct journal *entries = &replayer->revision->entries;
	struct state *before = replayer->new.state;
	struct step_replay *replay = game.replay;
	int slot = replay->question ? (int)(replay->question - before->questions) : 0;

	game.setup = replayer->new.setup;
	game.state = replayer->next;
	game.before = before;
	state_copy(game.state, before);
	if (slot)
		replay->question = &game.state->questions[slot];
	if (!command_run(&game, command))
		return false;
	if (game.outcome->command->flags & no_step)
		return game_refuse(&game, "only a command that changes the game can be a step");
	write_entry(replayer, "do", command, game.outcome);
	if (slot && command_answers(&replayer->new, command))
		entry_write_item(entries, "answers", phrase_format("%d", slot).text);
	if (replay->took_rolled)
		entry_write_item(entries, "rolled", replay->rolled);
	if (replay->paused_again)
		entry_write_item(entries, "paused", "");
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
	while (number < session->entry_count && !session_is_step(session, VIEWER_UMPIRE, number));
	return number < session->entry_count &&
	       command_answers(&replayer->old, entry_line(session, number)->words[ENTRY_COMMAND]);
}

static void drop_answer(struct replayer *replayer, const struct old_step *step)
{
	struct outcome said = {0};
	struct phrase text = phrase_format("An answer is dropped, as this is no longer asked: %s",
					   step->answered.text);

	outcome_add_line(&said, TONE_FAINT, "", text.text);
	write_entry(replayer, "aside", "", &said);
	outcome_add_line(&replayer->revision->dropped, TONE_NOTICE, "", text.text);
	outcome_free(&said);
}

/* A refusal without its overruling command, which would act on the present and not on the past. */
static struct phrase reason_of(const struct outcome *said)
{
	size_t length = said->overrule.length > 0 ? said->reason_length : said->error.length;

	return phrase_format("%.*s", (int)length, buffer_text(&said->error));
}

static bool refuse_step(const struct replayer *replayer, const struct old_step *step,
			const struct outcome *said)
{
	struct game game = {.outcome = replayer->outcome};
	struct moment when = entry_moment(&step->entry, step->entry.outcome.line_count);

	if (entry_is_withheld(replayer->session, replayer->revision->viewer, step->number))
		return game_refuse(&game, "the secret step after step %d could not follow",
				   replayer->step);
	return game_refuse(&game, "step %d (%s, at %d.%d) could not follow: %s", replayer->step,
			   command_trimmed(step->entry.command), when.turn, when.phase,
			   reason_of(said).text);
}

static bool play_again(struct replayer *replayer, const struct old_step *step)
{
	struct step_replay replay = {
		.question = step->question,
		.rolled = buffer_text(&step->rolled),
		.keeps_hand = true,
		.overtakes = true,
		.end = replayer->old.state,
		.paused = was_paused(replayer, step->number),
	};
	struct outcome said = {0};
	struct game game = {
		.viewer = step->entry.outcome.secret ? VIEWER_UMPIRE : VIEWER_PUBLIC,
		.outcome = &said,
		.generator = &replayer->generator,
		.replay = &replay,
	};

	if (step->answered.kind && !step->question) {
		drop_answer(replayer, step);
		return true;
	}
	/* A secret step that no longer works is dropped, since a refusal would reveal it to the
	 * viewer.
	 */
	bool follows =
		play(replayer, game, step->entry.command) ||
		entry_is_hidden(replayer->session, replayer->revision->viewer, step->number) ||
		refuse_step(replayer, step, &said);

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

/* The new command gets any dice that the program rolled for the old, so that revising a step is no
 * way to roll again. */
static bool play_instead(struct replayer *replayer, const struct old_step *step)
{
	struct revision *revision = replayer->revision;
	struct game refuser = {.outcome = replayer->outcome};
	bool answers = command_answers(&replayer->new, revision->command) != NULL;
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
	bool played = play(replayer, game, revision->command);
	const struct outcome *said = game.outcome;

	/* The reason for refusing a secret command could reveal the command. */
	if (said->secret &&
	    (revision->is_preview || !viewer_knows(revision->viewer, said->secret_side)))
		return game_refuse(&refuser, "a secret order cannot take the place of a step here");
	return played || game_refuse(&refuser, "that cannot be step %d: %s", revision->step,
				     reason_of(said).text);
}

static bool replay_entry(struct replayer *replayer, int number, bool is_revised)
{
	const char *command = replayer->revision->command;
	struct old_step step = {number};
	bool played = true;

	entry_read(replayer->session, VIEWER_UMPIRE, number, &step.entry);
	replayer->step += session_is_step(replayer->session, replayer->revision->viewer, number);
	if (!step.entry.is_step)
		write_entry(replayer, "aside", step.entry.command, &step.entry.outcome);
	else if (!read_step(replayer, &step))
		played = false;
	else if (!is_revised || commands_are_same(command, step.entry.command))
		played = play_again(replayer, &step);
	else if (*command)
		played = play_instead(replayer, &step);
	entry_free(&step.entry);
	buffer_free(&step.rolled);
	return played;
}

static bool rewind_to(struct replayer *replayer, int first)
{
	const struct session *session = replayer->session;

	state_copy(replayer->old.state, session->game.state);
	for (int number = session->entry_count - 1; number >= first; number--) {
		if (!session->entries[number].stands)
			continue;
		if (!history_apply(session, number, BACKWARDS, replayer->old.state))
			return refuse_damage(replayer);
		replayer->revision->replaced++;
	}
	state_copy(replayer->new.state, replayer->old.state);
	return old_is_sound(replayer) || refuse_damage(replayer);
}

bool replay_from(struct revision *revision, int first, struct outcome *outcome)
{
	const struct session *session = revision->session;
	struct replayer replayer = {
		.revision = revision,
		.session = session,
		.old = {session->setup, state_new()},
		.new = {session->setup, state_new()},
		.next = state_new(),
		.generator = session->generator,
		.step = revision->step - 1,
		.outcome = outcome,
	};
	bool played = rewind_to(&replayer, first);

	for (int number = first; played && number < session->entry_count; number++) {
		if (session->entries[number].stands)
			played = replay_entry(&replayer, number, number == first);
		/* A preview stops here, since the rest depends on dice that have not been rolled.
		 */
		if (revision->command_said.wanted_dice)
			break;
	}
	revision->position = replayer.new.state;
	free(replayer.old.state);
	free(replayer.next);
	return played;
}

void revision_free(struct revision *revision)
{
	free(revision->position);
	buffer_free(&revision->entries.text);
	outcome_free(&revision->command_said);
	outcome_free(&revision->dropped);
}
