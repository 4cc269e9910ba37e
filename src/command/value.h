/* Reading one word as the value of a typed argument. */
#pragma once

#include "adjutant/command.h"

/* Reads one word as a piece, a number, a listed word or a marker. */
bool arg_read(const struct game *game, const struct arg *arg, const char *text, struct value *value,
	      struct phrase *error);
bool arg_is_option(const struct arg *arg);

/* The word that brings in an option. */
const char *arg_option_word(const struct arg *arg);

/* The index of the word itself, or else of the only one that starts so; or -1. */
int find_shortened(const char *text, const char *const *words);
