#include "phones.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "adjutant/state.h"
#include "json_reading.h"
#include "runner.h"

static struct scanned {
	struct phrase seat;
	struct phrase token;
} links[STATE_FORCE_END];

static int port;
static struct program *sharing;
static struct http_connection *last_asked;

/* The seat's link, or else the first that is free. */
static struct scanned *link_of(const char *seat)
{
	struct scanned *link = links;

	while (*link->seat.text && strcmp(link->seat.text, seat) != 0)
		ck_assert(++link < links + STATE_FORCE_END);
	return link;
}

void phone_scan(const char *seat, const char *url)
{
	static const char start[] = "http://127.0.0.1:";
	char *rest;

	ck_assert_msg(strncmp(url, start, strlen(start)) == 0, "%s is not on loopback", url);
	port = (int)strtol(url + strlen(start), &rest, 10);
	ck_assert_msg(strncmp(rest, "/#", 2) == 0, "%s has no token", url);
	*link_of(seat) = (struct scanned){phrase_format("%s", seat), phrase_format("%s", rest + 2)};
}

const char *phone_token(const char *seat)
{
	ck_assert_msg(*link_of(seat)->seat.text, "there is no seat called %s", seat);
	return link_of(seat)->token.text;
}

int phones_port(void)
{
	return port;
}

/* A test that fails must not leave a server behind. */
static void kill_program(void)
{
	if (sharing)
		kill(sharing->id, SIGKILL);
}

struct program *phones_start_program(const char *arguments)
{
	sharing = program_start(
		phrase_format("share --listen 127.0.0.1:0 %s --json", arguments).text);
	atexit(kill_program);
	const char *at = json_member(program_answer(sharing), "links");

	ck_assert_ptr_nonnull(at);
	memset(links, 0, sizeof(links));
	while (*at != '}') {
		const char *url = strstr(at, "\"http:");

		phone_scan(json_plain(strchr(at, '"')).text, json_plain(url).text);
		at = strchr(url + 1, '"') + 1;
	}
	return sharing;
}

struct program *phones_stop_program(int signal_number)
{
	struct program *program = sharing;

	ck_assert_int_eq(kill(program->id, signal_number), 0);
	sharing = NULL;
	return program_finish(program);
}

const char *phone_request(const char *seat, const char *route, const char *headers,
			  const char *body)
{
	static struct buffer text;

	buffer_truncate(&text, 0);
	buffer_format(&text, "%s HTTP/1.1\r\n%s", route, headers);
	if (!strstr(headers, "Host:"))
		buffer_format(&text, "Host: 127.0.0.1:%d\r\n", port);
	if (seat)
		buffer_format(&text, "Authorization: Bearer %s\r\n", phone_token(seat));
	if (body)
		buffer_format(&text, "Content-Length: %zu\r\n", strlen(body));
	buffer_format(&text, "\r\n%s", body ? body : "");
	return text.bytes;
}

struct http_connection *phone_send(const char *seat, const char *route, const char *headers,
				   const char *body)
{
	struct http_connection *connection = http_connect(port, NULL);

	http_send(connection, phone_request(seat, route, headers, body));
	return connection;
}

int phone_ask(const char *seat, const char *route, const char *headers, const char *body)
{
	http_close(last_asked);
	last_asked = phone_send(seat, route, headers, body);
	return http_receive(last_asked);
}

const char *phone_head(void)
{
	return buffer_text(&last_asked->head);
}

const char *phone_body(void)
{
	return buffer_text(&last_asked->body);
}

struct phrase phone_value(const char *keys)
{
	struct phrase path = phrase_format("%s", keys);
	const char *value = phone_body();

	for (char *rest = path.text; rest;)
		value = json_member(value, strsep(&rest, "."));
	ck_assert_msg(value, "there is no %s in: %.2000s", keys, phone_body());
	return json_plain(value);
}

int phone_revision(const char *seat)
{
	ck_assert_int_eq(phone_ask(seat, "GET /state", "", NULL), 200);
	return (int)strtol(phone_value("revision").text, NULL, 10);
}

struct phrase if_match(int revision)
{
	return phrase_format("If-Match: %d\r\n", revision);
}

void phone_play(const char *seat, const char *commands)
{
	for (const char *at = commands; *at; at += strspn(at, "; ")) {
		struct phrase command = phrase_format("%.*s", (int)strcspn(at, ";"), at);
		int status = phone_ask(seat, "POST /command", if_match(phone_revision(seat)).text,
				       command.text);

		ck_assert_msg(status == 200 && strcmp(phone_value("ok").text, "true") == 0,
			      "%s: '%s' got %d: %.300s", seat, command.text, status, phone_body());
		at += strlen(command.text);
	}
}

struct http_connection *phone_follow(const char *seat)
{
	struct http_connection *stream = phone_send(seat, "GET /events", "", NULL);

	ck_assert_int_eq(http_receive(stream), 200);
	return stream;
}

const char *phone_await_revision(struct http_connection *stream, int revision)
{
	for (const char *event; (event = http_receive_event(stream));) {
		const char *given = json_member(event, "revision");

		if (given && strtol(given, NULL, 10) == revision)
			return event;
	}
	ck_abort_msg("the stream ended before revision %d", revision);
	return NULL;
}
