/* How a game is to be shared. */
#pragma once

#include <stdint.h>

#include "adjutant/outcome.h"

/* Each side, each platoon, and the board. */
enum { SHARE_MAX_SEATS = STATE_FORCE_END };

/* The usual port is the same for every game, so that a firewall's rule can name it. */
enum { USUAL_PORT = 1944, HIGHEST_PORT = 65535, PORT_UNSTATED = -1, HOST_SIZE = 64 };

struct endpoint {
	char host[HOST_SIZE];
	int port;
};

struct share_terms {
	/*
	 * An IPv4 address. With a port of 0 the game takes the one that it last had, or else any.
	 * If the port is unstated, the usual one is tried between those two.
	 */
	struct endpoint listen;
	/* What the links show, if not where the game listens. A port of 0 is the game's own. */
	struct endpoint link;
	bool is_new_game; /* so no links that were kept can be its own */
	/* Told of each change that a phone has made, once it is saved. May be NULL. */
	void (*on_change)(void *context, int force, const struct outcome *outcome);
	void *context;
	/* Milliseconds, for the limits on time. NULL for waiting_clock. */
	int64_t (*clock)(void);
};

/* Reads ADDRESS[:PORT]. The error names the source, which is an option or a variable. */
bool terms_read_listen(struct share_terms *terms, const char *text, const char *source,
		       struct phrase *error);
/* Reads HOST[:PORT] from the value of --link, or if that is NULL from ADJUTANT_LINK, if it is set.
 */
bool terms_read_link(struct share_terms *terms, const char *option, struct phrase *error);

/* Whether the name or address leads only to the computer on which it is used. */
bool host_is_loopback(const char *host);
