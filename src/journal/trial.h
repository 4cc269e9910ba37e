/* Trying a command and keeping it: what session.c shares with amend.c. */
#pragma once

#include "entry.h"

/* A command that has been run on the scratch state, and what it would need to be kept. */
struct trial {
	const char *command;
	const struct state *before;
	struct generator generator;
	enum viewer viewer;
	int answering;
};

enum keeping { KEEP_AS_STEP, KEEP_AS_AMENDMENT, KEEP_AS_ASIDE };

bool trial_run(struct session *session, struct trial *trial, struct outcome *outcome);

/* Saves it, and only then takes it into the game. */
bool trial_keep(struct session *session, enum keeping keeping, const struct trial *trial,
		struct outcome *outcome);

/* Takes the last step back for good. */
bool step_drop(struct session *session, struct outcome *outcome);

/* Drops all that the outcome had to say, and gives this reason. Returns false. */
bool outcome_refuse(struct outcome *outcome, const char *reason);
