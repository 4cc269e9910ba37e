/*
 * The numbers in force for one game: its built-in rules file, with any house rules over it. Rolls,
 * odds and help all read these, and the save keeps them.
 */
#pragma once

#include "adjutant/results.h"
#include "adjutant/state.h"

struct game;
struct piece;
struct rulebook;
struct ruleset;

enum {
	RULE_MAX_VALUES = 12,
	RULEBOOK_MAX_REMINDERS = 20,
	RULEBOOK_MAX_HOUSE_MARKERS = 16,
	RULEBOOK_MAX_OPEN_WORDS = 74, /* the built-in ones included, as in the next */
	RULEBOOK_MAX_REAL_NAMES = 410,
};

/* What a rules file has in place of figures that we lack. */
#define RULE_MISSING "missing"

enum rule_type {
	RULE_TABLE,  /* named rows of numbers; the built-in file says which rows there are */
	RULE_NUMBER, /* the rest are settings, with one row whose name is "" */
	RULE_FLAG,
	RULE_WORDS,
};

/* Which rows house rules may give a table, besides those of the built-in file. */
enum more_rows {
	NO_MORE_ROWS,
	ROWS_ADD_OPEN_WORDS, /* any, and each is a new word for the fields that are FIELD_OPEN */
	ROWS_FOR_OPEN_WORDS, /* one for each of those words; a word with no row has no figures here
			      */
	ROWS_NAMED, /* any, since even their names are the players' to give; it may have none */
};

/* What players read for a word of a rules file. Tables of these end with a zeroed entry. */
struct word_label {
	const char *word;
	const char *label;
	int least; /* a row's own range, if `most` is not 0 */
	int most;
};

struct bounds {
	int least;
	int most;
};

/* A key of a game's rules file. Tables of these end with a zeroed entry. */
struct rule_spec {
	const char *name;
	const char *title;
	const char *help;
	enum rule_type type;
	const char *const *columns; /* a table's headings, ending with NULL: one for each number */
	int least;		    /* for RULE_WORDS with `words`, these count the words */
	int most;
	const char *const *words; /* the only ones that RULE_WORDS may have; NULL for any */
	bool words_repeat;	  /* the same one may be given twice */
	enum more_rows more_rows;
	/* For those of its rows or words that spaces for hyphens would not make plain; or NULL. */
	const struct word_label *labels;
	const char *flag_row; /* a row that is true or false, and not a number; or NULL */
	bool holds_dice;      /* each value is dice, a number or half; see allowance_pack */
	/* Why a table's rows cannot stand together, or "". May be NULL. */
	struct phrase (*fault)(const struct rulebook *book);
};

struct rule {
	const struct rule_spec *spec;
	char row[WORD_SIZE];
	enum edition edition;
	int count; /* -1 if it is missing */
	int values[RULE_MAX_VALUES];
	char *words[RULE_MAX_VALUES + 1]; /* for RULE_WORDS: ends with NULL */
};

enum lifetime {
	LASTS_PHASE,
	LASTS_NEXT_PHASE,
	LASTS_TURN,
	LASTS_GAME,
	LASTS_COUNTED, /* for as many Turns as `mark` says; not open to house rules */
};

/* The lifetimes that house rules may give, ending with NULL. */
extern const char *const lifetime_words[];

/* A ruleset's table of markers ends with a zeroed entry. A marker's number is its index. */
struct marker {
	char name[NAME_SIZE]; /* an id */
	const char *label;    /* "Overwatch"; NULL to use the name */
	const char *brief;    /* "Watch", for a narrow roster; NULL to use the label */
	unsigned traits;      /* it goes on pieces with any of these */
	enum lifetime lasts;
	bool ends_with_turn; /* whatever its lifetime */
	bool is_badge;	     /* it matters enough to stand out */
	/* Older saves and lists may use this name for a marker of their own, which then replaces
	 * it. */
	bool yields;
	bool is_house;
	/* While this setting is not 0, the marker has the other label. */
	const char *other_label_if;
	const char *other_label;
	int family; /* markers of one family, other than 0, replace each other */
};

/* Another name for an open word, which files and commands may give in its place. */
struct real_name {
	char *name;
	int word;
	bool is_house;
};

/* What the players' book gives to every piece of one name in a list, or in a nation's lists. */
struct rating {
	char list[NAME_SIZE];
	char piece[NAME_SIZE];
	const char *field;
	int value;
	bool is_from_book; /* and not from the scenario's own house rules */
};

/* A row, setting, table, marker or reminder that the players' book gave, and not the scenario. */
struct from_book {
	char key[WORD_SIZE]; /* as in a rules file */
	char row[NAME_SIZE]; /* or the name of a table or marker, or a reminder; "" for a setting */
	bool was_in_doubt;   /* the built-in rules have it as missing or unchecked */
};

