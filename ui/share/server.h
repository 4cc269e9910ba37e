/*
 * HTTP, for a program that must never wait. It has no threads: the caller sleeps on its sockets,
 * and then lets it do whatever is ready. It knows nothing of games.
 */
#pragma once

#include "http.h"
#include "waiting.h"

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
