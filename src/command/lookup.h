/* Finding the commands that a line may be giving. */
#pragma once

#include "adjutant/command.h"
#include "tokens.h"

enum { MOST_VARIANTS = 16 };

/* The entries that share a name; for `answer`, the ways to answer the oldest question. */
struct variants {
	const struct command *items[MOST_VARIANTS];
	int count;
};

struct variants variants_named(const struct game *game, const char *name);

/* How many of the command's literal words the line has, or -1 if it has another in their place. */
int literals_matched(const struct command *command, const struct tokens *tokens);
