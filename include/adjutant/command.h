/*
 * How a command is declared. One table of commands with typed arguments gives parsing, completion,
 * forms and `help`.
 *
 * Several entries may share a name, as `place smoke` and `place barrage` do. These are its
 * variants, and those whose literal words match a line are tried in order.
 */
#pragma once

#include "adjutant/choices.h"

enum {
	COMMAND_MAX_ARGS = 10,
	ARG_MAX_PARTS = 36,
	COMMAND_MAX_LENGTH = 8000, /* bytes */
};

struct args;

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

/* One of the numbers that make up an argument. */
struct arg_part {
	char label[2 * WORD_SIZE];
	int least;
	int most;
	bool has_value; /* there is one to suggest */
	int value;
	bool is_dice; /* it is typed as dice, and the value is packed; see allowance_pack */
};

struct arg {
	enum arg_type type;
	const char *name;    /* in a usage line: "TEAM" */
	const char *label;   /* in a form: "Firer"; NULL to use the name */
	const char *keyword; /* makes it an option, `dice N`, which goes where a switch does */
	const char *id;	     /* what the rules call it; NULL to use the keyword, or else the name */
	char joiner;	     /* joins it to the argument before: the @ of FEATURE@AT, or a space */
	bool optional;
	bool repeats; /* adjacent arguments that repeat do so together */
	bool one_key; /* its choices can be told apart by their first character, so one key picks */
	/* A wrong piece here does harm, so Enter alone picks none, and `choices` gives the order.
	 */
	bool is_never_default;
	bool gone_too; /* takes pieces that have left the table */
	/* A revision may have taken the piece off the table. The command then passes it over. */
	bool may_have_gone;
	unsigned traits;
	unsigned prefers; /* those of its traits that settle a shortened path which fits several */
	int least;
	int most;
	int initial; /* the number when it is not given */
	const char *const *words;

	/* These two only narrow what is offered: the command must still check. `args` has the
	 * earlier arguments. */
	bool (*offers)(const struct game *game, const struct args *args, const struct piece *piece);
	void (*choices)(const struct game *game, const struct args *args, struct choices *choices);
	/* What a form fills in before the player has chosen: "" for nothing. */
	struct phrase (*suggests)(const struct game *game, const struct args *args);
	/* Whether a form should ask for it, although it is optional or the selected piece could
	 * fill it. NULL for never. */
	bool (*asked)(const struct game *game, const struct args *args);
	/* For an option: whether the rules in force have a use for it. If not, forms and completion
	 * leave it out, and the command must refuse it. NULL for always. */
	bool (*applies)(const struct game *game);
	/* For a command's only argument, if that is a run of numbers which depends on the position:
	 * describes each, for a form to ask one by one. Returns how many there are. */
	int (*parts)(const struct game *game, struct arg_part *parts);
	/* For a first argument: whether this word makes the whole command a secret. */
	bool (*is_secret)(const struct game *game, const char *word);
};

/* A part as an argument of its own, which points into it. */
struct arg arg_of_part(const struct arg_part *part);
/* Its value as it is typed. */
struct phrase arg_part_phrase(const struct arg_part *part);
/* Gives it a value. The error says what would be right. */
bool arg_part_read(struct arg_part *part, const char *text, struct phrase *error);

struct value {
	bool given;
	bool is_gone; /* it names a piece that has left the table */
	int number;
	struct piece *piece;
	const char *text; /* as typed; "" if not given */
};

/* A command's arguments as they were given. Read them with the functions below. */
struct args {
	const struct command *command;
	struct value value[COMMAND_MAX_ARGS];
	struct value (*rounds)[COMMAND_MAX_ARGS]; /* for the arguments that repeat */
	int round_count;
	struct faces faces;
	bool wants_roll; /* an answer gave `roll` in place of its faces */
	/* For an answer: the question, which has already been taken off the list. */
	const struct question *question;
};

/* Each finds an argument by its id, and asserts that there is one and that it is of that type. */
bool arg_given(const struct args *args, const char *id);
/* NULL if it was not given. */
struct piece *arg_piece(const struct args *args, const char *id);
/* A number, or the index of a word or a marker. */
int arg_number(const struct args *args, const char *id);
/* As it was typed; "" if it was not given. */
const char *arg_text(const struct args *args, const char *id);
/* The same for an argument that repeats, in a round from 0 to round_count - 1. */
struct piece *round_piece(const struct args *args, int round, const char *id);
int round_number(const struct args *args, int round, const char *id);
const char *round_text(const struct args *args, int round, const char *id);

/* Says which number the rules have worked out for an optional argument, for a form to show. */
void arg_note_used(struct game *game, const struct args *args, const char *id, int number);
/* The number that stands for an argument which is left out, going by a preview; or "". */
struct phrase arg_default(const struct arg *arg, const struct outcome *preview);

enum command_flag {
	COMMAND_WAITS = 1 << 0,	  /* refused while a question is open */
	COMMAND_IN_PLAY = 1 << 1, /* refused once there is a winner */
	COMMAND_ADVANCES = COMMAND_WAITS | COMMAND_IN_PLAY,
	COMMAND_QUERY = 1 << 2, /* changes nothing and is not saved; the game is not settled */
	COMMAND_ASIDE = 1 << 3, /* changes nothing, but is logged and saved: `roll`, `note` */
	COMMAND_QUIET = 1 << 4, /* a correction, which opens no question */
	COMMAND_SECRET =
		1
		<< 5, /* typed unseen, unless reviewed; neither its log nor its refusals may tell */
	COMMAND_REVIEW = 1 << 6,  /* its form waits for Enter, showing what it would do */
	COMMAND_HIDDEN = 1 << 7,  /* left out of the menu, as keys or other entries do its job */
	COMMAND_REPEATS = 1 << 8, /* worth giving again as it stands, as `roll` is */
	COMMAND_NEXT = 1 << 9, /* `next`, which means nothing without the moment that it is for */
	/* These four have no `run`: the session, which has the history, carries them out. */
	COMMAND_UNDO = 1 << 10,
	COMMAND_REDO = 1 << 11,
	COMMAND_HISTORY = 1 << 12,
	COMMAND_REVISE = 1 << 13,
	/* A command with any of these flags never becomes a step of the history. */
	COMMAND_NO_STEP =
		COMMAND_QUERY | COMMAND_ASIDE | COMMAND_UNDO | COMMAND_REDO | COMMAND_REVISE,
	COMMAND_TYPED = 1 << 14, /* the phone page does its job in a way of its own */
	/* A secret that logs nothing and changes only its force's picks. It is no part of the
	 * public history: undo, redo and revisions of other steps all leave it alone. */
	COMMAND_APART = 1 << 15,
};

/* Another command for a form to turn into, with the pieces for its first arguments. */
struct handover {
	const struct command *command; /* NULL for none */
	const struct piece *pieces[2];
};

/* Tables of commands end with a zeroed entry. */
struct command {
	const char *name;
	const char *title; /* in the menu: "Place smoke" */
	const char *help;  /* one sentence */
	unsigned flags;
	struct arg args[COMMAND_MAX_ARGS];
	/* Returns false only by way of game_refuse. */
	bool (*run)(struct game *game, const struct args *args);
	/* Whether it is on offer at present; NULL for always. The command must still check. */
	bool (*offered)(const struct game *game);
	/* Asked whenever a form is given a piece, with the arguments as far as that. May be NULL.
	 */
	struct handover (*hands_over)(const struct game *game, const struct args *args);
};

/* For an optional argument that a form always asks for. */
bool arg_always_asked(const struct game *game, const struct args *args);
int command_arg_count(const struct command *command);
