/*
 * Sharing a game with the players' phones. The game is its own server, inside the program's one
 * loop: call share_prepare before each sleep, and share_serve after it.
 */
#pragma once

#include "adjutant/choices.h"
#include "adjutant/session.h"
#include "joining.h"
#include "terms.h"
#include "waiting.h"

struct share;

/* Why this build cannot share, or NULL. The functions below need it to be NULL. */
const char *share_obstacle(void);

/* Adds this machine's addresses, those of its networks first. It sends nothing to find them. */
void share_list_addresses(struct choices *choices);
/* The address on which the game was last shared, or "". */
struct phrase share_last_address(const struct session *session);

/* NULL if there were errors. The session must outlive it. */
struct share *share_begin(struct session *session, const struct share_terms *terms,
			  struct problems *problems);
/* NULL is allowed. */
void share_end(struct share *share);

/* Sends the phones whatever has changed, and adds what to wait for. */
void share_prepare(struct share *share, struct waiting *waiting);
/* Does what is ready, and never waits. Returns whether the game, or who has joined it, has changed.
 */
bool share_serve(struct share *share);

struct way_in share_way_in(const struct share *share);

struct share_link {
	struct phrase seat; /* a side's or platoon's path, or "board" */
	struct phrase name;
	struct phrase url;
	int phones; /* that are following the game on it now */
};

/* False past the last seat. */
bool share_link(const struct share *share, int seat, struct share_link *link);
/* Replaces every link, so that each phone must scan again. False if there were errors. */
bool share_renew_links(struct share *share, struct problems *problems);

enum { SHARE_CODE_MAX_WIDTH = 41 };

/* A QR code, without its margin. */
struct share_code {
	int width;
	bool dark[SHARE_CODE_MAX_WIDTH][SHARE_CODE_MAX_WIDTH];
};

void share_draw_code(const struct share *share, const char *url, struct share_code *code);
