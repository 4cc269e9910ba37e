/* How a subcommand is declared, and the shell completion that works from the declarations. */
#pragma once

#include "common.h"

enum {
	TAKES_SAVE = 1,
	TAKES_SEED = 2,
	TAKES_JSON = 4,
	TAKES_HTML = 8,
	TAKES_LISTEN = 16,
	TAKES_DEAD = 32,
	TAKES_RECOVERING = 64
};
enum {
	NAMES_FILES = 1,
	NAMES_SCENARIOS = 2,
	NAMES_BUILT_IN = 4,
	NAMES_SAVES = 8,
	NAMES_FORCE = 16 /* after a save */
};

struct subcommand {
	const char *name;
	const char *usage;
	const char *help;
	unsigned options;
	unsigned names; /* what its words may be, for the shells to complete */
	int least_words;
	int most_words;
	int (*run)(const struct invocation *invocation);
};

/* Prints completions for the last of `words`, which end with NULL. */
int cli_complete(const struct subcommand *subcommands, int count, char **words);
