/* Making a file's data safe from a power cut: now, or while the caller gets on with other work. */
#pragma once

#include <stdbool.h>

bool sync_now(int fd);

/* A thread that syncs files, one at a time, and sleeps in between. */
struct syncer;

/* NULL if no thread can be started. */
struct syncer *syncer_new(void);
/* Finishes any sync first. Takes NULL. */
void syncer_free(struct syncer *syncer);

/* The last sync must have been waited for. */
void syncer_begin(struct syncer *syncer, int fd);

/*
 * False, with errno set, if the last sync failed. It says the same until another is begun. With
 * NULL there is nothing to wait for.
 */
bool syncer_wait(struct syncer *syncer);
