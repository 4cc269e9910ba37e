/*
 * Which steps must foresee a later one, when a game is played again; see game_go_back. That is
 * first taken from the old game. If the new one turns out to go back to other steps, it is played
 * once more.
 */
#pragma once

#include "history.h"

/* A step, and a piece whose origin it is. */
struct origin {
	int entry;
	char *path;
};

struct origins {
	struct origin *items;
	int count;
	int capacity;
};

struct foresight {
	const struct session *session;
	int first; /* the entry from which the game must be played again */
	int tries;
	struct origins assumed;	  /* those that are played as foreseen */
	struct origins noted;	  /* every origin of this try so far */
	struct origins gone_back; /* those that this try has gone back to */
	int *refs;		  /* for foresight_of_step */
};

/* For a revision of this entry. */
void foresight_begin(struct foresight *foresight, const struct session *session, int entry);
/* The pieces that are foreseen in a step, ending with 0. They last until the next call. */
const int *foresight_of_step(struct foresight *foresight, const struct game *game, int entry);
/* Call this when a step has been played, with the game that has its outcome. */
void foresight_note_step(struct foresight *foresight, const struct game *game, int entry);
/* After a try, which may not have reached the end: whether another is needed. */
bool foresight_learn(struct foresight *foresight, bool reached_end);
void foresight_free(struct foresight *foresight);
