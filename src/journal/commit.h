/* Making a change: its lines are written, then saved, and only then followed into the game. */
#pragma once

#include "entry.h"

/* Marks where the lines of one change begin. */
struct pending commit_begin(const struct session *session);
/* Saves the lines written since then, and follows them. If the save fails, it drops them and
 * refuses the outcome. */
bool commit_lines(struct session *session, struct pending pending, enum viewer giver,
		  struct outcome *outcome);

/* A command that has been run on the scratch state, and what it would need to be kept. */
struct trial {
	const char *command;
	enum viewer viewer;
	int answering;
	struct generator generator;
};

/* If it is refused, the outcome still has what the rules said on the way. */
bool trial_run(struct session *session, struct trial *trial, struct outcome *outcome);
/* Writes its line, up to where further items may be added before line_end. */
void trial_write(struct session *session, const struct trial *trial, bool is_step,
		 const struct outcome *outcome);
/* Writes its line and commits it. */
bool trial_keep(struct session *session, const struct trial *trial, bool is_step,
		struct outcome *outcome);
