/* Doing the last step again from the position before it: bursts as they grow, and amendments. */
#include "adjutant/interpreter.h"
#include "adjutant/memory.h"
#include "trial.h"

/* Makes `base` the position before the last step, unless it still is. */
static void rewind_base(struct session *session)
{
	if (session->base_holds_at == session->journal.text.length)
		return;
	state_copy(session->base, session->game.state);
	history_apply(session, session->steps[session->steps_done - 1], BACKWARDS, session->base);
	session->base_holds_at = session->journal.text.length;
}

static bool continues_burst(const struct session *session, const struct burst *burst, int piece)
{
	const struct game *game = &session->game;

	if (burst->count == 0 || burst->ends_at != session->journal.text.length)
		return false;
	const struct piece *first = piece_at(game, burst->tallies[0].piece);

	return first && piece_unit(game, first) == piece_unit(game, piece_at(game, piece));
}

static bool add_to_burst(struct burst *burst, const struct action *action, int piece)
{
	int at = 0;

	while (at < burst->count && burst->tallies[at].piece != piece)
		at++;
	if (at == BURST_MAX_PIECES)
		return false;
	burst->count = larger_of(burst->count, at + 1);
	burst->tallies[at].piece = piece;
	burst->tallies[at].counters[action->counter] += action->amount;
	return true;
}

/* Puts the burst's new command in place of its last, if it has one. */
static bool replace_burst(struct session *session, const char *command, struct burst *burst,
			  struct outcome *outcome)
{
	struct trial trial = {.command = command, .before = session->base};
	bool has_step = burst->has_step;

	if (*command && !trial_run(session, &trial, outcome))
		return false;
	bool changes = *command && !state_equal(trial.before, session->scratch);

	if (changes &&
	    !trial_keep(session, has_step ? KEEP_AS_AMENDMENT : KEEP_AS_STEP, &trial, outcome))
		return false;
	if (!changes && has_step) {
		outcome_add_line(outcome, TONE_PLAIN, "", "Taken back: nothing has changed.");
		if (!step_drop(session, outcome))
			return false;
	}
	burst->has_step = changes;
	burst->ends_at = session->journal.text.length;
	session->base_holds_at = changes ? burst->ends_at : 0;
	return true;
}

bool session_burst(struct session *session, struct burst *burst, const struct action *action,
		   int piece, struct outcome *outcome)
{
	const struct game before = {.setup = session->setup, .state = session->base};
	struct burst grown = continues_burst(session, burst, piece) ? *burst : (struct burst){0};
	struct buffer command = {0};

	if (!add_to_burst(&grown, action, piece))
		return outcome_refuse(outcome, "one burst cannot take in more teams than that");
	if (grown.has_step) {
		rewind_base(session);
	} else {
		state_copy(session->base, session->game.state);
		session->base_holds_at = 0;
	}
	session->setup->ruleset->hooks.burst(&before, &grown, &command);
	bool accepted = replace_burst(session, buffer_text(&command), &grown, outcome);

	if (accepted)
		*burst = grown;
	buffer_free(&command);
	return accepted;
}

/* A step can be amended only straight after it is given, and not after an undo or a restart. */
static void write_amendment(struct session *session, int piece, struct buffer *command)
{
	const struct game before = {.setup = session->setup, .state = session->base};

	struct entry last;

	if (session->step_ends_at != session->journal.text.length)
		return;
	rewind_base(session);
	entry_read(session, VIEWER_PUBLIC, session->steps[session->steps_done - 1], &last);
	const char *faces = last.outcome.roll_count > 0 ? last.outcome.rolls[0].faces : "";

	command_amend(&before, last.command, &(struct amendment){faces, piece}, command);
	entry_free(&last);
}

bool session_may_amend(struct session *session, int piece)
{
	struct outcome outcome = {0};
	struct buffer command = {0};

	write_amendment(session, piece, &command);
	struct trial trial = {.command = buffer_text(&command), .before = session->base};
	bool may = command.length > 0 && trial_run(session, &trial, &outcome);

	outcome_free(&outcome);
	buffer_free(&command);
	return may;
}

bool session_amend(struct session *session, int piece, struct outcome *outcome)
{
	struct buffer command = {0};

	write_amendment(session, piece, &command);
	if (command.length == 0)
		return outcome_refuse(outcome, "the last step cannot be amended");
	struct trial trial = {.command = buffer_text(&command), .before = session->base};
	bool amended = trial_run(session, &trial, outcome) &&
		       trial_keep(session, KEEP_AS_AMENDMENT, &trial, outcome);

	if (amended)
		session->step_ends_at = session->journal.text.length;
	buffer_free(&command);
	return amended;
}
