/*
 * A game being played: its position, its history and its save. This is the one way to change a
 * game, so nothing escapes undo or the save. A command is on disk before it takes effect.
 */
#ifndef ADJUTANT_SESSION_H
#define ADJUTANT_SESSION_H

#include "adjutant/problems.h"
#include "adjutant/ruleset.h"

struct session;

/* Takes over the set-up. The game is in memory alone until session_save_as. */
struct session *session_new(struct setup *setup, uint64_t seed);

/* Writes the game to a new file and keeps it there from now on. Never overwrites. */
bool session_save_as(struct session *session, const char *path, struct problems *problems);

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

/* The position now. The pointer lasts as long as the session. */
const struct game *session_game(const struct session *session);

/* NULL while the game is in memory alone. */
const char *session_path(const struct session *session);

/* The whole save, as it is or would be on disk. */
const char *session_text(const struct session *session);

/* Runs one line, `undo` and `redo` included. The caller frees the outcome, refused or not. */
bool session_run(struct session *session, const char *line, struct outcome *outcome);

/*
 * As session_run, for a screen that both players see. A step that nobody was told about is undone
 * and redone along with the one before it, so that counting undos gives nothing away; and secret
 * pieces cannot be named.
 */
bool session_run_in_public(struct session *session, const char *line, struct outcome *outcome);

/*
 * Adds a key's amount to a burst and replaces the burst's command, judging it afresh from the
 * position before its first key. A zeroed burst begins a new one, as does another unit or any
 * command in between. If refused, the burst is as it was.
 */
bool session_burst(struct session *session, struct burst *burst, const struct key *key, int piece,
		   struct outcome *outcome);

/* Whether the game can amend the last step, for this selected piece; and doing so. */
bool session_may_amend(struct session *session, int piece);
bool session_amend(struct session *session, int piece, struct outcome *outcome);

/* A command that stands: it has not been undone. */
struct entry {
	char *command; /* "" if it is a secret */
	int turn;      /* when it was given */
	int phase;
	bool is_step;		/* false for `roll` and `note` */
	struct outcome outcome; /* its lines and rolls */
};

/* Entries are numbered from 0 in the order given. The undone, and untold secrets, leave gaps. */
int session_entry_end(const struct session *session);

/* False for a gap. Otherwise the caller frees the entry. */
bool session_entry(const struct session *session, int number, struct entry *entry);
void entry_free(struct entry *entry);

typedef void replay_visitor(void *context, const struct game *after, const struct entry *entry);

/* Visits the opening position, with an entry of NULL, and then each entry that stands. */
void session_replay(const struct session *session, replay_visitor *visit, void *context);

/* The ruleset's checklist, with what each step did or would do. */
void session_checklist(const struct session *session, const struct checklist *list,
		       struct view *view);

#endif
