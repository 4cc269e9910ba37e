/* Connections, requests and streams of events, through libmicrohttpd. */
#include "server.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

#include "adjutant/memory.h"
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
	bool owes_comment;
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

/* With a small buffer, a phone that has stalled wakes to a few old events and not to hundreds. */
enum { STREAM_BUFFER_BYTES = 32 * 1024 };

/* The next that is connected and has not been cut off. */
static struct client *client_next(const struct server *server, const struct client *after)
{
	const struct client *end = server->clients + SERVER_MAX_CONNECTIONS;

	for (const struct client *client = after ? after + 1 : server->clients; client < end;
	     client++)
		if (client->connection && client->deadline)
			return (struct client *)client;
	return NULL;
}

/* Starts its time for one request, or for taking one event, afresh. */
static void client_allow_time(struct client *client)
{
	if (client->deadline)
		client->deadline = client->server->clock() + INT64_C(1000) * SERVER_REQUEST_SECONDS;
}

/* The library then leaves it alone until it is woken. */
static void client_suspend(struct client *client)
{
	client->server->libraries->MHD_suspend_connection(client->connection);
	client->is_suspended = true;
}

static void wake(struct client *client)
{
	if (!client->is_suspended)
		return;
	client->server->libraries->MHD_resume_connection(client->connection);
	client->server->has_woken = true;
	client->is_suspended = false;
}

/* The library then finds the socket closed, and tidies up as it would for any client that left. */
static void client_cut_off(struct client *client)
{
	shutdown(client->socket, SHUT_RDWR);
	client->deadline = 0;
	wake(client);
}

/* Leaves its request for the server's next turn. */
static void client_put_off(struct client *client)
{
	client_suspend(client);
	wake(client);
}

/* Safari may keep a chunk from the page until another comes, so a comment follows each edition. */
static void take_newest(struct client *client)
{
	const struct server *server = client->server;
	bool is_behind = client->edition != server->editions[client->topic];

	buffer_truncate(&client->sending, 0);
	client->sent = 0;
	if (client->owes_comment) {
		buffer_add(&client->sending, ": end\n\n");
		client->owes_comment = false;
	} else if (is_behind) {
		buffer_add(&client->sending, buffer_text(&server->topics[client->topic]));
		client->edition = server->editions[client->topic];
		client->owes_comment = true;
	}
}

/* A stream with nothing to send is suspended, or the library would ask again without end. */
static ssize_t read_stream(void *context, uint64_t position, char *bytes, size_t room)
{
	struct client *client = context;

	if (!client->deadline)
		return MHD_CONTENT_READER_END_WITH_ERROR;
	if (client->sent == client->sending.length) {
		client_allow_time(client);
		take_newest(client);
	}
	size_t length = client->sending.length - client->sent;

	if (length == 0) {
		client_suspend(client);
		return 0;
	}
	length = length < room ? length : room;
	memcpy(bytes, client->sending.bytes + client->sent, length);
	client->sent += length;
	return (ssize_t)length;
}

/* A phone that drops off the network leaves its stream open, so the oldest makes way for the new.
 */
static void make_room_for_stream(struct server *server, int owner)
{
	struct client *oldest = NULL;

	FOR_CLIENTS (client, server)
		if (client->is_stream && client->owner == owner &&
		    (!oldest || client->opened < oldest->opened))
			oldest = client;
	if (oldest && server_count_streams(server, owner) >= SERVER_MAX_STREAMS_OF_ONE_OWNER)
		client_cut_off(oldest);
}

/* Makes the response that carries a stream, taking over the body as its first text. */
static struct MHD_Response *client_begin_stream(struct client *client, struct response *response)
{
	struct server *server = client->server;
	int size = STREAM_BUFFER_BYTES;

	make_room_for_stream(server, response->owner);
	setsockopt(client->socket, SOL_SOCKET, SO_SNDBUF, &size, sizeof(size));
	client->is_stream = true;
	client->topic = response->topic;
	client->owner = response->owner;
	client->opened = ++server->streams_opened;
	buffer_format(&client->sending, "data: %s\n\n", buffer_text(&response->body));
	return server->libraries->MHD_create_response_from_callback(
		MHD_SIZE_UNKNOWN, STREAM_BUFFER_BYTES, read_stream, client, NULL);
}

void server_publish(struct server *server, int topic, const char *text)
{
	buffer_truncate(&server->topics[topic], 0);
	buffer_format(&server->topics[topic], "data: %s\n\n", text);
	server->editions[topic]++;
	FOR_CLIENTS (client, server)
		if (client->is_stream && client->topic == topic)
			wake(client);
}

