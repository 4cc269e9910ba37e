#include "clients.h"

#include <string.h>
#include <sys/socket.h>

/* With a small buffer, a phone that has stalled wakes to a few old events and not to hundreds. */
enum { STREAM_BUFFER_BYTES = 32 * 1024 };

struct client *client_next(const struct server *server, const struct client *after)
{
	const struct client *end = server->clients + SERVER_MAX_CONNECTIONS;

	for (const struct client *client = after ? after + 1 : server->clients; client < end;
	     client++)
		if (client->connection && client->deadline)
			return (struct client *)client;
	return NULL;
}

void client_allow_time(struct client *client)
{
	if (client->deadline)
		client->deadline = client->server->clock() + INT64_C(1000) * SERVER_REQUEST_SECONDS;
}

void client_suspend(struct client *client)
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
void client_cut_off(struct client *client)
{
	shutdown(client->socket, SHUT_RDWR);
	client->deadline = 0;
	wake(client);
}

void client_put_off(struct client *client)
{
	client_suspend(client);
	wake(client);
}

static void take_newest(struct client *client)
{
	const struct server *server = client->server;

	buffer_truncate(&client->sending, 0);
	client->sent = 0;
	if (client->edition == server->editions[client->topic])
		return;
	client->edition = server->editions[client->topic];
	buffer_add(&client->sending, buffer_text(&server->topics[client->topic]));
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

struct MHD_Response *client_begin_stream(struct client *client, struct response *response)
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

/* Heartbeats tell a phone that we are still here, and tell us of a phone that has gone: a suspended
 * stream notices nothing. They all go at once, so that we wake once. */
void clients_keep_time(struct server *server)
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

void clients_limit_wait(const struct server *server, struct waiting *waiting)
{
	int64_t now = server->clock();

	if (server->has_woken)
		waiting_limit(waiting, 0);
	FOR_CLIENTS (client, server)
		waiting_limit(waiting,
			      (client->is_suspended ? server->next_heartbeat : client->deadline) -
				      now);
}
