#include "syncing.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "adjutant/memory.h"

enum duty { RESTING, SYNCING, ENDING };

struct syncer {
	pthread_t thread;
	pthread_mutex_t lock; /* guards the duty; the rest is the thread's while that is SYNCING */
	pthread_cond_t changed;
	enum duty duty;
	int fd;
	int fault; /* an errno, or 0 */
};

bool sync_now(int fd)
{
#ifdef F_FULLFSYNC
	/* On macOS, fsync stops at the drive's cache. */
	return fcntl(fd, F_FULLFSYNC) == 0 || fsync(fd) == 0;
#else
	return fdatasync(fd) == 0;
#endif
}

static void set_duty(struct syncer *syncer, enum duty duty)
{
	pthread_mutex_lock(&syncer->lock);
	syncer->duty = duty;
	pthread_mutex_unlock(&syncer->lock);
	pthread_cond_broadcast(&syncer->changed);
}

/* Waits until the duty is other than this one, and returns it. */
static enum duty duty_after(struct syncer *syncer, enum duty present)
{
	pthread_mutex_lock(&syncer->lock);
	while (syncer->duty == present)
		pthread_cond_wait(&syncer->changed, &syncer->lock);
	enum duty next = syncer->duty;

	pthread_mutex_unlock(&syncer->lock);
	return next;
}

static void *keep_syncing(void *context)
{
	struct syncer *syncer = context;

	while (duty_after(syncer, RESTING) == SYNCING) {
		syncer->fault = sync_now(syncer->fd) ? 0 : errno;
		set_duty(syncer, RESTING);
	}
	return NULL;
}

struct syncer *syncer_new(void)
{
	struct syncer *syncer = memory_new(sizeof(*syncer));
	sigset_t all;
	sigset_t before;

	*syncer = (struct syncer){.lock = PTHREAD_MUTEX_INITIALIZER,
				  .changed = PTHREAD_COND_INITIALIZER};
	/* The thread inherits this mask, so it never takes a signal that should wake the caller. */
	sigfillset(&all);
	pthread_sigmask(SIG_SETMASK, &all, &before);
	bool started = pthread_create(&syncer->thread, NULL, keep_syncing, syncer) == 0;

	pthread_sigmask(SIG_SETMASK, &before, NULL);
	if (started)
		return syncer;
	free(syncer);
	return NULL;
}

void syncer_free(struct syncer *syncer)
{
	if (!syncer)
		return;
	duty_after(syncer, SYNCING);
	set_duty(syncer, ENDING);
	pthread_join(syncer->thread, NULL);
	pthread_cond_destroy(&syncer->changed);
	pthread_mutex_destroy(&syncer->lock);
	free(syncer);
}

void syncer_begin(struct syncer *syncer, int fd)
{
	syncer->fd = fd;
	set_duty(syncer, SYNCING);
	/* The thread may be queued on this core, where it would not start until we wait for it. */
	sched_yield();
}

bool syncer_wait(struct syncer *syncer)
{
	if (!syncer)
		return true;
	duty_after(syncer, SYNCING);
	errno = syncer->fault;
	return syncer->fault == 0;
}
