/* Reading a line of the command language into a command's typed arguments. */
#ifndef COMMAND_PARSE_H
#define COMMAND_PARSE_H

#include "adjutant/ruleset.h"

struct token {
	char *text;   /* without its quotes */
	size_t start; /* in the line */
	size_t end;
	bool quoted;
};

struct tokens {
	const char *line;
	struct token *items;
	int count;
	int capacity;
};

/* Splits at spaces. A word that opens with a quote runs to the closing one, if there is one. */
void tokens_split(struct tokens *tokens, const char *line);
void tokens_free(struct tokens *tokens);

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
	/* The argument that one more word would fill, or NULL. */
	const struct arg *wanted;
};

/* Failed or not, the parse has the arguments read so far, and must be freed. */
bool parse_command(struct parse *parse, const struct game *game, const struct command *command,
		   const struct tokens *tokens);
void parse_free(struct parse *parse);

/* Reads one word as a piece, a number, a listed word or a marker. */
bool arg_read(const struct game *game, const struct arg *arg, const char *text, struct value *value,
	      struct phrase *error);
bool arg_is_option(const struct arg *arg);

/* The word that brings in an option. */
const char *arg_option_word(const struct arg *arg);

enum { MOST_FORMS = 16 };

/* The entries that share a name; for `answer`, the ways to answer the oldest question. */
struct forms {
	const struct command *items[MOST_FORMS];
	int count;
};

struct forms forms_named(const struct game *game, const char *name);

/* How many of the command's literal words the line has, or -1 if it has another in their place. */
int literals_matched(const struct command *command, const struct tokens *tokens);

/* Whether a key for `set` names a secret field, or a field of a secret piece. */
bool key_is_secret(const struct game *game, const char *key);

/* The commands that every game has. */
extern const struct command piece_commands[];
extern const struct command joining_commands[];
extern const struct command set_commands[];
extern const struct command aside_commands[];

#endif
