/* Reading keys and values from an open file, with errors that say where the mistake is. */
#pragma once

#include "adjutant/document.h"
#include "adjutant/field.h"

/* adjutant-files(5) states these. */
enum { BRIEFING_MAX_BYTES = 8000, SIDE_MAX_SUPPORTS = 99 };

/* A file, or the part of a scenario that stands in place of one. */
struct source {
	char *file;
	const struct node *root;
	struct node *owned; /* the tree to free; NULL for a part of a scenario */
	struct problems *problems;
	int errors_before;	  /* errors already listed when it was opened */
	const struct node *books; /* see load_scenario_with_books; may be NULL */
};

void source_error(const struct source *source, struct position at, const char *format, ...)
	PRINTF_LIKE(3);
void source_warn(const struct source *source, struct position at, const char *format, ...)
	PRINTF_LIKE(3);

/* Whether the list of problems is full, so that there is no point in looking for more. */
bool source_is_swamped(const struct source *source);

enum { WORDS_MAX = 128 };

/* A list of words that ends with NULL. It does not own them. A zeroed list is empty. */
struct words {
	const char *items[WORDS_MAX + 1];
};

/* Does nothing if the word is already in the list. */
void words_add(struct words *words, const char *word);

/* "did you mean X?" if one is close, or else "use X, Y or Z". */
struct phrase words_suggest(const char *word, const char *const *words);

/* Each of these reports what is wrong with a value, calling it `what`, and returns false. */

/* One line of text that is not blank, without the spaces at its ends. */
bool value_text(const struct source *source, const struct node *value, const char *what,
		struct phrase *text);

/* The same, for text that the players will see, with a warning if it seems cut short or run on. */
bool value_wording(const struct source *source, const struct node *value, const char *what,
		   struct phrase *text);
/* The same, for a note that may be typed on several lines, but is shown as one paragraph. */
bool value_paragraph(const struct source *source, const struct node *value, const char *what,
		     struct phrase *text);
bool value_number(const struct source *source, const struct node *value, const char *what,
		  int least, int most, int *number);
bool value_flag(const struct source *source, const struct node *value, const char *what,
		bool *flag);
bool value_word(const struct source *source, const struct node *value, const char *what,
		const char *const *words, int *index);

/* A blank counts as an empty list. For NULL, both return false and report nothing. */
bool value_is_list(const struct source *source, const struct node *value, const char *what);
bool value_is_map(const struct source *source, const struct node *value, const char *what);

/* Replaces the text with the source's `briefing`, if it has one. */
void source_read_briefing(const struct source *source, char **briefing);

void value_warn_if_cut(const struct source *source, const struct node *value, const char *what);
void value_warn_of_run_on(const struct source *source, const struct node *value, const char *what);

/* A map in a file, with the keys that it may have. */
struct mapping {
	const struct source *source;
	const struct node *map;
	const char *what; /* what messages call it: "an army" */
	struct words keys;
	const char *otherwise; /* another cure for a key that is missing, or NULL */
};

/* Allows the names of the fields that have this use. */
void mapping_allow_fields(struct mapping *mapping, const struct field *fields, unsigned use);

/* Reports every key that is not allowed, or one such entry. */
void mapping_check_keys(const struct mapping *mapping);
void mapping_refuse_key(const struct mapping *mapping, const struct node *entry);

/* The key's value. Reports its absence, unless another key looks like a misspelling of it. */
const struct node *mapping_require(const struct mapping *mapping, const char *key);
