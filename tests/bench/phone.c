#include "phone.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

struct phone phone_of_link(const struct probe *table)
{
	static const char start[] = "http://127.0.0.1:";
	char screen[16384] = "";
	struct phone phone = {0};
	VTermRect all = {0};
	char *rest;

	vterm_get_size(table->emulator, &all.end_row, &all.end_col);
	vterm_screen_get_text(vterm_obtain_screen(table->emulator), screen, sizeof(screen) - 1,
			      all);
	const char *link = strstr(screen, start);

	if (!link)
		give_up("the table shows no link on 127.0.0.1");
	phone.port = (int)strtol(link + strlen(start), &rest, 10);
	rest += strlen("/#");
	phone.token = phrase_format("%.*s", (int)strspn(rest, "0123456789abcdef"), rest);
	return phone;
}

static void send_request(const struct phone *phone, int connection, const char *route,
			 const char *body)
{
	struct sockaddr_in place = {.sin_family = AF_INET,
				    .sin_port = htons((uint16_t)phone->port),
				    .sin_addr = {htonl(INADDR_LOOPBACK)}};
	struct buffer text = {0};

	buffer_format(&text,
		      "%s HTTP/1.1\r\nHost: 127.0.0.1:%d\r\nAuthorization: Bearer "
		      "%s\r\nContent-Length: %zu\r\n\r\n%s",
		      route, phone->port, phone->token.text, strlen(body), body);
	if (connect(connection, (struct sockaddr *)&place, sizeof(place)) != 0 ||
	    write(connection, text.bytes, text.length) != (ssize_t)text.length)
		give_up("a phone cannot reach the game");
	buffer_free(&text);
}

void phone_join(struct phone *phone, bool will_stall)
{
	int least = 1;

	phone->stream = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
	if (will_stall)
		setsockopt(phone->stream, SOL_SOCKET, SO_RCVBUF, &least, sizeof(least));
	send_request(phone, phone->stream, "GET /events", "");
}

int phone_send(const struct phone *phone, const char *route, const char *body)
{
	int connection = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);

	send_request(phone, connection, route, body);
	return connection;
}
