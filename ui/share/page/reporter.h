/*
 * Making the report for the phones. It replays the whole game, which keys must not wait for, so a
 * thread does it from a copy of the save's text and shares nothing else.
 */
#pragma once

#include <pthread.h>

#include "adjutant/session.h"
#include "waiting.h"

struct written_report {
	int revision; /* of the game, as the public sees it */
	struct buffer json;
};

/* A zeroed one is ready for use. */
struct reporter {
	struct written_report finished;
	bool is_working;
	/* The rest are the thread's while it works. It closes its end of the pipe to wake us. */
	pthread_t thread;
	int pipe[2];
	char *save;
	struct written_report next;
};

/* The newest report, as JSON, unless it is older than this revision. */
const char *reporter_since(const struct reporter *reporter, int revision);
/* Begins a report of the game as it stands, unless one is being made. False if it cannot. */
bool reporter_begin(struct reporter *reporter, const struct session *session);

void reporter_prepare(const struct reporter *reporter, struct waiting *waiting);
/* Returns whether a report has just been finished. It never waits. */
bool reporter_collect(struct reporter *reporter);
/* Waits for any report that is being made. */
void reporter_free(struct reporter *reporter);
