/* Requests and their responses, through libmicrohttpd. */
#include "server.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "clients.h"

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
