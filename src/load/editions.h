/* A rules file's `editions`, which say which of its figures are labelled "1st ed." */
#pragma once

#include "adjutant/rulebook.h"
#include "source.h"

/* The edition that `editions` gives a row, its table or everything; -1 if it gives none of them. */
int editions_find(const struct node *editions, const char *table, const char *row);

/* Labels the rows and result tables that the rulebook has so far. */
void editions_apply(struct rulebook *book, const struct source *source, bool defines);

/* Reports mistakes. Call it once the file's own rows and tables are in the rulebook. */
void editions_check(const struct rulebook *book, const struct source *source);
