/* Splitting a line into words. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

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
	bool overrules; /* the line began with `overrule`, which is not among the items */
};

/* Splits at spaces. A word that opens with a quote runs to the closing one, if there is one. */
void tokens_split(struct tokens *tokens, const char *line);
void tokens_free(struct tokens *tokens);
