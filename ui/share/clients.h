/* The server's connections, and the streams of events that some of them carry. */
#pragma once

#include "http.h"
#include "waiting.h"

struct client {
	struct server *server;
	struct MHD_Connection *connection; /* NULL while this slot is free */
	int socket;
	int64_t deadline; /* by the server's clock; 0 once it has been cut off */
	struct request request;
	bool is_suspended;
	/* The rest are for a stream. */
	bool is_stream;
	int topic;
	int owner;
	uint64_t opened;  /* a later stream has a higher number */
	uint64_t edition; /* of its topic, that it last took */
	struct buffer sending;
	size_t sent;
};

struct server {
	const struct libraries *libraries;
	struct MHD_Daemon *daemon;
	server_handler *handle;
	void *context;
	int64_t (*clock)(void);
	int64_t turn_began; /* when server_run was last called */
	struct client clients[SERVER_MAX_CONNECTIONS];
	struct buffer topics[SERVER_TOPICS];
	uint64_t editions[SERVER_TOPICS];
	uint64_t streams_opened;
	int64_t next_heartbeat;
	/* The library does not ask to be run for a client that has been resumed, so we must. */
	bool has_woken;
};

/* NOLINTBEGIN(bugprone-macro-parentheses): the loop's variable is declared here. */
#define FOR_CLIENTS(each, server)                                                                  \
	for (struct client *each = client_next(server, NULL); each;                                \
	     each = client_next(server, each))
/* NOLINTEND(bugprone-macro-parentheses) */

/* The next that is connected and has not been cut off. */
struct client *client_next(const struct server *server, const struct client *after);
/* Starts its time for one request, or for taking one event, afresh. */
void client_allow_time(struct client *client);
void client_cut_off(struct client *client);
/* The library then leaves it alone until it is woken. */
void client_suspend(struct client *client);
/* Leaves its request for the server's next turn. */
void client_put_off(struct client *client);

/* Makes the response that carries a stream, taking over the body as its first text. */
struct MHD_Response *client_begin_stream(struct client *client, struct response *response);
/* Cuts off the clients whose time is up, and sends the heartbeats that are due. */
void clients_keep_time(struct server *server);
/* Shortens the wait to when that is next needed. */
void clients_limit_wait(const struct server *server, struct waiting *waiting);

/* Replaces a topic's text, which is one line. A stream that is behind skips to the newest. */
void server_publish(struct server *server, int topic, const char *text);
/* Has every request that is held handled again. */
void server_release(struct server *server);
bool server_has_audience(const struct server *server, int topic);
int server_count_streams(const struct server *server, int owner);
void server_drop_everyone(struct server *server);
