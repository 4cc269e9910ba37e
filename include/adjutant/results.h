/*
 * Result tables: dice, and what each total does to a piece. The built-in damage tables and those
 * from the players' own book are the same thing, and the rulebook keeps both.
 */
#pragma once

#include <stdint.h>

#include "adjutant/dice.h"
#include "adjutant/view.h"

struct rulebook;

/* adjutant-files(5) states these. */
enum {
	RESULTS_MAX_TABLES = 70, /* the built-in ones included */
	RESULTS_MAX_DICE = 20,
	RESULTS_MAX_TOTALS = 100,
	RESULTS_MAX_NAME = 40, /* bytes, as is the next */
	RESULTS_MAX_SAY = 200,
	RESULT_DATA_INTS = 8,
};

/* Where figures come from. The last two are not for result tables; see figures.h. */
enum edition { EDITION_CURRENT, EDITION_FIRST, EDITION_HOUSE, EDITION_UNCHECKED, EDITION_MISSING };

extern const char *const edition_words[];

struct result {
	int least; /* the totals that give it */
	int most;
	char say[RESULTS_MAX_SAY + 1];
	uint64_t marks; /* a bit for each marker that it puts on */
	uint64_t unmarks;
	int data[RESULT_DATA_INTS]; /* the game's own struct, which ruleset->result_fields describes
				     */
};

struct result_table {
	char name[RESULTS_MAX_NAME + 1];
	char title[NAME_SIZE];
	enum edition edition;
	struct dice dice;
	int lowest; /* the totals that the dice can give */
	int highest;
	struct result *rows; /* lowest first */
	int count;
	int capacity;
};

/* NULL if there is none of that name. */
const struct result_table *results_find(const struct rulebook *book, const char *name);
const struct result *results_row(const struct result_table *table, int total);

/* Each of these builds a table from its text, as a file or a save has it. The error says what would
 * be right. */

/* Begins an empty table, in place of any of that name. A title of "" stands for the name. */
struct result_table *results_begin(struct rulebook *book, const char *name, const char *title,
				   const char *dice, struct phrase *error);
/* Adds an empty row for totals written as 3, 2-6 or 5+. It lasts until the next is added. */
struct result *results_add_row(struct result_table *table, const char *totals,
			       struct phrase *error);
/* Gives a row `say`, one marker to `mark` or `unmark`, or one of the game's own fields. */
bool result_put(const struct rulebook *book, struct result *row, const char *key, const char *text,
		struct phrase *error);
/* Checks that every total has a row. */
bool results_are_whole(const struct result_table *table, struct phrase *error);

/* Calls `visit` with each key and text that result_put would need to make this row. */
void result_each_value(const struct rulebook *book, const struct result *row,
		       void (*visit)(void *context, const char *key, const char *text),
		       void *context);
/* "3" or "2-6". */
struct phrase result_totals(const struct result *row);
/* All that a row does and says: "2 Shock, Gunner dead". */
struct phrase result_phrase(const struct rulebook *book, const struct result *row);
/* Adds each row with its exact chance. */
void results_show(const struct rulebook *book, const struct result_table *table, struct view *view);
