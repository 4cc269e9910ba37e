/* Just enough of an HTTP client to try a server on 127.0.0.1, with good requests and with bad. */
#pragma once

#include <stdbool.h>

#include "adjutant/buffer.h"

struct http_connection {
	int socket;
	bool is_closed;		/* by the server */
	struct buffer received; /* and not yet taken */
	/* The last response. For a stream, the body is the last event or heartbeat. */
	int status;
	struct buffer head;
	struct buffer body;
	int pictures_ended;	/* by a comment in a chunk of its own */
	struct buffer streamed; /* the stream's text that is not yet taken */
};

/* A server in the test's own process is run by this whenever a client would wait. */
void http_set_server_turn(void (*turn)(void));

/* `from` is an address of the loopback network, or NULL. Only Linux has any but 127.0.0.1. */
struct http_connection *http_connect(int port, const char *from);
void http_close(struct http_connection *connection);
/* Goes without a goodbye, so that the server finds the connection reset. */
void http_vanish(struct http_connection *connection);

/* Stops early if the server hangs up. */
void http_send_bytes(struct http_connection *connection, const char *bytes, size_t length);
void http_send(struct http_connection *connection, const char *text);

/* Waits for a response, or the head of a stream. Returns its status, or 0 if the server hangs up.
 */
int http_receive(struct http_connection *connection);
/* Waits for a stream's next event and returns its data: "" for a heartbeat, and NULL at the end. */
const char *http_receive_event(struct http_connection *connection);
/* Takes in whatever has come, without waiting. Returns whether the connection is still open. */
bool http_is_open(struct http_connection *connection);
/* Waits for the server to hang up, keeping what it sends in `received`. */
void http_await_close(struct http_connection *connection);