void server_release(struct server *server)
{
	FOR_CLIENTS (client, server)
		if (client->request.hold.is_on) {
			client_allow_time(client);
			wake(client);
		}
}

bool server_has_audience(const struct server *server, int topic)
{
	FOR_CLIENTS (client, server)
		if (client->is_stream && client->topic == topic)
			return true;
	return false;
}

int server_count_streams(const struct server *server, int owner)
{
	int count = 0;

	FOR_CLIENTS (client, server)
		count += client->is_stream && client->owner == owner;
	return count;
}

void server_drop_everyone(struct server *server)
{
	FOR_CLIENTS (client, server)
		client_cut_off(client);
}

/* Cuts off the clients whose time is up, and sends the heartbeats that are due. These tell a phone
 * that we are still here, and tell us of a phone that has gone, which a suspended stream would
 * never notice. They all go at once, so that we wake once. */
static void clients_keep_time(struct server *server)
{
	int64_t now = server->clock();
	bool beats = now >= server->next_heartbeat;

	if (beats)
		server->next_heartbeat = now + INT64_C(1000) * SERVER_HEARTBEAT_SECONDS;
	FOR_CLIENTS (client, server) {
		if (client->is_stream && client->is_suspended && beats) {
			buffer_add(&client->sending, ":\n\n");
			client_allow_time(client);
			wake(client);
		} else if (!client->is_suspended && now >= client->deadline) {
			client_cut_off(client);
		}
	}
}

/* Shortens the wait to when that is next needed. */
static void clients_limit_wait(const struct server *server, struct waiting *waiting)
{
	int64_t now = server->clock();

	if (server->has_woken)
		waiting_limit(waiting, 0);
	FOR_CLIENTS (client, server)
		waiting_limit(waiting,
			      (client->is_suspended ? server->next_heartbeat : client->deadline) -
				      now);
}

static const char *const usual_headers[][2] = {
	{"Cache-Control", "no-store"},
	{"Content-Security-Policy",
	 "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; "
	 "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
	{"X-Content-Type-Options", "nosniff"},
};

static struct client *client_of(const struct server *server, struct MHD_Connection *connection)
{
	return server->libraries
		->MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)
		->socket_context;
}

const char *request_header(const struct request *request, const char *name)
{
	return request->server->libraries->MHD_lookup_connection_value(request->connection,
								       MHD_HEADER_KIND, name);
}

const char *request_query(const struct request *request, const char *name)
{
	return request->server->libraries->MHD_lookup_connection_value(request->connection,
								       MHD_GET_ARGUMENT_KIND, name);
}

struct phrase request_address(const struct request *request)
{
	struct sockaddr_in address = {0};
	socklen_t size = sizeof(address);
	struct phrase text = {""};

	getsockname(client_of(request->server, request->connection)->socket,
		    (struct sockaddr *)&address, &size);
	inet_ntop(AF_INET, &address.sin_addr, text.text, sizeof(text.text));
	return text;
}

/* The library allows no more connections than we have slots. */
static void note_connection(void *context, struct MHD_Connection *connection, void **own,
			    enum MHD_ConnectionNotificationCode code)
{
	struct server *server = context;
	struct client *client = *own;

	if (code == MHD_CONNECTION_NOTIFY_CLOSED) {
		buffer_free(&client->request.body);
		buffer_free(&client->sending);
		*client = (struct client){0};
		return;
	}
	for (client = server->clients; client->connection;)
		client++;
	*client = (struct client){
		server, connection,
		server->libraries
			->MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)
			->connect_fd,
		.deadline = 1};
	client_allow_time(client);
	*own = client;
}

static void end_request(void *context, struct MHD_Connection *connection, void **own,
			enum MHD_RequestTerminationCode code)
{
	struct client *client = client_of(context, connection);

	buffer_free(&client->request.body);
	buffer_free(&client->sending);
	*client = (struct client){client->server, connection, client->socket, client->deadline};
	client_allow_time(client);
}

static enum MHD_Result send_response(struct client *client, struct response *response)
{
	const struct libraries *libraries = client->server->libraries;
	struct MHD_Response *made = response->is_stream
					    ? client_begin_stream(client, response)
					    : libraries->MHD_create_response_from_buffer(
						      response->body.length, response->body.bytes,
						      MHD_RESPMEM_MUST_COPY);

