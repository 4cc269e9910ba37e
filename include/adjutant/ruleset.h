/*
 * A game is one of these tables. The core and the front end know a game by nothing else, so they
 * never ask which is being played.
 */
#pragma once

#include "adjutant/action.h"
#include "adjutant/piece.h"
#include "adjutant/question.h"

struct aftermath_rules;
struct narrator;

enum { CHECKLIST_MAX = 48 };

enum progress { PROGRESS_TO_COME, PROGRESS_IN_HAND, PROGRESS_DONE };

/* An entry is shown with the lines that its step logged or would log. Its note stands in if there
 * are none. */
struct checklist_entry {
	char key[WORD_SIZE];
	char title[2 * WORD_SIZE];
	struct phrase note;
	enum progress progress;
	bool is_reminder; /* it is not a step, but goes with the step before it */
};

struct checklist {
	struct phrase title;
	/* Adds rows of one cell on how to carry out the last entry. May be NULL. */
	void (*guide)(const struct game *game, struct view *view);
	bool leads; /* for the moment it matters more than the forces do */
	int count;
	struct checklist_entry entries[CHECKLIST_MAX];
};

/* What a panel is for, from which a front end decides where it goes. A game has at most one of each
 * of the first three. */
enum panel_role {
	PANEL_NOW,	 /* what is being played at this moment */
	PANEL_PIECES,	 /* the pieces that are in no roster; its rows may be selectable */
	PANEL_OUTLOOK,	 /* a line or two on what comes next */
	PANEL_REFERENCE, /* agreed before the game, and looked up during it */
};

/* Tables of panels end with a zeroed entry. */
struct panel {
	const char *title;
	enum panel_role role;
	void (*fill)(const struct game *game, struct view *view);
	bool has_page; /* it can also be opened by itself, as a reference must be */
};

/* A page of help, written as advice (see view_advice), with a newline between paragraphs. Tables
 * end with a zeroed entry. */
struct topic {
	const char *title;
	const char *text;
	const char *table; /* a key of the rules file to show with it, or NULL */
};

/* The tutorial shows the text of the first lesson that has not been done, as advice. Tables end
 * with a zeroed entry. */
struct lesson {
	const char *title;
	const char *text;
	bool (*done)(const struct game *game);
};

/* Each may be NULL. Those that return bool may refuse the command. */
struct ruleset_hooks {
	/* Before the core does what it is named for. NULL stands for `detach` and `leave`. */
	bool (*marking)(struct game *game, struct piece *piece, int marker, bool on);
	bool (*attaching)(struct game *game, struct piece *leader, struct piece *troops);
	bool (*entering)(struct game *game, struct piece *troops, struct piece *terrain);
	bool (*removing)(struct game *game, struct piece *piece);
	/* For `label`: whether the game has dealt with it as a secret. */
	bool (*label_in_secret)(struct game *game, struct piece *piece, const char *text);
	/* Adds the questions that the game's viewer is asked in secret. They are never kept in the
	 * position, where they would take a slot and a serial, and hold up the enemy. A seat's copy
	 * has them, and so has the copy on which one is answered. */
	void (*ask_in_secret)(struct game *game);
	/* After `add`. */
	bool (*added)(struct game *game, struct piece *piece);
	/* After `set`. `member` points at the value that was set; the piece is NULL for the game's
	 * own. */
	bool (*corrected)(struct game *game, struct piece *piece, const void *member);
	/* `leave`, for troops in no terrain: whether they had something else to leave. */
	bool (*withdraw)(struct game *game, struct piece *troops);
	/* For a result table's row, given its `data`: why it cannot apply to the piece, or NULL;
	 * and applying it. */
	const char *(*result_misfit)(const struct game *game, const struct piece *piece,
				     const void *data);
	bool (*apply_result)(struct game *game, struct piece *piece, const void *data);
	/* Ends the game in place of `win`; or of `draw`, with a side of 0. */
	void (*declare)(struct game *game, int side);
	/* After every command: judges whatever follows from the position. */
	void (*settle)(struct game *game);
	/* What must hold for the rules to be safe to run. Returns a fault, or NULL. */
	const char *(*check)(const struct game *game);
	/* Adds derived values to the state's JSON object. */
	void (*json)(const struct game *game, struct buffer *json);
	/* On a preview: plays the checklist's remaining steps, passing over questions. */
	void (*look_ahead)(struct game *game);
	/* Writes the one command for a burst, given the position before it; or nothing, for no
	 * change. */
	void (*burst)(const struct game *game, const struct burst *burst, struct buffer *command);
};

struct ruleset {
	const char *name;	 /* "chain-of-command", which also names its built-in rules file */
	const char *title;	 /* "Chain of Command" */
	const char *turn_word;	 /* "Turn", or "Period" */
	const char *gauge_title; /* "Force Morale" */
	/* The built-in armies that set-up lists ahead of the rest, ending with NULL; or NULL. */
	const char *const *usual_armies;

	const struct field *fields;	     /* of the struct in state->data */
	const char *const *steps;	     /* begins with "" */
	const char *(*step_title)(int step); /* for the default headline; may be NULL */
	const struct kind *kinds;
	int kind_count;
	const struct question_kind *questions;
	int question_count;
	const struct marker *markers;
	const struct rule_spec *rules;
	/* The first words of a FIELD_OPEN field, beginning with the one for none. May be NULL. */
	const char *const *open_words;
	/* The key under which a rules file gives real names for those words, or NULL. */
	const char *real_names_key;
	/* What a row of a result table may do in this game, besides marking. May be NULL. */
	const struct field *result_fields;
	/* Tables of commands, ending with NULL, so that each rule's file can keep its own. */
	const struct command *const *commands;

	/* The built-in mission for each face of a D6. NULL if the game has no missions. */
	const char *const *missions;
	int picking_step; /* in which a mission's supports are picked; see picks.h */

	/* Completes the opening position once the files are read. It may ask, and refuse. */
	bool (*begin)(struct game *game);
	struct ruleset_hooks hooks;

	struct views views;
	const struct narrator *narrator;	 /* for the report */
	const struct aftermath_rules *aftermath; /* NULL if no list goes on to another game */
	const struct panel *panels;
	const struct action *actions;
	/* Takes the faces typed on the main screen, and rolls them if given none. The path of the
	 * force that rolled them may come first. May be NULL. */
	const char *faces_command;
	/* With that command: what a side or a platoon is to roll for it, as a sentence. */
	struct phrase (*faces_wanted)(const struct game *game, const struct piece *force);
	const struct topic *topics;
	const char *tutorial; /* the built-in scenario for the lessons; NULL if there are none */
	const struct lesson *lessons;
};

/* Adds an entry, with no note; past CHECKLIST_MAX it reuses the last. */
struct checklist_entry *checklist_add(struct checklist *list, const char *key, const char *title,
				      enum progress progress);

/* Runs `begin` on game->state, then settles, tags and checks it. For the loader. */
bool game_open(struct game *game);
