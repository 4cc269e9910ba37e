#include "waiting.h"

#include <stddef.h>
#include <time.h>

#include "adjutant/memory.h"

void waiting_begin(struct waiting *waiting)
{
	FD_ZERO(&waiting->reading);
	FD_ZERO(&waiting->writing);
	FD_ZERO(&waiting->failing);
	waiting->highest = -1;
	waiting->milliseconds = WAIT_FOR_EVER;
}

void waiting_add_input(struct waiting *waiting, int descriptor)
{
	FD_SET(descriptor, &waiting->reading);
	waiting->highest = larger_of(waiting->highest, descriptor);
}

void waiting_limit(struct waiting *waiting, int64_t milliseconds)
{
	if (waiting->milliseconds == WAIT_FOR_EVER || milliseconds < waiting->milliseconds)
		waiting->milliseconds = milliseconds < 0 ? 0 : milliseconds;
}

int waiting_sleep(struct waiting *waiting, const sigset_t *mask)
{
	struct timespec limit = {waiting->milliseconds / 1000,
				 waiting->milliseconds % 1000 * 1000000};

	return pselect(waiting->highest + 1, &waiting->reading, &waiting->writing,
		       &waiting->failing, waiting->milliseconds == WAIT_FOR_EVER ? NULL : &limit,
		       mask);
}

int64_t waiting_clock(void)
{
	struct timespec now;

	clock_gettime(CLOCK_MONOTONIC, &now);
	return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