struct rulebook {
	const struct ruleset *ruleset;
	const char *base; /* the built-in file that it began as; NULL in an older save */
	struct rule *rules;
	int rule_count;
	int rule_capacity;
	struct marker markers[STATE_MAX_MARKERS]; /* the ruleset's, then the house's */
	int marker_count;
	struct result_table *result_tables;
	int result_table_count;
	int result_table_capacity;
	char *open_words[RULEBOOK_MAX_OPEN_WORDS + 1]; /* such as the weapons; ends with NULL */
	struct real_name *real_names;
	int real_name_count;
	int real_name_capacity;
	char *reminders[RULEBOOK_MAX_REMINDERS];
	int reminder_count;
	struct rating *ratings;
	int rating_count;
	int rating_capacity;
	bool uses_book; /* the game was set up with the players' book, even an empty one */
	struct from_book *book_entries;
	int book_entry_count;
	int book_entry_capacity;
};

/* Starts a rulebook with the ruleset's markers and no numbers. */
void rulebook_begin(struct rulebook *book, const struct ruleset *ruleset);
void rulebook_free(struct rulebook *book);

/* Whether it began as any built-in rules but its game's own. */
bool rulebook_is_first_edition(const struct rulebook *book);

const struct rule_spec *rule_spec_find(const struct ruleset *ruleset, const char *name);
const struct rule *rulebook_find(const struct rulebook *book, const char *table, const char *row);

/* A marker's number, or -1. */
int rulebook_find_marker(const struct rulebook *book, const char *name);

const char *rulebook_marker_label(const struct rulebook *book, int marker);
/* Whether house rules or a save may give the table this row. */
bool rulebook_takes_row(const struct rulebook *book, const struct rule_spec *spec, const char *row);

/* What is wrong with this as the name of a new row, in words that follow the name; or NULL. */
const char *rule_name_problem(const char *row);

/* Adds or replaces a row, from its values as they are written. The error says what is right. */
bool rulebook_put(struct rulebook *book, const struct rule_spec *spec, const char *row,
		  const char *const *values, int count, enum edition edition, struct phrase *error);
/* Adds a row that has no figures yet, unless there is one of that name. */
void rulebook_put_missing(struct rulebook *book, const struct rule_spec *spec, const char *row);
bool rulebook_add_marker(struct rulebook *book, const char *name, enum lifetime lasts,
			 struct phrase *error);
bool rulebook_add_reminder(struct rulebook *book, const char *text, struct phrase *error);
void rulebook_add_rating(struct rulebook *book, const struct rating *rating);
void rulebook_add_book_entry(struct rulebook *book, const char *key, const char *row,
			     bool was_in_doubt);
/* NULL unless the players' book gave it. */
const struct from_book *rulebook_book_entry(const struct rulebook *book, const char *key,
					    const char *row);

/* The index of the open word that this is, or is a real name for; or -1. */
int rulebook_find_word(const struct rulebook *book, const char *name);
/* What text_likely_words gives, from the open words or else from their real names. */
struct phrase rulebook_likely_words(const struct rulebook *book, const char *name);
bool rulebook_add_real_name(struct rulebook *book, const char *word, const char *name,
			    bool is_house, struct phrase *error);

bool rule_is_flag(const struct rule *rule);
/* How many values each row has; RULE_WORDS count as one. */
int rule_columns(const struct rule_spec *spec);
/* What each of a row's numbers may be. */
struct bounds rule_bounds(const struct rule *rule);
/* What players read for one of a table's rows or words; and for a row, or a setting's one row. */
struct phrase rule_word_label(const struct rule_spec *spec, const char *text);
struct phrase rule_row_label(const struct rule *rule);

/* One of a row's values as rulebook_put reads it. */
struct phrase rule_value_phrase(const struct rule *rule, int index);

/* For the rules, with whatever the players have looked up in this game. Asking for a row that the
 * built-in file lacks, or that is still missing, is a bug, and asserts. */
int rule_value(const struct game *game, const char *table, const char *row, int column);
/* The same for a table that has one column. */
int rule_figure(const struct game *game, const char *table, const char *row);
int rule_setting(const struct game *game, const char *name);
const char *const *rule_words(const struct game *game, const char *name);

/* " (1st ed.)", " (unchecked)" or else "". */
const char *edition_label(enum edition edition);
/* The same for a row as it now stands. A setting's row is "". */
const char *rule_label(const struct game *game, const char *table, const char *row);

/* One table or setting as it is in force, for help. */
void rulebook_show(const struct rulebook *book, const struct rule_spec *spec, struct view *view);
