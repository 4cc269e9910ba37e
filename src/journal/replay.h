/* Playing a game again from one of its steps, on a copy, with that step changed or left out. */
#pragma once

#include "keys.h"

struct revision {
	const struct session *session;
	enum viewer viewer;
	enum purpose purpose;
	int entry;		 /* the step that is revised; or the count of entries, to add one */
	const char *command;	 /* to take its place; "" strikes it out */
	const struct keys *keys; /* if not NULL, these make the command instead */
	int also_struck;	 /* a later step to strike out, or 0 */
	bool is_preview;

	/* What replay_revision gives. */
	struct state *position; /* the one that the game comes to */
	struct journal entries; /* the words of the new entries, for the revision's line */
	int replaced;		/* how many entries they replace */
	uint64_t draws;		/* how many numbers the dice generator has given by then */
	struct outcome command_said;
	struct outcome kept;	/* a line for each step that now departs from the rules */
	struct outcome dropped; /* a line for each answer that was dropped */
};

/* Plays to the end of the game. If that cannot be done, the outcome is refused. */
bool replay_revision(struct revision *revision, struct outcome *outcome);
void revision_free(struct revision *revision);
/* How many steps `history` lists for the viewer before this entry. */
int steps_before(const struct session *session, enum viewer viewer, int end);