	buffer_free(&response->body);
	if (!made)
		return MHD_NO;
	libraries->MHD_add_response_header(made, "Content-Type", response->type);
	for (int i = 0; i < COUNT_OF(usual_headers); i++)
		libraries->MHD_add_response_header(made, usual_headers[i][0], usual_headers[i][1]);
	if (response->status == MHD_HTTP_UNAUTHORIZED)
		libraries->MHD_add_response_header(made, "WWW-Authenticate", "Bearer");
	enum MHD_Result queued =
		libraries->MHD_queue_response(client->connection, response->status, made);

	libraries->MHD_destroy_response(made);
	return queued;
}

static enum MHD_Result respond(struct client *client)
{
	struct response response = {MHD_HTTP_OK, "application/json"};

	client->server->handle(client->server->context, &client->request, &response);
	client->request.hold = response.hold;
	if (!response.hold.is_on)
		return send_response(client, &response);
	client_suspend(client);
	return MHD_YES;
}

/* However many requests are ready, the caller soon gets back to its keys. */
static enum MHD_Result respond_in_turn(struct client *client)
{
	const struct server *server = client->server;

	if (server->clock() - server->turn_began < SERVER_TURN_MILLISECONDS)
		return respond(client);
	client_put_off(client);
	return MHD_YES;
}

/* A response cannot be sent in the middle of an upload, so a length that is stated is judged now.
 */
static enum MHD_Result begin_request(struct client *client, const char *path, const char *method)
{
	struct request *request = &client->request;

	*request = (struct request){client->server, client->connection, method, path};
	const char *length = request_header(request, "Content-Length");

	request->is_too_long = length && strtoull(length, NULL, 10) > SERVER_MAX_BODY;
	return request->is_too_long ? respond(client) : MHD_YES;
}

/* The library calls this for the headers, for each part of the body, and once more at the end. */
static enum MHD_Result take_request(void *context, struct MHD_Connection *connection,
				    const char *path, const char *method, const char *version,
				    const char *upload, size_t *length, void **own)
{
	struct client *client = client_of(context, connection);
	struct request *request = &client->request;

	if (!client->deadline)
		return MHD_NO;
	if (!*own) {
		*own = client;
		return begin_request(client, path, method);
	}
	if (*length == 0)
		return respond_in_turn(client);
	request->is_too_long |= request->body.length + *length > SERVER_MAX_BODY;
	if (!request->is_too_long)
		buffer_add_bytes(&request->body, upload, *length);
	*length = 0;
	return MHD_YES;
}

struct server *server_begin(const struct libraries *libraries, int socket, server_handler *handle,
			    void *context, int64_t (*clock)(void))
{
	struct server *server = memory_new(sizeof(*server));

	server->libraries = libraries;
	server->handle = handle;
	server->context = context;
	server->clock = clock;
	signal(SIGPIPE, SIG_IGN);
	server->daemon = libraries->MHD_start_daemon(
		MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, take_request, server,
		MHD_OPTION_LISTEN_SOCKET, socket, MHD_OPTION_CONNECTION_LIMIT,
		(unsigned)SERVER_MAX_CONNECTIONS, MHD_OPTION_PER_IP_CONNECTION_LIMIT,
		(unsigned)SERVER_MAX_FROM_ONE_ADDRESS, MHD_OPTION_NOTIFY_CONNECTION,
		note_connection, server, MHD_OPTION_NOTIFY_COMPLETED, end_request, server,
		MHD_OPTION_END);
	if (server->daemon)
		return server;
	free(server);
	return NULL;
}

/* The library aborts if it is stopped with a stream suspended. */
void server_end(struct server *server)
{
	server_drop_everyone(server);
	server->libraries->MHD_run(server->daemon);
	server->libraries->MHD_stop_daemon(server->daemon);
	for (int topic = 0; topic < SERVER_TOPICS; topic++)
		buffer_free(&server->topics[topic]);
	free(server);
}

void server_prepare(struct server *server, struct waiting *waiting)
{
	MHD_UNSIGNED_LONG_LONG milliseconds;

	server->libraries->MHD_get_fdset2(server->daemon, &waiting->reading, &waiting->writing,
					  &waiting->failing, &waiting->highest, FD_SETSIZE);
	if (server->libraries->MHD_get_timeout(server->daemon, &milliseconds) == MHD_YES)
		waiting_limit(waiting, (int64_t)milliseconds);
	clients_limit_wait(server, waiting);
}

void server_run(struct server *server)
{
	clients_keep_time(server);
	server->has_woken = false;
	server->turn_began = server->clock();
	server->libraries->MHD_run(server->daemon);
}
