#include "listening.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static bool bind_to(int listener, struct sockaddr_in *address, int port)
{
	address->sin_port = htons((uint16_t)port);
	return bind(listener, (struct sockaddr *)address, sizeof(*address)) == 0;
}

int listen_on(const char *address, int *port, int usual_port, struct phrase *error)
{
	struct sockaddr_in place = {.sin_family = AF_INET};
	socklen_t size = sizeof(place);
	int yes = 1;

	if (inet_pton(AF_INET, address, &place.sin_addr) != 1) {
		*error = phrase_format("'%s' is not an address such as 192.168.1.20",
				       phrase_excerpt(address).text);
		return -1;
	}
	int listener = socket(AF_INET, SOCK_STREAM, 0);

	/* Without this, a game that is restarted could not have its own port back for a minute. */
	if (listener >= 0 &&
	    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof(yes)) == 0 &&
	    (bind_to(listener, &place, *port ? *port : usual_port) ||
	     (!*port && bind_to(listener, &place, 0))) &&
	    listen(listener, SOMAXCONN) == 0 && fcntl(listener, F_SETFL, O_NONBLOCK) == 0 &&
	    getsockname(listener, (struct sockaddr *)&place, &size) == 0) {
		*port = ntohs(place.sin_port);
		return listener;
	}
	*error = phrase_format("cannot listen on %s, port %d: %s", address, *port, strerror(errno));
	if (listener >= 0)
		close(listener);
	return -1;
}

static void add_addresses(const struct ifaddrs *interface, bool loopback, struct choices *choices)
{
	for (; interface; interface = interface->ifa_next) {
		char text[INET_ADDRSTRLEN];

		if (!interface->ifa_addr || interface->ifa_addr->sa_family != AF_INET ||
		    !(interface->ifa_flags & IFF_UP) ||
		    ((interface->ifa_flags & IFF_LOOPBACK) != 0) != loopback)
			continue;
		inet_ntop(AF_INET, &((const struct sockaddr_in *)interface->ifa_addr)->sin_addr,
			  text, sizeof(text));
		choices_add(choices, text, text,
			    loopback ? "this computer only" : interface->ifa_name);
	}
}

void list_addresses(struct choices *choices)
{
	struct ifaddrs *interfaces;

	if (getifaddrs(&interfaces) != 0)
		return;
	add_addresses(interfaces, false, choices);
	add_addresses(interfaces, true, choices);
	freeifaddrs(interfaces);
}
