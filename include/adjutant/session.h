/*
 * A game being played: its position, its history and its save. This is the one way to change a
 * game, so nothing escapes undo or the save. A command is on disk before anyone sees its effect.
 */
#pragma once

#include "adjutant/action.h"
#include "adjutant/problems.h"

struct session;

/* Takes over the set-up. The game is in memory alone until session_save_as. */
struct session *session_new(struct setup *setup, uint64_t seed);

/* Writes the game to a new file and keeps it there from now on. Never overwrites. */
bool session_save_as(struct session *session, const char *path, struct problems *problems);

/*
 * A save that is deleted, moved or changed during play is written afresh, under its own name or
 * beside it. If that fails it goes in this folder, which is made if need be.
 */
void session_set_spare_folder(struct session *session, const char *folder);

/* Somebody who is told of each change once it is saved, and may add a line to what it says. */
struct session_watcher {
	void (*changed)(void *context, const struct game *game, struct outcome *outcome);
	void (*release)(void *context); /* as the session is freed */
	void *context;
};

/* A session has at most one. */
void session_watch(struct session *session, struct session_watcher watcher);

/*
 * Call before leaving a game. Checks that the save still holds it, and otherwise writes it afresh,
 * with a warning that says where. False, with an error, if the game is now in memory alone.
 */
bool session_confirm_save(struct session *session, struct problems *problems);

enum session_access {
	SESSION_PLAY,	 /* takes the file's lock, and appends */
	SESSION_READ,	 /* leaves the file alone: commands change the game in memory only */
	SESSION_SALVAGE, /* the same, stopping with a warning at the first damaged line */
};

/* NULL if there were errors. A torn last line is a warning. Opening never changes the file. */
struct session *session_open(const char *path, enum session_access access,
			     struct problems *problems);

/* Reads a save from memory, as SESSION_READ or SESSION_SALVAGE does. */
struct session *session_parse(const char *name, const char *bytes, size_t length,
			      enum session_access access, struct problems *problems);

/* Whether the file looks like a saved game, sound or not. */
bool session_is_save(const char *path);
void session_free(struct session *session);

/* The position now, secrets included. The pointer lasts as long as the session. */
const struct game *session_game(const struct session *session);

uint64_t session_seed(const struct session *session);

/* NULL while the game is in memory alone. */
const char *session_path(const struct session *session);

/* The whole save, as it is or would be on disk. */
const char *session_text(const struct session *session);

/*
 * Runs one line for a viewer, `undo`, `redo`, `history` and `revise` included. The caller frees the
 * outcome, refused or not.
 *
 * Undo passes over a secret order that the viewer knows nothing of, or an undo that seemed to do
 * nothing would show that one was given. The order stays if it can. A viewer who is one side cannot
 * give the other's secret orders, nor its own while the other could redo something; and its
 * `history` and `revise` reach only the latest steps.
 */
bool session_run_as(struct session *session, enum viewer viewer, const char *line,
		    struct outcome *outcome);
/* The same, with an answer going to the question in this slot. */
bool session_answer_as(struct session *session, enum viewer viewer, int slot, const char *line,
		       struct outcome *outcome);
/* The same for the umpire. */
bool session_run(struct session *session, const char *line, struct outcome *outcome);
/* Says what session_answer_as would say, and changes nothing. */
bool session_try(struct session *session, enum viewer viewer, int slot, const char *line,
		 struct outcome *outcome);

/* Goes up with every change that the viewer can tell has happened, and with no other. */
int session_revision(const struct session *session, enum viewer viewer);

/* Says which phone a command came from. The receipt tells one tap from another. */
struct signature {
	int force; /* whose seat it has; 0 for a command that came from no phone */
	uint64_t receipt;
	int page; /* tells apart the phones of one seat; 0 if it is not known */
};

/* Whatever is saved from now on has this signature on the same line. */
void session_sign(struct session *session, struct signature signature);
/* Whether any line has its receipt. So a tap that is sent again is known even after a restart. */
bool session_has_signature(const struct session *session, struct signature signature);

enum change_kind { CHANGE_ENTRY, CHANGE_UNDO, CHANGE_REDO };

