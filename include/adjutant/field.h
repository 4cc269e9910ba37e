/*
 * A record's fields, described once for the files, `set`, JSON and the journal. Rules use the
 * struct members themselves.
 *
 * Saves hold field names and words, so neither may go or change meaning. A save leaves out what is
 * zero, so a new field's zero must mean "as before".
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "adjutant/text.h"

struct game;
struct setup;
struct piece;

/* Every type but FIELD_TEXT is held in an int. */
enum field_type {
	FIELD_NUMBER,
	FIELD_FLAG,
	FIELD_WORD,  /* an index into `words`; the word "" is null in JSON, and "none" to `set` */
	FIELD_PIECE, /* a piece's ref, or 0 */
	FIELD_TEXT,  /* a char array of `size` bytes */
};

enum field_use {
	FIELD_IN_FILE = 1 << 0,	 /* a key of the piece in a file; for the game, of the scenario */
	FIELD_IN_ARMY = 1 << 1,	 /* a side's field that its army list gives */
	FIELD_REQUIRED = 1 << 2, /* a file must give it; a FIELD_PIECE is never 0 */
	FIELD_POSITIVE = 1 << 3, /* a file must give at least 1, though play may take it lower */
	FIELD_FIXED = 1 << 4,	 /* `set` refuses it */
	FIELD_UNLISTED = 1 << 5, /* left out of JSON, unless the kind writes it itself */
	FIELD_SECRET = 1 << 6,	 /* only the piece's own side knows it, until `is_known` */
	FIELD_OPEN = 1 << 7, /* its words are the rulebook's open words, which house rules add to */
	FIELD_UNTOLD = 1 << 8, /* a tally that a revision does not mention */
	/* A list carries it from an earlier game, so no support has it. A piece that is given one
	 * may have 0 for a FIELD_POSITIVE. */
	FIELD_CARRIED = 1 << 9,
	FIELD_SPELT_OUT = 1 << 10,    /* a list that we write has it even at its initial value */
	FIELD_BOOKKEEPING = 1 << 11,  /* no part of the game, so a revision never names it */
	FIELD_TOLD_AS_FLAG = 1 << 15, /* a number of which a revision says only whether it is 0 */
	FIELD_RATING = 1 << 13, /* a number from the rulebook, which `ratings` may give by name */
	FIELD_INTERNAL = FIELD_FIXED | FIELD_UNLISTED,
};

/* Tables of fields end with a zeroed entry. */
struct field {
	const char *name;
	size_t offset;
	size_t size;
	enum field_type type;
	unsigned use;
	int least;
	int most;
	int most_asked; /* for a FIELD_RATING, a lower limit than a file has, to catch slips; or 0
			 */
	/* For a number that may be 0 or less and may also be unstated. It is held and saved with
	 * this added, so that a held 0 means that it is not stated. */
	int bias;
	int initial;		  /* what a new record starts with */
	const char *const *words; /* ends with NULL */
	unsigned traits;	  /* a FIELD_PIECE refers to a piece with any of these */
	const char *label;	  /* for people, if the name with spaces will not do */
	const char *singular;	  /* if it counts things, the label for one of them */
	const char *brief;    /* a short label, if the field belongs on the piece's row: "cmd" */
	const char *help;     /* a few words, for whoever fills it in */
	const char *unstated; /* what leaving it out of a file means, if that is not a value */
	/* How a revision tells of it, if "is LABEL" will not do. For a number, what follows "has
	 * 3". For a flag or a piece, words that begin with "is" or "has": "has fired", "is held
	 * by". For an unlisted field, what follows "The" or "A Platoon's": "dice are different". */
	const char *told;
	/* What to write in place of a refused text, or NULL for the usual list. May be NULL. */
	const char *(*advice)(const char *text);
	bool (*is_known)(const struct game *game, const struct piece *piece); /* may be NULL */
};

#define FIELD_OF(record, member, field_type)                                                       \
	.name = #member, .offset = offsetof(struct record, member),                                \
	.size = sizeof(((struct record *)0)->member), .type = (field_type)

/* For instance: {NUMBER_FIELD(team, figures, 0, 99), .use = FIELD_IN_FILE} */
#define NUMBER_FIELD(record, member, low, high)                                                    \
	FIELD_OF(record, member, FIELD_NUMBER), .least = (low), .most = (high)
#define FLAG_FIELD(record, member) FIELD_OF(record, member, FIELD_FLAG)
#define WORD_FIELD(record, member, list) FIELD_OF(record, member, FIELD_WORD), .words = (list)
#define PIECE_FIELD(record, member, any) FIELD_OF(record, member, FIELD_PIECE), .traits = (any)
#define TEXT_FIELD(record, member) FIELD_OF(record, member, FIELD_TEXT)

/* `fields` may be NULL. The name may be in any case, with spaces or hyphens. */
const struct field *field_find(const struct field *fields, const char *name);

/* The words of a FIELD_WORD. The set-up may be NULL if the field is not FIELD_OPEN. */
const char *const *field_words(const struct setup *setup, const struct field *field);

/* The most that a player may give when asked for it. */
int field_most_asked(const struct field *field);

/* These two give and take a value as it is held, with any bias. */
int field_get(const struct field *field, const void *record);
void field_put(const struct field *field, void *record, int value);
void fields_initialise(const struct field *fields, void *record);

/*
 * Reads a value as a player types it, checking its range. The error says what would be right. A
 * FIELD_PIECE is looked up as a typed path.
 */
bool field_parse(const struct game *game, const struct field *field, void *record, const char *text,
		 struct phrase *error);

/* What field_parse takes: "a number from 0 to 99". */
struct phrase field_expects(const struct game *game, const struct field *field);

/* The value as field_parse reads it. */
struct phrase field_phrase(const struct game *game, const struct field *field, const void *record);
/* The value as a player reads it: a piece by its name, and not by its path. */
struct phrase field_shown(const struct game *game, const struct field *field, const void *record);
struct phrase field_label(const struct field *field);
void field_json(const struct game *game, const struct field *field, const void *record,
		struct buffer *json);
