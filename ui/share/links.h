/*
 * The secret part of each seat's link, and where the game was last shared. They are kept so that
 * phones carry on after a restart: in a file that only the user can read, and not in the save,
 * which players pass around.
 */
#pragma once

#include "adjutant/session.h"
#include "terms.h"

enum { TOKEN_DIGITS = 32, ADDRESS_SIZE = 16 };

struct links {
	char address[ADDRESS_SIZE]; /* "" if the game has never been shared */
	int port;
	char tokens[SHARE_MAX_SEATS][TOKEN_DIGITS + 1];
};

/* False, with the links zeroed, if this game has none that are sound. */
bool links_read(const struct session *session, struct links *links);
/* Gives every seat a new token. False if the system has no random bytes to give. */
bool links_renew(struct links *links);
/* Returns 0 or an errno. A game that is in memory alone keeps no links. */
int links_write(const struct session *session, const struct links *links);

/* The seat that has this token, or -1. It takes the same time however near a guess is. */
int links_find(const struct links *links, int seat_count, const char *token);
