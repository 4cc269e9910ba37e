/*
 * The inside of a session. A session keeps the whole text of its save in memory, with an index of
 * where each entry begins. Undo, redo and the log use the index to read a line again.
 *
 * After the opening, each line of a save is one of these:
 *   do DRAWS COMMAND ITEM...     a step
 *   amend DRAWS COMMAND ITEM...  a step that replaces the last one, as when a burst grows
 *   aside DRAWS COMMAND ITEM...  a roll or a note, which is not a step and cannot be undone
 *   drop                         removes the last step for good, as when a burst cancels out
 *   undo, redo
 * DRAWS is how many numbers the dice generator had given by then. An item is four words:
 *   set KEY OLD NEW              a change to the position
 *   say TONE HEADING TEXT        a line of the log
 *   dice SIDE PURPOSE FACES      a roll, for the report
 *   secret SIDE "" ""            the command is that side's secret; with no side, the umpire's
 */
#pragma once

#include "adjutant/session.h"
#include "changes.h"
#include "store.h"

enum { ENTRY_DRAWS = 1, ENTRY_COMMAND = 2, ENTRY_ITEMS = 3 };

/* Where an entry is in the text, and what is needed of it without reading it. */
struct bookmark {
	size_t offset; /* of the entry's line in the text */
	int turn;
	int phase;
	int earlier_headed; /* the last entry before it with lines for the checklist, or -1 */
	bool is_step;
	bool stands; /* it has not been undone */
	bool silent; /* it is a secret that logged nothing */
	int secret_side;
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
	/* The numbers of the entries that are steps. The first steps_done of them can be undone,
	 * and the rest redone. */
	int *steps;
	int steps_done;
	int step_count;
	int step_capacity;

	/* The length of the text after the last burst, and after the last step that was given as a
	 * command. If the text is still that long, nothing has happened since. */
	size_t burst_ends_at;
	size_t step_ends_at;
	bool burst_has_step;

	struct state *scratch; /* where a command runs */
	struct state *base;    /* the position before a burst */
	struct line line;      /* the one being followed */
	struct line *reread;   /* an earlier one that is being read again */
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
void entry_read(const struct session *session, enum viewer viewer, int number, struct entry *entry);
/* Whether the viewer must not learn that there is such an entry. */
bool entry_is_hidden(const struct session *session, enum viewer viewer, int number);
