/* Reading a line of the command language into a command's typed arguments. */
#pragma once

#include "adjutant/command.h"
#include "tokens.h"

struct parse {
	const struct game *game;
	const struct command *command;
	const struct tokens *tokens;
	int at; /* the next token */
	struct args args;
	int round_capacity;
	char **texts; /* those that the values point to, beyond the tokens' own */
	int text_count;
	int text_capacity;

	/* After a failure: the argument at fault, or NULL for a word left over, and why. */
	const struct arg *fault;
	struct phrase error;
	struct phrase plain_error; /* the same for players, if the first has paths or commands */
	bool names_gone_piece;
	/* The argument that one more word would fill, or NULL. */
	const struct arg *wanted;
};

/* Failed or not, the parse has the arguments read so far, and must be freed. */
bool parse_command(struct parse *parse, const struct game *game, const struct command *command,
		   const struct tokens *tokens);
void parse_free(struct parse *parse);
