/* Every scenario, army, terrain set and rules file that can be chosen. */
#pragma once

#include <time.h>

#include "adjutant/load.h"

struct listed_file {
	char *source; /* a built-in name, or a path */
	bool own;
	struct file_summary summary;
	char *error;		 /* its first error, or NULL */
	struct timespec changed; /* of the players' own file, when it was read */
};

/* A zeroed one is empty. */
struct catalogue {
	struct listed_file *files;
	int count;
	int capacity;
};

/*
 * Lists the players' own files, broken ones included, and then those built in. A file that is
 * already in the catalogue is read again only if it may have changed. Every entry may move.
 */
void catalogue_gather(struct catalogue *catalogue);

/* Adds a copy of another catalogue's entry. */
void catalogue_add(struct catalogue *catalogue, const struct listed_file *file);
void catalogue_free(struct catalogue *catalogue);

/* The players' newest house rules for a game, or NULL. */
const struct listed_file *catalogue_newest_rules(const struct catalogue *catalogue,
						 const struct ruleset *ruleset);

/* Whether a campaign's list has been followed by another: with more games, or as many and newer. */
bool catalogue_is_superseded(const struct catalogue *catalogue, const struct listed_file *file);

/* The newest list whose history ends with the game that has this id, or NULL. */
const struct listed_file *catalogue_list_after(const struct catalogue *catalogue, const char *id);

/* For qsort on pointers to entries: the one that was changed last comes first. */
int listed_file_newest_first(const void *one, const void *other);
