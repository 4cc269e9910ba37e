/* Finding the files that make up a game, and reading values from them with located errors. */
#ifndef LOAD_SOURCE_H
#define LOAD_SOURCE_H

#include "adjutant/load_tree.h"

/* adjutant-files(5) states these. */
enum {
	VALUE_MAX_BYTES = 500,
	BRIEFING_MAX_BYTES = 8000,
	SIDE_MAX_SUPPORTS = 99,
};

/* A file, or the part of a scenario that stands in place of one. */
struct source {
	char *file;
	const struct node *root;
	struct node *owned; /* the tree, unless it is the scenario's */
	struct problems *problems;
	int errors_before; /* how many the caller had listed before it was opened */
};

/* Each of these may fail, having reported why. The source must be closed either way. */

/* A path, or else a built-in name. */
bool source_open(struct source *source, const char *name, struct problems *problems);
bool source_open_builtin(struct source *source, const struct builtin *builtin,
			 struct problems *problems);
bool source_open_text(struct source *source, const char *file, const char *bytes, size_t length,
		      struct problems *problems);

/* A scenario's value: a built-in name, a path from the scenario, or the thing itself. */
bool source_follow(struct source *source, const struct source *scenario, const struct node *value,
		   enum file_type type);
void source_close(struct source *source);

/* What its first-level keys say it is. */
enum file_type source_type(const struct source *source);

/* Reports a file of another type. FILE_UNKNOWN asks only that it is one of the four. */
bool source_is(const struct source *source, enum file_type type);

void source_error(const struct source *source, struct position at, const char *format, ...)
	PRINTF_LIKE(3);

/* No more problems can be listed, so there is no point in looking for them. */
bool source_is_swamped(const struct source *source);

enum { WORDS_MAX = 128 };

/* A word list, ending with NULL, of texts that outlive it. A zeroed one is empty. */
struct words {
	const char *items[WORDS_MAX + 1];
	int count;
};

/* Passes over a word that it already has. */
void words_add(struct words *words, const char *word);

/* "did you mean X?" if one is close, or else "use X, Y or Z". */
struct phrase words_suggest(const char *word, const char *const *words);

/* Each of these reports what is wrong with a value, calling it `what`, and returns false. */

/* One line of text that is not blank, without the spaces at its ends. */
bool value_text(const struct source *source, const struct node *value, const char *what,
		struct phrase *text);

/* The same, for text that the players will see, with a warning if a # has cut it short. */
bool value_wording(const struct source *source, const struct node *value, const char *what,
		   struct phrase *text);
bool value_number(const struct source *source, const struct node *value, const char *what,
		  int least, int most, int *number);
bool value_flag(const struct source *source, const struct node *value, const char *what,
		bool *flag);
bool value_word(const struct source *source, const struct node *value, const char *what,
		const char *const *words, int *index);

/* A blank is an empty list. NULL is false, with nothing reported. */
bool value_is_list(const struct source *source, const struct node *value, const char *what);
bool value_is_map(const struct source *source, const struct node *value, const char *what);

void value_warn_if_cut(const struct source *source, const struct node *value, const char *what);
void value_refuse_run_on(const struct source *source, const struct node *value, const char *what);

/* Reports each key that is not one of these. */
void keys_check(const struct source *source, const struct node *map, const char *what,
		const struct words *keys);
void key_refuse(const struct source *source, const struct node *entry, const char *what,
		const struct words *keys);

/* The key's value. Its absence is reported, unless keys_check reports a slip for it. */
const struct node *key_require(const struct source *source, const struct node *map,
			       const char *what, const char *key, const struct words *keys);

#endif
