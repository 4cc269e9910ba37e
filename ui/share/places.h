/* The inside of a shared game: a place at the table for each link. */
#pragma once

#include "adjutant/seat.h"
#include "clients.h"
#include "links.h"
#include "page/reporter.h"
#include "server.h"

enum { PLACE_MAX_RECEIPTS = 16 };

/* What a tap was answered, in case it is sent again. */
struct receipt {
	uint64_t key;
	struct buffer reply;
};

struct place_at_table {
	int force; /* a side or a platoon; 0 for the board */
	struct seat seat;
	struct receipt receipts[PLACE_MAX_RECEIPTS];
	int next_receipt;
	struct question first; /* the first that it may answer; zeroed if there is none */
	int first_since;       /* the revision since which that has been so */
};

struct share {
	struct session *session;
	struct share_terms terms;
	struct libraries libraries;
	struct links links;
	struct server *server;
	struct place_at_table places[SHARE_MAX_SEATS];
	int place_count;
	int published[SERVER_TOPICS]; /* by viewer: one more than the revision last sent out */
	struct reporter reporter;
};

/* A side's or platoon's path, or "board". */
struct phrase place_id(const struct place_at_table *place);
struct phrase place_name(const struct place_at_table *place);
int place_revision(const struct place_at_table *place);
