/*
 * The inside of a session. Its text is the whole save; the rest is an index into that, so that
 * undo, redo and the log read a line again when they need it.
 *
 * After the opening, each line of a save is one of:
 *   do DRAWS COMMAND ITEM...     a step
 *   amend DRAWS COMMAND ITEM...  a step in place of the last one: a burst that has grown, say
 *   aside DRAWS COMMAND ITEM...  not a step: a roll or a note
 *   drop                         takes the last step back for good: a burst that came to nothing
 *   undo, redo
 * An item is `set KEY OLD NEW`, `say TONE HEADING TEXT`, `dice SIDE PURPOSE FACES`, or `secret`
 * and three empty words.
 */
#ifndef JOURNAL_HISTORY_H
#define JOURNAL_HISTORY_H

#include "adjutant/session.h"
#include "changes.h"
#include "store.h"

enum { ENTRY_DRAWS = 1, ENTRY_COMMAND = 2, ENTRY_ITEMS = 3 };

struct bookmark {
	size_t offset; /* of the entry's line in the text */
	int turn;
	int phase;
	int earlier_headed; /* the last entry before it with lines for the checklist, or -1 */
	bool is_step;
	bool stands;
	bool silent; /* a secret that logged nothing */
};

struct session {
	struct setup *setup;
	struct game game;
	struct generator generator;
	struct journal journal;
	struct store store;

	struct bookmark *entries;
	int entry_count;
	int entry_capacity;
	int last_headed;
	/* Entries' numbers: those up to steps_done can be undone, and the rest redone. */
	int *steps;
	int steps_done;
	int step_count;
	int step_capacity;

	/* Each is true while the text is still this long, and so nothing has come since. */
	size_t burst_ends_at;
	size_t step_ends_at; /* of a step given as a command */
	bool burst_has_step;

	struct state *scratch; /* where a command runs */
	struct state *base;    /* the position before a burst */
	struct line line;      /* the one being followed */
	struct line *reread;   /* room to split any other, which each frame does dozens of times */
};

/* A session at its opening position, with no text yet. Takes over the set-up. */
struct session *history_new(struct setup *setup, uint64_t seed);

/*
 * Carries out the line at this offset of the text: the one way that the position changes, whether
 * the line is new or was saved years ago. False if it does not fit the history before it.
 */
bool history_follow(struct session *session, size_t offset);

/* Applies an entry's changes to any state. */
bool history_apply(const struct session *session, int number, enum direction direction,
		   struct state *state);

void entry_write(struct journal *journal, const char *command, const struct outcome *outcome);

/* Reads an entry, whether it stands or not. */
void entry_read(const struct session *session, int number, struct entry *entry);

#endif
