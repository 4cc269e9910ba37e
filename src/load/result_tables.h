/* Reading the result tables of a rules file. */
#pragma once

#include "adjutant/rulebook.h"
#include "source.h"

/* Reads the file's `tables`, if it has any. Its markers must have been read first. */
void result_tables_read(struct rulebook *book, const struct source *source, bool built_in);
