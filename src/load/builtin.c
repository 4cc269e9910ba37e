/* The files of scenarios/, as the build compiled them in. */
#include <string.h>

#include "adjutant/load.h"

/* Written by scenarios/embed.c. */
extern const struct builtin builtin_files[];
extern const int builtin_file_count;

const char *file_type_word(enum file_type type)
{
	static const char *const words[] = {"scenario", "army",	   "terrain",
					    "rules",	"mission", "file"};

	return words[type];
}

const struct builtin *builtin_at(int index)
{
	return index >= 0 && index < builtin_file_count ? &builtin_files[index] : NULL;
}

const struct builtin *builtin_find(const char *name)
{
	/* Matching ignores punctuation, so without this the path ./normandy would match too. */
	if (strchr(name, '/'))
		return NULL;
	for (int i = 0; i < builtin_file_count; i++)
		if (text_same_name(name, builtin_files[i].name))
			return &builtin_files[i];
	return NULL;
}
