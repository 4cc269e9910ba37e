/* Trying a command and keeping it: what session.c shares with amend.c. */
#ifndef JOURNAL_TRIAL_H
#define JOURNAL_TRIAL_H

#include "history.h"

/* A command that has been run on the scratch state, and what it would need to be kept. */
struct trial {
	const char *command;
	const struct state *before;
	struct generator generator;
	unsigned flags;
	bool umpire;
};

bool trial_run(struct session *session, struct trial *trial, struct outcome *outcome);

/* Saves it as a line of this kind, and only then takes it into the game. */
bool trial_keep(struct session *session, const char *kind, const struct trial *trial,
		struct outcome *outcome);

/* Takes the last step back for good. */
bool step_drop(struct session *session, struct outcome *outcome);

/* Drops all that the outcome had to say, and gives this reason. Returns false. */
bool outcome_refuse(struct outcome *outcome, const char *reason);

#endif
