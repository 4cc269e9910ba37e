/* What a subcommand is given and returns, and helpers that several of them use. */
#pragma once

#include "adjutant/session.h"

/* Exit statuses. Every subcommand returns one. */
enum { STATUS_DONE, STATUS_BAD_INPUT, STATUS_BAD_USAGE };

struct invocation {
	char **words; /* after the subcommand's name */
	int word_count;
	const char *save;   /* or NULL */
	const char *listen; /* or NULL */
	bool seeded;
	uint64_t seed;
	bool json;
	bool html;
	int dead; /* these two are AS_PROPOSED unless they are given */
	int recovering;
};

/* The seed that was asked for, or else one from the system. */
uint64_t cli_seed(const struct invocation *invocation);

/* Resumes or begins the game that the first word names. Returns an exit status. */
int cli_open_game(const struct invocation *invocation, struct session **session,
		  struct problems *problems);

/* Prints the problems on standard error, and frees them. Returns the status they call for. */
int cli_print_problems(struct problems *problems);

/* Prints a view on standard output, in ASCII where the locale is not UTF-8. */
void cli_print_view(const struct view *view);
