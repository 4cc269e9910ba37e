/* A request, its response, and the limits on them. */
#pragma once

#include "adjutant/buffer.h"
#include "libraries.h"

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
	int note; /* the handler's, for when that happens */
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
