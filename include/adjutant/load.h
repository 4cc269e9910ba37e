/* Reads scenarios, armies, terrain, rules and missions, from files or from those built in. */
#pragma once

#include <stddef.h>

#include "adjutant/problems.h"
#include "adjutant/ruleset.h"

enum file_type { FILE_SCENARIO, FILE_ARMY, FILE_TERRAIN, FILE_RULES, FILE_MISSION, FILE_UNKNOWN };

/* "scenario", "army", "terrain", "rules", "mission", "file". */
const char *file_type_word(enum file_type type);

/* A file of scenarios/, compiled in. Names are unique across the types. */
struct builtin {
	const char *name;
	enum file_type type;
	const char *text;
};

/* By index from 0, in order of type and then name; NULL past the end. */
const struct builtin *builtin_at(int index);
const struct builtin *builtin_find(const char *name);

/* `source` is a path, or else a built-in name. NULL if there were errors. */
struct setup *load_scenario(const char *source, struct problems *problems);

/* The same from memory. `file` names it in messages, and is where its relative paths start. */
struct setup *load_scenario_text(const char *file, const char *bytes, size_t length,
				 struct problems *problems);

/* Fills a new rulebook with its game's built-in numbers. */
bool load_builtin_rules(struct rulebook *book, struct problems *problems);

struct file_summary {
	enum file_type type;
	const struct ruleset *ruleset; /* the game it is for; NULL if that is not known */
	struct phrase title;
	bool game_assumed; /* it is an army or a terrain set that does not name its game */
	/* Of an army's history. The ids are of its first and last games, and may be "". */
	int games;
	char first_id[WORD_SIZE];
	char last_id[WORD_SIZE];
};

/* Checks a file of any type. Even after errors, the summary holds what is known. */
bool load_check(const char *source, struct file_summary *summary, struct problems *problems);
