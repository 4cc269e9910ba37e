/* Making a file's data safe from a power cut: now, or while the caller gets on with other work. */
#pragma once

#include <pthread.h>
#include <stdbool.h>

bool sync_now(int fd);

/* A zeroed one has nothing to wait for. It must not be moved until it has been waited for. */
struct syncing {
	int fd;
	int fault; /* an errno, or 0 */
	bool is_running;
	pthread_t thread;
};

void syncing_begin(struct syncing *syncing, int fd);

/* False, with errno set, if the sync failed. It says the same until another is begun. */
bool syncing_wait(struct syncing *syncing);
