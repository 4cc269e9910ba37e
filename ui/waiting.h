/* What the program's one sleep is waiting for, gathered from all that need waking. */
#pragma once

#include <signal.h>
#include <stdint.h>
#include <sys/select.h>

enum { WAIT_FOR_EVER = -1 };

struct waiting {
	fd_set reading;
	fd_set writing;
	fd_set failing;
	int highest;
	int64_t milliseconds; /* or WAIT_FOR_EVER */
};

void waiting_begin(struct waiting *waiting);
void waiting_add_input(struct waiting *waiting, int descriptor);
/* Shortens the wait to this, if it is longer. */
void waiting_limit(struct waiting *waiting, int64_t milliseconds);
/* Sleeps with this mask of signals. Returns what pselect does, and leaves what is ready in the
 * sets. */
int waiting_sleep(struct waiting *waiting, const sigset_t *mask);

/* Milliseconds on a clock that is never set. */
int64_t waiting_clock(void);
