/* Opening a source: a file on disk, a built-in one, or a part of a scenario. */
#pragma once

#include "adjutant/load.h"
#include "source.h"

/* Each of these may fail, having reported why. The source must be closed either way. */

/* `name` is a path, or else a built-in name. */
bool source_open(struct source *source, const char *name, struct problems *problems);
bool source_open_builtin(struct source *source, const struct builtin *builtin,
			 struct problems *problems);
bool source_open_text(struct source *source, const char *file, const char *bytes, size_t length,
		      struct problems *problems);

/* Opens the file or the built-in one that a scenario's value names. A file may be of any type. */
bool source_open_beside(struct source *source, const struct source *scenario,
			const struct node *value, const char *name, enum file_type type);

/* Opens what a scenario's value gives: a built-in name, a relative path, or the contents. */
bool source_follow(struct source *source, const struct source *scenario, const struct node *value,
		   enum file_type type);
void source_close(struct source *source);

/* The type of file, judged by its top-level keys. */
enum file_type source_type(const struct source *source);

/* Reports a file of another type. FILE_UNKNOWN accepts any type. */
bool source_is(const struct source *source, enum file_type type);
