/* Playing a game again from one of its steps, on a copy, with that step changed or left out. */
#pragma once

#include "entry.h"

struct revision {
	const struct session *session;
	enum viewer viewer;
	int step;	     /* as `history` numbers it for the viewer */
	const char *command; /* to take its place; "" strikes it out */
	bool is_preview;

	/* What replay_from gives. */
	struct state *position; /* the one that the game comes to */
	struct journal entries; /* the words of the new entries, for the revision's line */
	int replaced;		/* how many entries they replace */
	struct outcome command_said;
	struct outcome dropped; /* a line for each answer that was dropped */
};

/* Plays from the entry with this number to the end. If a step is refused, so is the outcome. */
bool replay_from(struct revision *revision, int first, struct outcome *outcome);
void revision_free(struct revision *revision);
