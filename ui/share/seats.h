/* The inside of a shared game: a seat for each link, and the requests that come from one. */
#pragma once

#include "adjutant/seat.h"
#include "links.h"
#include "page/reporter.h"
#include "server.h"

enum { SEAT_MAX_RECEIPTS = 16 };

/* The reply that a tap was given, in case it is sent again. */
struct receipt {
	uint64_t key;
	struct buffer reply;
};

struct phone_seat {
	int force; /* a side or a platoon; 0 for the board */
	struct seat seat;
	struct receipt receipts[SEAT_MAX_RECEIPTS];
	int next_receipt;
	struct question first; /* that it may answer; zeroed if there is none */
	int first_since;       /* the revision at which that question came first */
};

struct share {
	struct session *session;
	struct share_terms terms;
	struct libraries libraries;
	struct links links;
	struct server *server;
	struct phone_seat seats[SHARE_MAX_SEATS];
	int seat_count;
	int published[SERVER_TOPICS]; /* by viewer: one more than the revision last sent out */
	struct reporter reporter;
};

/* A side's or platoon's path, or "board". */
struct phrase phone_seat_id(const struct phone_seat *phone);
struct phrase phone_seat_name(const struct phone_seat *phone);
int phone_seat_revision(const struct phone_seat *phone);

/* A force may answer the oldest question, and the oldest of its own; but never the enemy's secret.
 */
bool force_may_answer(const struct game *game, int force, const struct question *question);

/* Call this after any change to the game, before a phone can see it. */
void questions_note(struct share *share);

/* The first question that the seat may answer, or NULL. */
const struct question *phone_seat_first_question(const struct game *game,
						 const struct phone_seat *phone);

/* One request, whose token has been checked. */
struct call {
	struct share *share;
	struct phone_seat *phone; /* whose seat is up to date */
	const struct request *request;
	struct response *response;
};

/* Answers with a status that is not 200, and the reason as JSON. Returns false. */
bool respond_with_error(struct response *response, unsigned status, const char *reason);
/* A whole number from the query, or `otherwise` if there is none of that name. */
int call_number(const struct call *call, const char *name, int otherwise);
