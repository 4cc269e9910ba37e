/*
 * HTTP, for a program that must never wait. It has no threads: the caller sleeps on its sockets,
 * and then lets it do whatever is ready. It knows nothing of games.
 */
#pragma once

#include "adjutant/buffer.h"
#include "libraries.h"
#include "waiting.h"

/* adjutant-scripting(7) states these. */
enum {
	SERVER_MAX_CONNECTIONS = 128,
	SERVER_MAX_FROM_ONE_ADDRESS = 32,
	SERVER_MAX_STREAMS_OF_ONE_OWNER = 6,
	SERVER_MAX_BODY = 8000,
	SERVER_REQUEST_SECONDS = 10,
	SERVER_HEARTBEAT_SECONDS = 5,
	SERVER_TURN_MILLISECONDS = 10,
};

enum { SERVER_TOPICS = 3 };

struct server;

/* A request that is held gets no response yet. It is handled again after server_release. */
struct hold {
	bool is_on;
	int note; /* whatever the handler will need to know then */
};

struct request {
	const struct server *server;
	struct MHD_Connection *connection;
	const char *method;
	const char *path;
	struct buffer body;
	bool is_too_long;
	struct hold hold; /* as its last handling left it */
};

struct response {
	unsigned status;
	const char *type;
	struct buffer body;
	struct hold hold;
	/* A stream of events goes on after its body, with each newest text of its topic. */
	bool is_stream;
	int topic;
	int owner;
};

typedef void server_handler(void *context, const struct request *request,
			    struct response *response);

/* Each is NULL if the request has none. */
const char *request_header(const struct request *request, const char *name);
const char *request_query(const struct request *request, const char *name);
/* The address of this machine that the request came to. */
struct phrase request_address(const struct request *request);

/* Takes over a socket that is listening. NULL if the library will not start. */
struct server *server_begin(const struct libraries *libraries, int socket, server_handler *handle,
			    void *context, int64_t (*clock)(void));
void server_end(struct server *server);

/* Adds what to wait for before calling server_run. */
void server_prepare(struct server *server, struct waiting *waiting);
void server_run(struct server *server);

/* Replaces a topic's text, which is one line. A stream that is behind skips to the newest. */
void server_publish(struct server *server, int topic, const char *text);
/* Has every request that is held handled again. */
void server_release(struct server *server);
bool server_has_audience(const struct server *server, int topic);
int server_count_streams(const struct server *server, int owner);
void server_drop_everyone(struct server *server);
