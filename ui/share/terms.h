/* How a game is to be shared. */
#pragma once

#include "adjutant/outcome.h"

/* Each side, each platoon, and the board. */
enum { SHARE_MAX_SEATS = STATE_FORCE_END };

enum { HOST_SIZE = 64 };

struct endpoint {
	char host[HOST_SIZE];
	int port;
};

struct share_terms {
	const char *address; /* IPv4 */
	int port;	     /* 0 for the one that the game last had, or else any */
	bool is_new_game;    /* so no links that were kept can be its own */
	/* What the links show, if not where the game listens. A port of 0 is the game's own. */
	struct endpoint link;
	/* Told of each change that a phone has made, once it is saved. May be NULL. */
	void (*on_change)(void *context, int force, const struct outcome *outcome);
	void *context;
	/* Milliseconds, for the limits on time. NULL for waiting_clock. */
	int64_t (*clock)(void);
};