/* What one line of the save did. Each that a viewer can see raises his revision by one. */
struct change {
	enum change_kind kind;
	int entry; /* that it added, undid or redid; -1 if it has been dropped for good */
	struct signature by;
	bool moves_on;	  /* it changed the Turn, Phase, step or active side, or gave a hand */
	bool alters_past; /* it undid, redid or mended something */
};

/* Changes are numbered from 0, with gaps for those that the viewer knows nothing of. */
int session_change_end(const struct session *session);
/* NULL for a gap. */
const struct change *session_change(const struct session *session, enum viewer viewer, int number);
/* Adds the lines that tell everybody what a change did. */
void session_tell_change(const struct session *session, const struct change *change,
			 struct outcome *said);
/* Whether it gave a hand to this side or platoon. */
bool session_change_gives_hand(const struct session *session, const struct change *change,
			       const struct piece *piece);

/*
 * Takes an action that belongs in a burst, `times` times over. If the signature's seat was last
 * doing the same to this unit, and nobody else has touched the unit since, that step grows: it is
 * judged afresh from the position before it. Undo takes back only what this call added.
 */
bool session_burst(struct session *session, const struct action *action, int piece, int times,
		   struct outcome *outcome);

/* What a seat's Undo button takes back: the seat's own last change in this Phase, even if others
 * have followed it, or else the last change of all. */
struct undoable {
	struct phrase words; /* "" if there is nothing to undo */
	int phone;	     /* the force whose phone made it, or 0 */
};

struct undoable session_undoable(const struct session *session, enum viewer viewer, int force);
/* Takes that back, for the signature's seat. */
bool session_undo_own(struct session *session, enum viewer viewer, struct outcome *outcome);

/*
 * Gives the side's last secret order that somebody else's undo or revision cancelled, unless it has
 * one again. Returns a number that no other cancelling has, or 0 if there is none.
 */
int session_cancelled_order(const struct session *session, int side, struct phrase *command);

/*
 * Says what `revise STEP COMMAND` would do, a line for each difference, and changes nothing. It
 * draws no dice: if COMMAND needs new ones, the outcome has only `wanted_dice`.
 */
bool session_preview_revision(const struct session *session, enum viewer viewer, int step,
			      const char *command, struct outcome *outcome);

/* A command that stands: it has not been undone, or replaced by a revision. */
struct entry {
	char *command; /* "" if it is a secret from the viewer */
	int turn;      /* when it was given */
	int phase;
	int turn_after; /* when it was done */
	int phase_after;
	bool is_step; /* false for `roll` and `note` */
	int answered; /* the slot of the question that it answered; 0 for the oldest, or none */
	int phone;    /* the force whose phone gave it, or 0; a damaged save may have any number */
	struct outcome outcome; /* its lines and rolls */
};

struct moment {
	int turn;
	int phase;
};

/* When one of an entry's lines happened. A step as a whole has the moment of its last line. */
struct moment entry_moment(const struct entry *entry, int line);

/* Entries are numbered from 0 in the order of the game. There are gaps for those that were undone
 * or replaced, and for secrets that the viewer knows nothing of. */
int session_entry_end(const struct session *session);

/* False for a gap. Otherwise the caller frees the entry. */
bool session_entry(const struct session *session, enum viewer viewer, int number,
		   struct entry *entry);
void entry_free(struct entry *entry);

/* Whether an entry is one of the steps that `history` numbers for this viewer, who may revise it.
 */
bool session_is_step(const struct session *session, enum viewer viewer, int number);

typedef void replay_visitor(void *context, const struct game *after, const struct entry *entry);

/* Visits the opening position, with an entry of NULL, and then each entry that the public can see.
 */
void session_replay(const struct session *session, replay_visitor *visit, void *context);

/* Adds the lines that this Turn has logged under the checklist's entries. */
void session_turn_lines(const struct session *session, struct outcome *said);
/* Gives the position before a step, secrets and all, and the step's entry, which the caller frees.
 * False, with the outcome refused, if the viewer has no such step to revise. */
bool session_before_step(const struct session *session, enum viewer viewer, int step,
			 struct state *position, struct entry *entry, struct outcome *outcome);

/* The viewer's number for the last step that gave this piece something, or 0. See game_note_origin.
 */
int session_origin_step(const struct session *session, enum viewer viewer,
			const struct piece *piece);
/* Adds the tasks of the steps that stand in this Phase, oldest first. See game_task. */
void session_phase_tasks(const struct session *session, struct outcome *said);
