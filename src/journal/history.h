/*
 * The inside of a session. A session keeps the whole text of its save in memory, with an index of
 * where each entry begins. Undo, redo and the log use the index to read a line again.
 *
 * After the opening, each line of a save is one of these:
 *   do DRAWS COMMAND ITEM...     a step
 *   aside DRAWS COMMAND ITEM...  a roll or a note, which is not a step and cannot be undone
 *   undo ITEM..., redo ITEM...
 *   revise DRAWS WHY ITEM...     a revision, followed on the same line by the `do` and `aside`
 *                                entries that it puts in; one line is saved whole or not at all.
 *                                WHY is one of purpose_words
 * Saves from 1.0.0 may also have these:
 *   amend DRAWS COMMAND ITEM...  a step that replaces the last one
 *   drop                         removes the last step for good
 * DRAWS is how many numbers the dice generator had given by then. An item is four words:
 *   set KEY OLD NEW              a change to the position
 *   say TONE HEADING TEXT        a line of the log
 *   task TEXT "" ""              see game_task
 *   dice SIDE PURPOSE FACES      a roll, for the report
 *   secret SIDE "" ""            the command is that side's secret; with no side, the umpire's
 *   apart "" "" ""               it is a COMMAND_APART, which no revision takes out
 *   replaces COUNT "" ""         a revision takes out this many of the last entries that stand
 *   rolled FACES "" ""           the program's dice, for a step that a revision has played again;
 *                                any other step had the draws between the last DRAWS and its own
 *   answers SLOT "" ""           the question that an answer went to; without this, the oldest
 *   phone FORCE RECEIPT PAGE     it came from a phone
 *   paused "" "" ""              a step played again stopped for a question that has gone
 *   kept TEXT "" ""              how a step played again departs from the rules; see game_keeps
 *   did TEXT "" ""               what a step that now does nothing had done before
 *   key ACTION PATH TIMES        the step is a burst, and these keys made it, in this order
 *   origin PATH "" ""            see game_note_origin
 *   went-back PATH "" ""         see game_go_back
 *   cancelled "" "" ""           the aside tells a side that this secret order of its own has gone
 *   step ENTRY ALONG ""          what an undo or redo is for, if not the nearest step. ALONG is not
 *                                empty for a secret order that somebody else's undo took with it
 */
#pragma once

#include "adjutant/session.h"
#include "changes.h"
#include "store.h"

enum { ENTRY_DRAWS = 1, ENTRY_COMMAND = 2, ENTRY_ITEMS = 3 };

/* Why steps were played again. */
enum purpose {
	PURPOSE_MEND,	   /* `revise` */
	PURPOSE_KEY,	   /* a burst grew */
	PURPOSE_TAKE_BACK, /* a seat undid its own change, which others had followed */
	PURPOSE_GO_BACK,   /* see game_go_back */
};

extern const char *const purpose_words[];

/* Where an entry is in the text, and what is needed of it without reading it. */
struct bookmark {
	size_t offset; /* of the entry's words in the text */
	size_t length;
	uint64_t draws_before;
	int turn;
	int phase;
	int turn_after;
	int phase_after;
	int earlier_headed; /* the last entry before it with lines for the checklist, or -1 */
	bool is_step;
	bool stands; /* it has not been undone or replaced; a revision itself never stands */
	bool has_tasks;
	bool secret;
	bool silent;   /* it is a secret that logged nothing */
	bool is_apart; /* see COMMAND_APART */
	bool reveals;  /* it is the last of several secret answers, and so brought them all out */
	bool moves_on; /* as for struct change; a revision does if it leaves play somewhere else */
	int secret_side;
	int step; /* of the Turn, before it */
	struct signature by;
	/* How it was last undone: along with another step, or by itself from a phone. */
	bool undone_along;
	bool undone_by_phone;
	int replaced_by; /* the last revision that took it out, or 0 */
	/* For a revision: the first entry that it took out, and one past the last that it put in.
	 * Those that it put in come straight after it. For any other entry, both are 0. */
	int first_replaced;
	int revision_end;
	enum purpose purpose;
};

/* Where a command's lines begin in the text, and the checksum before them. */
struct pending {
	size_t start;
	uint32_t checksum;
};

struct session {
	struct setup *setup;
	struct game game;
	struct generator generator;
	struct journal journal;
	struct store store;
	struct session_watcher watcher;

	struct bookmark *entries;
	int entry_count;
	int entry_capacity;
	int last_headed;
	/* The numbers of the steps and revisions. The first steps_done of them can be undone,
	 * and the rest redone. */
	int *steps;
	int steps_done;
	int step_count;
	int step_capacity;

	struct change *changes;
	int change_count;
	int change_capacity;
	int last_serial;		  /* the highest that any question has had */
	int cancellings[SECOND_SIDE + 1]; /* by side: one past its last `cancelled` entry, or 0 */

	enum viewer last_giver; /* of the last change; the umpire if that was before a restart */
	bool is_trying;		/* see session_try */
	int revisions[VIEWER_UMPIRE + 1]; /* see session_revision */
	struct signature signature;	  /* for the lines that are written next */

	struct state *scratch; /* where a command runs */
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
/* Follows all the lines from this offset on, which are known to fit. */
void history_follow_from(struct session *session, size_t offset);

/* An entry's words. They last until an entry is next read. */
const struct line *entry_line(const struct session *session, int number);
/* The first word of its item of this kind, which lasts as long; or NULL. */
const char *entry_item(const struct session *session, int number, const char *kind);

/* Whether it has an item of this kind with this first word. */
bool entry_has_item(const struct session *session, int number, const char *kind, const char *word);
/* The last step that stands before `end` and is the origin of the piece with this path; or -1. */
int entry_of_origin(const struct session *session, const char *path, int end);

/* Applies the changes of an entry, or of a whole revision, to any state. */
bool history_apply(const struct session *session, int number, enum direction direction,
		   struct state *state);

/* Whether its command is a secret from the viewer. */
bool entry_is_withheld(const struct session *session, enum viewer viewer, int number);
/* Whether the viewer must not learn that there is such an entry. */
bool entry_is_hidden(const struct session *session, enum viewer viewer, int number);
/* Whether it stands and is not apart, so that a revision of an earlier step plays it again. */
bool entry_is_in_sequence(const struct session *session, int number);
/* Whether both are apart, and the same side's. Only then can one rest on the other. */
bool entries_are_one_sides_picks(const struct session *session, int one, int other);

/*
 * Whether a side's silent order would now wipe out something that the other seats could redo, and
 * so show them that it was given. At the table's own screen they have seen it being typed anyway.
 */
bool silence_would_show(const struct session *session, enum viewer viewer);
#define SILENCE_WOULD_SHOW                                                                         \
	"a secret order now would wipe out what can be redone, and the enemy could tell; first "   \
	"redo that, or record any public change"
