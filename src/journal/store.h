/* A save's file: one writer at a time, appended to and synced, and never overwritten. */
#pragma once

#include <sys/stat.h>

#include "adjutant/text.h"

enum { STORE_MAX_BYTES = 128 * 1024 * 1024 };

/* A zeroed store has no file. */
struct store {
	char *path;
	int lock_fd; /* the file's first descriptor, kept open so that the lock is never let go */
	int fd;	     /* for all else; the same, unless the file has been opened again by its name */
	bool writable;
	bool ragged;	    /* the file may have bytes beyond `stored`, to be cut off */
	size_t stored;	    /* how much of the game's text is in the file */
	struct stat left;   /* the file as we last left it */
	int rescues;	    /* how often the game has had to go to a new file */
	char *spare_folder; /* where that goes if the save's own folder will not take it, or NULL */
};

/* Makes a new file with all the text in it, or no file at all. */
bool store_create(struct store *store, const char *path, const struct buffer *text,
		  struct phrase *error);

/* Reads a file. If `store` is not NULL, locks it first and keeps it open there. */
bool store_open(struct store *store, const char *path, struct buffer *text, struct phrase *error);

/*
 * Adds what the file lacks of the text, and syncs. On failure the file is as it was. If the file
 * has been deleted, moved, replaced or edited meanwhile, it is left alone and the whole text goes
 * to a new one, whose path may differ.
 */
bool store_append(struct store *store, const struct buffer *text, struct phrase *error);

/* Reads the file again by its name. Unless all is there, the whole text goes to a new file. */
bool store_confirm(struct store *store, const struct buffer *text, struct phrase *error);
void store_close(struct store *store);

/* Reads the first bytes of a regular file into a terminated text. */
bool store_peek(const char *path, char *start, size_t size);
