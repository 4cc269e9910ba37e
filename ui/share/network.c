#include "network.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <net/if.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static void add_addresses(const struct ifaddrs *interface, bool loopback, struct choices *choices)
{
	for (; interface; interface = interface->ifa_next) {
		char text[INET_ADDRSTRLEN];

		/* A bridge with nothing on it, such as Docker's, is up but is not running. */
		if (!interface->ifa_addr || interface->ifa_addr->sa_family != AF_INET ||
		    !(interface->ifa_flags & IFF_UP) || !(interface->ifa_flags & IFF_RUNNING) ||
		    ((interface->ifa_flags & IFF_LOOPBACK) != 0) != loopback)
			continue;
		inet_ntop(AF_INET, &((const struct sockaddr_in *)interface->ifa_addr)->sin_addr,
			  text, sizeof(text));
		/* WSL gives its loopback interface a second address, which looks like a network's.
		 */
		if (host_is_loopback(text) == loopback)
			choices_add(choices, text, text,
				    loopback ? "this computer only" : interface->ifa_name);
	}
}

void network_add_addresses(const struct ifaddrs *interfaces, struct choices *choices)
{
	add_addresses(interfaces, false, choices);
	add_addresses(interfaces, true, choices);
}

enum wsl network_find_wsl(const char *kernel, const struct ifaddrs *interfaces)
{
	/* The variable is lost under sudo, and the kernel may be the user's own, so either will do.
	 */
	const char *distribution = getenv("WSL_DISTRO_NAME");
	bool is_wsl = strstr(kernel, "microsoft") || (distribution && *distribution);

	/* Only WSL 1 writes the name with a capital, and it is on Windows's own network. */
	if (!is_wsl || strstr(kernel, "Microsoft"))
		return WSL_NONE;
	for (; interfaces; interfaces = interfaces->ifa_next)
		if (strcmp(interfaces->ifa_name, "loopback0") == 0)
			return WSL_MIRRORED;
	return WSL_APART;
}

/* Returns the socket, or -1 with errno set. A socket that has been bound cannot try another port.
 */
static int listen_at(struct sockaddr_in *address)
{
	int listener = socket(AF_INET, SOCK_STREAM, 0);
	socklen_t size = sizeof(*address);
	int yes = 1;

	if (listener < 0)
		return -1;
	/* Without this, a game that is restarted could not have its own port back for a minute. */
	if (setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof(yes)) == 0 &&
	    bind(listener, (struct sockaddr *)address, size) == 0 &&
	    listen(listener, SOMAXCONN) == 0 && fcntl(listener, F_SETFL, O_NONBLOCK) == 0 &&
	    getsockname(listener, (struct sockaddr *)address, &size) == 0)
		return listener;
	int reason = errno;

	close(listener);
	errno = reason;
	return -1;
}

int network_listen(struct endpoint *where, const int *ports, int count, struct phrase *error)
{
	struct sockaddr_in address = {.sin_family = AF_INET};

	if (inet_pton(AF_INET, where->host, &address.sin_addr) != 1) {
		*error = phrase_format("'%s' is not an address such as 192.168.1.20",
				       phrase_excerpt(where->host).text);
		return -1;
	}
	for (int i = 0; i < count; i++) {
		address.sin_port = htons((uint16_t)ports[i]);
		int listener = listen_at(&address);

		if (listener >= 0) {
			where->port = ntohs(address.sin_port);
			return listener;
		}
		*error = errno == EADDRNOTAVAIL
				 ? phrase_format(
					   "cannot listen on %s, which is not this computer's; "
					   "give a forwarder's address with --link",
					   where->host)
				 : phrase_format("cannot listen on %s, port %d: %s", where->host,
						 ports[i], strerror(errno));
	}
	return -1;
}
