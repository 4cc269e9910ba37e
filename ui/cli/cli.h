/* The subcommands: what each is given and returns, and what several of them share. */
#pragma once

#include "adjutant/session.h"

/* Exit statuses. Every subcommand returns one. */
enum { STATUS_DONE, STATUS_BAD_INPUT, STATUS_BAD_USAGE };

/* A script goes without the players' book, so that it gives the same result on every machine. */
enum book_use { WITHOUT_BOOK, WITH_BOOK };

/* An option of `survivors` that changes the list, with its value as it was typed. */
struct amendment {
	unsigned option;
	const char *value;
};

struct invocation {
	char **words; /* after the subcommand's name */
	int word_count;
	const char *save;   /* or NULL */
	const char *listen; /* or NULL */
	const char *link;   /* or NULL */
	bool seeded;
	uint64_t seed;
	bool json;
	bool html;
	int dead; /* these two are AS_PROPOSED unless they are given */
	int recovering;
	struct amendment *amendments; /* in the order in which they were given */
	int amendment_count;
};

/* The seed that was asked for, or else one from the system. */
uint64_t cli_seed(const struct invocation *invocation);

/* Resumes or begins the game that the first word names. Returns an exit status. */
int cli_open_game(const struct invocation *invocation, enum book_use book, struct session **session,
		  struct problems *problems);

/* Prints the problems on standard error, and frees them. Returns the status they call for. */
int cli_print_problems(struct problems *problems);

/* Prints a view on standard output, in ASCII where the locale is not UTF-8. */
void cli_print_view(const struct view *view);

/* The subcommands. */
int cli_play(const struct invocation *invocation);
int cli_watch(const struct invocation *invocation);
int cli_run(const struct invocation *invocation);
int cli_share(const struct invocation *invocation);
int cli_list(const struct invocation *invocation);
int cli_show(const struct invocation *invocation);
int cli_check(const struct invocation *invocation);
int cli_report(const struct invocation *invocation);
int cli_recover(const struct invocation *invocation);
int cli_survivors(const struct invocation *invocation);
int cli_roll(const struct invocation *invocation);
int cli_odds(const struct invocation *invocation);

/* How a subcommand is declared, for the usage and for the shells' completion. */
enum {
	TAKES_SAVE = 1,
	TAKES_SEED = 2,
	TAKES_JSON = 4,
	TAKES_HTML = 8,
	TAKES_LISTEN = 16,
	TAKES_DEAD = 32,
	TAKES_RECOVERING = 64,
	TAKES_LINK = 128,
	TAKES_ABSENT = 256,
	TAKES_SUPPORT_BONUS = 512,
	TAKES_MORALE_BONUS = 1024,
	TAKES_TRACK = 2048,
	TAKES_AMENDMENTS = TAKES_ABSENT | TAKES_SUPPORT_BONUS | TAKES_MORALE_BONUS | TAKES_TRACK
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
