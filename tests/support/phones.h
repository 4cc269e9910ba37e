/*
 * Phones at a game that is shared on 127.0.0.1. A seat is named as the links name it: "british",
 * "board". Suites that use this are built only if meson's `can_share` is true.
 */
#pragma once

#include "http_client.h"
#include "program.h"

/* Starts `adjutant share ARGUMENTS --json`, and scans all its links. */
struct program *phones_start_program(const char *arguments);
/* Sends it a signal, and waits for it to end. */
struct program *phones_stop_program(int signal_number);

/* For a game that is shared in some other way. It replaces any link that the seat had. */
void phone_scan(const char *seat, const char *url);
const char *phone_token(const char *seat);
int phones_port(void);

/*
 * The text of a request, good until the next is made. `route` is such as "GET /state". `headers`
 * are lines that each end in "\r\n", and a Host among them replaces the usual one. A seat of NULL
 * sends no token, and a body of NULL no length.
 */
const char *phone_request(const char *seat, const char *route, const char *headers,
			  const char *body);
/* Sends such a request on a new connection, which the caller closes. */
struct http_connection *phone_send(const char *seat, const char *route, const char *headers,
				   const char *body);
/* Sends it, and returns the status of the response. */
int phone_ask(const char *seat, const char *route, const char *headers, const char *body);

/* The head and body of the last response to phone_ask, and a value in it: "state.turn". */
const char *phone_head(void);
const char *phone_body(void);
struct phrase phone_value(const char *keys);

/* Posts commands, separated by semicolons, at the newest revision. All must be accepted. */
void phone_play(const char *seat, const char *commands);
int phone_revision(const char *seat);
/* The header that gives a revision. */
struct phrase if_match(int revision);

/* Opens the seat's stream of events, which the caller closes. */
struct http_connection *phone_follow(const char *seat);
/* Waits for the picture of this revision, passing over any other event. */
const char *phone_await_revision(struct http_connection *stream, int revision);
