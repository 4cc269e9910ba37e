/*
 * A game is one of these tables. The core and the front end know a game by nothing else, so they
 * never ask which is being played.
 */
#ifndef ADJUTANT_RULESET_H
#define ADJUTANT_RULESET_H

#include "adjutant/question.h"

enum { CHECKLIST_MAX = 48, BURST_MAX_PIECES = 32, BURST_COUNTERS = 3 };

enum progress { PROGRESS_TO_COME, PROGRESS_IN_HAND, PROGRESS_DONE };

/* Under each entry the core shows what was logged with its key, or else would be, or its note. */
struct checklist_entry {
	char key[WORD_SIZE];
	char title[2 * WORD_SIZE];
	struct phrase note;
	enum progress progress;
};

struct checklist {
	struct phrase title;
	bool leads; /* it matters more than the forces now, and takes their place on a small screen
		     */
	int count;
	struct checklist_entry entries[CHECKLIST_MAX];
};

enum panel_place {
	PANEL_LEFT,  /* the two under the forces: 3 rows of 37 columns at the least */
	PANEL_RIGHT, /* its rows may be selectable */
	PANEL_STRIP, /* the whole width, 1 or 2 rows, wrapped */
	PANEL_PAGE,  /* opened by its key */
};

/* Tables of panels end with a zeroed entry. */
struct panel {
	const char *title;
	enum panel_place place;
	char key; /* opens it as a page; may be 0 */
	void (*fill)(const struct game *game, struct view *view);
};

/* A run of keys on one unit, which the front end counts and the game turns into one command. */
struct burst {
	int count;
	struct tally {
		int piece;
		int counters[BURST_COUNTERS];
	} tallies[BURST_MAX_PIECES];
};

/* The last step, which a key has asked to be done again a little differently. */
struct amendment {
	const char *command;
	const char *faces; /* that it rolled or was given, as digits; "" if none */
	int piece;	   /* the one that is selected */
};

/*
 * Tables of keys end with a zeroed entry. The front end keeps for itself the digits and
 * g m r u U q ? : / + - space . d D O L C R N i and #; it binds n to `next` unless a game does.
 */
struct key {
	char key;
	const char *label; /* on the key bar: "shock" */
	const char *help;
	/*
	 * The start of a command. The selected piece fills the first argument that takes it, and a
	 * form asks for the rest. If several commands start so, a menu offers them.
	 */
	const char *command;
	/* If the selected piece has any of these traits, it adds to the burst instead. */
	unsigned burst_traits;
	int counter;
	int amount;
	/* Whether it is on the key bar now, where the first have the best claim. NULL for never. */
	bool (*on_bar)(const struct game *game, const struct piece *selected,
		       const struct burst *burst);
	bool amends; /* it amends the last step instead, if the game has a way to */
};

/* A page of help in our own words. Newlines part paragraphs. Tables end with a zeroed entry. */
struct topic {
	const char *title;
	const char *text;
	const char *table; /* a key of the rules file to show with it, or NULL */
};

/* The tutorial shows the first lesson that has not been done. Tables end with a zeroed entry. */
struct lesson {
	const char *title;
	const char *text;
	bool (*done)(const struct game *game, const struct piece *selected);
};

/* Each may be NULL. Those that return bool may refuse the command. */
struct ruleset_hooks {
	/* Before the core does what it is named for. NULL stands for `detach` and `leave`. */
	bool (*marking)(struct game *game, struct piece *piece, int marker, bool on);
	bool (*attaching)(struct game *game, struct piece *leader, struct piece *troops);
	bool (*entering)(struct game *game, struct piece *troops, struct piece *terrain);
	bool (*removing)(struct game *game, struct piece *piece);
	/* After `add`; and after `set`, with a piece of NULL for a key of the game's own. */
	bool (*added)(struct game *game, struct piece *piece);
	bool (*corrected)(struct game *game, struct piece *piece, const char *key);
	/* `leave`, for troops in no terrain: whether they had something else to leave. */
	bool (*withdraw)(struct game *game, struct piece *troops);
	/* After every command: judges whatever follows from the position. */
	void (*settle)(struct game *game);
	/* What must hold for the rules to be safe to run. Returns a fault, or NULL. */
	const char *(*check)(const struct game *game);
	/* Adds derived values to the state's JSON object. */
	void (*json)(const struct game *game, struct buffer *json);
	/* On a preview: plays the checklist's remaining steps, passing over questions. */
	void (*look_ahead)(struct game *game);
	/* Writes the one command for a burst, given the position before it; nothing for no change.
	 */
	void (*burst)(const struct game *game, const struct burst *burst, struct buffer *command);
	/* Likewise the command to stand in for the last step; nothing if it cannot be amended. */
	void (*amend)(const struct game *before, const struct amendment *amendment,
		      struct buffer *command);
};

/* What the players see, so none may show a secret. All are required. */
struct ruleset_views {
	/* One row: "Turn 2 · Phase 7 · British phase". */
	void (*headline)(const struct game *game, struct view *view);
	/* One row, to follow the side's name. Its numbers may be selectable. */
	void (*side)(const struct game *game, int side, struct view *view);
	/* 37 columns at the least; two cells, of which the first is clipped to spare the second. */
	void (*roster)(const struct game *game, int side, struct view *view);
	/* One short row: what the game waits for when no question is open. */
	void (*waiting)(const struct game *game, struct view *view);
	void (*checklist)(const struct game *game, struct checklist *list);
	/* Why any piece is as it is, and what it may not do. The first row must stand alone. */
	void (*explain)(const struct game *game, const struct piece *piece, struct view *view);
	/* What goes back on the table when a game is resumed. */
	void (*on_table)(const struct game *game, struct view *view);
	/* For the report: a row of column headings, then a row for each unit that has suffered. */
	void (*losses)(const struct game *game, int side, struct view *view);
	/* For the report's chart: how a side is doing, from 0 up. */
	int (*gauge)(const struct game *game, int side);
};

struct ruleset {
	const char *name;	 /* "chain-of-command", which also names its built-in rules file */
	const char *title;	 /* "Chain of Command" */
	const char *turn_word;	 /* "Turn", or "Period" */
	const char *gauge_title; /* "Force Morale" */

	const struct field *fields; /* of the struct in state->data */
	const char *const *steps;   /* begins with "" */
	const struct kind *kinds;
	int kind_count;
	const struct question_kind *questions;
	int question_count;
	const struct marker *markers;
	const struct rule_spec *rules;
	/* Tables of commands, ending with NULL, so that each rule's file can keep its own. */
	const struct command *const *commands;

	/* Completes the opening position once the files are read. It may ask, and refuse. */
	bool (*begin)(struct game *game);
	struct ruleset_hooks hooks;

	struct ruleset_views views;
	const struct panel *panels;
	const struct key *keys;
	/* Takes the faces typed on the main screen, and rolls them if given none. May be NULL. */
	const char *faces_command;
	const struct topic *topics;
	const char *tutorial; /* the built-in scenario for the lessons; NULL if there are none */
	const struct lesson *lessons;
};

/* The games, by index from 0; NULL past the end. The first is the default. */
const struct ruleset *ruleset_at(int index);
const struct ruleset *ruleset_find(const char *name);

/* Adds an entry, with no note; past CHECKLIST_MAX it reuses the last. */
struct checklist_entry *checklist_add(struct checklist *list, const char *key, const char *title,
				      enum progress progress);

/* For a key that is always on the bar. */
bool key_always(const struct game *game, const struct piece *selected, const struct burst *burst);

/* Runs `begin` on game->state, then settles, tags and checks it. For the loader. */
bool game_open(struct game *game);

#endif
