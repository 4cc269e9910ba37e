#include "syncing.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <unistd.h>

bool sync_now(int fd)
{
#ifdef F_FULLFSYNC
	/* On macOS, fsync stops at the drive's cache. */
	return fcntl(fd, F_FULLFSYNC) == 0 || fsync(fd) == 0;
#else
	return fdatasync(fd) == 0;
#endif
}

static void *run_sync(void *context)
{
	struct syncing *syncing = context;

	syncing->fault = sync_now(syncing->fd) ? 0 : errno;
	return NULL;
}

void syncing_begin(struct syncing *syncing, int fd)
{
	syncing->fd = fd;
	syncing->is_running = pthread_create(&syncing->thread, NULL, run_sync, syncing) == 0;
	if (!syncing->is_running)
		run_sync(syncing);
	/* The thread may be queued on this core, where it would not start until we wait for it. */
	sched_yield();
}

bool syncing_wait(struct syncing *syncing)
{
	if (syncing->is_running)
		pthread_join(syncing->thread, NULL);
	syncing->is_running = false;
	errno = syncing->fault;
	return syncing->fault == 0;
}
