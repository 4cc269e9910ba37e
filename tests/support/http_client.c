#include "http_client.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "adjutant/memory.h"
#include "runner.h"

/* The patience is only for giving up on a test that has failed. */
enum { PATIENCE_MS = 30000, CHUNK = 16384 };

static void (*server_turn)(void);

void http_set_server_turn(void (*turn)(void))
{
	server_turn = turn;
}

struct http_connection *http_connect(int port, const char *from)
{
	struct http_connection *connection = memory_new(sizeof(*connection));
	struct sockaddr_in address = {.sin_family = AF_INET};
	int fd = socket(AF_INET, SOCK_STREAM, 0);
	int yes = 1;

	signal(SIGPIPE, SIG_IGN);
	ck_assert_int_ge(fd, 0);
	if (from) {
		ck_assert_int_eq(inet_pton(AF_INET, from, &address.sin_addr), 1);
		ck_assert_int_eq(bind(fd, (struct sockaddr *)&address, sizeof(address)), 0);
	}
	address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
	address.sin_port = htons((uint16_t)port);
	ck_assert_int_eq(connect(fd, (struct sockaddr *)&address, sizeof(address)), 0);
	setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof(yes));
	fcntl(fd, F_SETFD, FD_CLOEXEC);
	fcntl(fd, F_SETFL, O_NONBLOCK);
	connection->socket = fd;
	return connection;
}

void http_close(struct http_connection *connection)
{
	if (!connection)
		return;
	close(connection->socket);
	buffer_free(&connection->received);
	buffer_free(&connection->head);
	buffer_free(&connection->body);
	buffer_free(&connection->streamed);
	free(connection);
}

void http_vanish(struct http_connection *connection)
{
	const struct linger at_once = {.l_onoff = 1};

	setsockopt(connection->socket, SOL_SOCKET, SO_LINGER, &at_once, sizeof(at_once));
	http_close(connection);
}

static void await(const struct http_connection *connection, short event)
{
	struct pollfd ready = {connection->socket, event};

	for (int waited = 0; waited < PATIENCE_MS; waited++) {
		if (server_turn)
			server_turn();
		if (poll(&ready, 1, 1) > 0)
			return;
	}
	ck_abort_msg("the server does not answer");
}

void http_send_bytes(struct http_connection *connection, const char *bytes, size_t length)
{
	while (length > 0) {
		ssize_t written = write(connection->socket, bytes, length);

		if (written < 0 && errno != EAGAIN)
			return;
		if (written < 0) {
			await(connection, POLLOUT);
			continue;
		}
		bytes += written;
		length -= (size_t)written;
	}
}

void http_send(struct http_connection *connection, const char *text)
{
	http_send_bytes(connection, text, strlen(text));
}

bool http_is_open(struct http_connection *connection)
{
	char bytes[CHUNK];
	ssize_t count;

	while ((count = read(connection->socket, bytes, sizeof(bytes))) > 0)
		buffer_add_bytes(&connection->received, bytes, (size_t)count);
	connection->is_closed |= count == 0 || errno != EAGAIN;
	return !connection->is_closed;
}

/* False if no more can come. */
static bool receive_more(struct http_connection *connection)
{
	if (connection->is_closed)
		return false;
	await(connection, POLLIN);
	http_is_open(connection);
	return true;
}

void http_await_close(struct http_connection *connection)
{
	while (receive_more(connection))
		continue;
}

/* Moves the first bytes of one buffer to the end of another, or with NULL drops them. */
static void move_bytes(struct buffer *from, size_t length, struct buffer *to)
{
	if (length == 0)
		return;
	if (to)
		buffer_add_bytes(to, from->bytes, length);
	memmove(from->bytes, from->bytes + length, from->length - length);
	buffer_truncate(from, from->length - length);
}

static bool take_bytes(struct http_connection *connection, size_t length, struct buffer *to)
{
	while (connection->received.length < length)
		if (!receive_more(connection))
			return false;
	move_bytes(&connection->received, length, to);
	return true;
}

/* The length of what has been received, up to the end of these words; 0 if they never come. */
static size_t await_words(struct http_connection *connection, const char *words)
{
	const char *found;

	while (!(found = strstr(buffer_text(&connection->received), words)))
		if (!receive_more(connection))
			return 0;
	return (size_t)(found - connection->received.bytes) + strlen(words);
}

int http_receive(struct http_connection *connection)
{
	static const char stated[] = "\r\nContent-Length: ";
	size_t head = await_words(connection, "\r\n\r\n");

	buffer_truncate(&connection->head, 0);
	buffer_truncate(&connection->body, 0);
	connection->status = 0;
	if (head == 0)
		return 0;
	take_bytes(connection, head, &connection->head);
	const char *length = strstr(connection->head.bytes, stated);

	if (!length ||
	    take_bytes(connection, strtoul(length + strlen(stated), NULL, 10), &connection->body))
		connection->status = (int)strtol(strchr(connection->head.bytes, ' '), NULL, 10);
	return connection->status;
}

static bool take_chunk(struct http_connection *connection)
{
	size_t line = await_words(connection, "\r\n");
	size_t length = line ? strtoul(connection->received.bytes, NULL, 16) : 0;

	return length > 0 && take_bytes(connection, line, NULL) &&
	       take_bytes(connection, length, &connection->streamed) &&
	       take_bytes(connection, strlen("\r\n"), NULL);
}

const char *http_receive_event(struct http_connection *connection)
{
	static const char data[] = "data: ";
	struct buffer *streamed = &connection->streamed;
	const char *end;

	while (!(end = strstr(buffer_text(streamed), "\n\n"))) {
		if (!take_chunk(connection))
			return NULL;
		if (strcmp(streamed->bytes, ": end\n\n") == 0) {
			buffer_truncate(streamed, 0);
			connection->pictures_ended++;
		}
	}
	size_t length = (size_t)(end - streamed->bytes);

	buffer_truncate(&connection->body, 0);
	if (strncmp(streamed->bytes, data, strlen(data)) == 0)
		buffer_add_bytes(&connection->body, streamed->bytes + strlen(data),
				 length - strlen(data));
	move_bytes(streamed, length + strlen("\n\n"), NULL);
	return buffer_text(&connection->body);
}
