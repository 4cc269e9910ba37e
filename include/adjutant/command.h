/*
 * The command language. One table of commands with typed arguments gives parsing, completion, the
 * screen's forms and `help`.
 *
 * Entries may share a name, as `place smoke` and `place barrage` do. Those whose literal words
 * match are tried in order.
 */
#ifndef ADJUTANT_COMMAND_H
#define ADJUTANT_COMMAND_H

#include "adjutant/piece.h"

enum {
	COMMAND_MAX_ARGS = 8,
	COMMAND_MAX_LENGTH = 8000, /* bytes */
};

struct args;

/* What a chooser or completion offers for an argument. A zeroed list is empty. */
struct choice {
	char *text;  /* as it goes in the command, before any quoting */
	char *label; /* as a player reads it */
	char *note;  /* may be "" */
	int piece;   /* the piece it stands for, or 0 */
};

struct choices {
	struct choice *items;
	int count;
	int capacity;
};

struct choice *choices_add(struct choices *choices, const char *text, const char *label,
			   const char *note);
void choices_add_piece(struct choices *choices, const struct game *game, const struct piece *piece);

/* The values that a field can take, unless it is a number or a text. */
void choices_add_values(struct choices *choices, const struct game *game,
			const struct field *field);
void choices_free(struct choices *choices);

enum arg_type {
	ARG_END,
	ARG_LITERAL, /* the word `name` itself, at a fixed position */
	ARG_SWITCH,  /* the word `name`, optional, anywhere after the required arguments */
	ARG_PIECE,
	ARG_NUMBER,
	ARG_WORD,   /* one of `words`, or a unique start of one; its number is the index */
	ARG_MARKER, /* its number is the marker's */
	ARG_FACES,  /* six-sided faces, or `roll` for a question's; they arrive in args->faces */
	ARG_NAME,   /* a new name: words up to the next argument, or quoted */
	ARG_TOKEN,  /* one word, or quoted, that the command reads itself */
	ARG_TEXT,   /* the rest of the line */
};

struct arg {
	enum arg_type type;
	const char *name;    /* in a usage line: "TEAM" */
	const char *label;   /* in a form: "Firer"; NULL to use the name */
	const char *keyword; /* makes it an option, `dice N`, which goes where a switch does */
	char joiner;	     /* joins it to the argument before: the @ of FEATURE@AT */
	bool optional;
	bool repeats;  /* adjacent arguments that repeat do so together */
	bool gone_too; /* takes pieces that have left the table */
	unsigned traits;
	int least;
	int most;
	int initial; /* the number when it is not given */
	const char *const *words;

	/* For choosers alone; the command must still check. `args` has the earlier arguments. */
	bool (*offers)(const struct game *game, const struct args *args, const struct piece *piece);
	void (*choices)(const struct game *game, const struct args *args, struct choices *choices);
	/* What a form fills in before the player has chosen: "" for nothing. */
	struct phrase (*suggests)(const struct game *game, const struct args *args);
};

struct value {
	bool given;
	int number;
	struct piece *piece;
	const char *text; /* as typed; "" if not given */
};

struct args {
	struct value value[COMMAND_MAX_ARGS]; /* by position in the table; repeats' first round */
	struct value (*rounds)[COMMAND_MAX_ARGS]; /* rounds[r][i], for arguments that repeat */
	int round_count;
	struct faces faces;
	/* For an answer: the question, which has already been taken off the list. */
	const struct question *question;
};

enum command_flag {
	COMMAND_WAITS = 1 << 0,	  /* refused while a question is open */
	COMMAND_IN_PLAY = 1 << 1, /* refused once there is a winner */
	COMMAND_ADVANCES = COMMAND_WAITS | COMMAND_IN_PLAY,
	COMMAND_QUERY = 1 << 2,	 /* changes nothing and is not saved; the game is not settled */
	COMMAND_ASIDE = 1 << 3,	 /* changes nothing, but is logged and saved: `roll`, `note` */
	COMMAND_QUIET = 1 << 4,	 /* a correction, which opens no question */
	COMMAND_SECRET = 1 << 5, /* typed unseen; neither its log nor its refusals may tell */
	COMMAND_REVIEW = 1 << 6, /* its form waits for Enter, showing what it would do */
	COMMAND_HIDDEN = 1 << 7, /* left out of the menu, as keys or other entries do its job */
	/* These two have no `run`: the session, which has the history, carries them out. */
	COMMAND_UNDO = 1 << 8,
	COMMAND_REDO = 1 << 9,
};

/* Tables of commands end with a zeroed entry. */
struct command {
	const char *name;
	const char *title; /* in the menu: "Place smoke" */
	const char *help;  /* one sentence */
	unsigned flags;
	char key; /* for an answer: the key that gives it, other than s, S, x, r, u, g, n and q */
	struct arg args[COMMAND_MAX_ARGS];
	/* Returns false only by way of game_refuse. */
	bool (*run)(struct game *game, const struct args *args);
	/* Whether it is on offer at present; NULL for always. The command must still check. */
	bool (*offered)(const struct game *game);
};

/* Runs one line on game->state, then settles and checks it. The caller drops it if refused. */
bool command_run(struct game *game, const char *line, unsigned *flags);

/* Runs a line on a copy, to see what it would say. */
void command_preview(const struct game *game, const char *line, struct outcome *outcome);

/* Every command of the game, its own first, by index from 0; NULL past the end. */
const struct command *command_at(const struct ruleset *ruleset, int index);

int command_arg_count(const struct command *command);

/* Its name and the literal words that follow at once: "place smoke". */
struct phrase command_opening(const struct command *command);

/* "hit TEAM KILLS SHOCK...". */
struct phrase command_usage(const struct command *command);

/* Whether the line, finished or not, begins a command that is typed unseen. */
bool command_is_secret(const struct game *game, const char *line);

/* Whether the line is the command's name and, so far as it goes, has its literal words. */
bool command_begins_with(const struct command *command, const char *line);

/* Whether the line gives a word for each argument that is not optional. */
bool command_needs_nothing_after(const struct command *command, const char *line);

/* Adds an argument to a line, with its keyword or joiner, quoted if need be. */
void command_add_arg(struct buffer *line, const struct arg *arg, const char *text);

/* What can be given for an argument, after the unfinished `line` that leads up to it. */
void command_choices(const struct game *game, const struct command *command, int index,
		     const char *line, struct choices *choices);
struct phrase command_suggestion(const struct game *game, const struct command *command, int index,
				 const char *line);

/* The words that could finish the last word of the line, which begins at the offset returned. */
size_t command_complete(const struct game *game, const char *line, struct choices *choices);

#endif
