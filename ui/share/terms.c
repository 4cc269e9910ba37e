#include "terms.h"

#include <arpa/inet.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Splits HOST[:PORT]. False if what follows the colon is not a port. */
static bool split(const char *text, struct endpoint *endpoint)
{
	const char *colon = strchr(text, ':');

	text_copy(endpoint->host, sizeof(endpoint->host),
		  phrase_format("%.*s", (int)strcspn(text, ":"), text).text);
	return !colon || (text_to_number(colon + 1, &endpoint->port) && endpoint->port >= 0 &&
			  endpoint->port <= HIGHEST_PORT);
}

bool terms_read_listen(struct share_terms *terms, const char *text, const char *source,
		       struct phrase *error)
{
	terms->listen.port = PORT_UNSTATED;
	*error =
		phrase_format("%s takes an address and a port, such as 192.168.1.20:8080, not '%s'",
			      source, phrase_excerpt(text).text);
	return split(text, &terms->listen);
}

/* A browser takes any host whose last part is a number for an address, and rewrites one that is
 * not in the usual form. The Host that it sent would then not be the link's. */
static bool is_host(const char *host)
{
	const char *dot = strrchr(host, '.');
	const char *last = dot ? dot + 1 : host;
	struct in_addr address;

	for (const char *at = host; *at; at++)
		if (!isascii(*at) || !(isalnum(*at) || strchr(".-_", *at)))
			return false;
	if (last[strspn(last, "0123456789")] == '\0')
		return inet_pton(AF_INET, host, &address) == 1 && address.s_addr != INADDR_ANY;
	return isalnum(*host) && !strstr(host, "..");
}

bool terms_read_link(struct share_terms *terms, const char *option, struct phrase *error)
{
	const char *source = option ? "--link" : "ADJUTANT_LINK";
	const char *text = option ? option : getenv(source);
	struct endpoint *link = &terms->link;

	if (!option && (!text || !*text))
		return true;
	if (strcspn(text, ":") >= HOST_SIZE)
		*error = phrase_format("%s takes a name of at most %d characters", source,
				       HOST_SIZE - 1);
	else if (!split(text, link) || !is_host(link->host) || (strchr(text, ':') && !link->port))
		*error = phrase_format(
			"%s takes the name or IPv4 address that phones can reach, and "
			"perhaps a port from 1 to %d, such as 192.168.1.20:8080, not '%s'",
			source, HIGHEST_PORT, phrase_excerpt(text).text);
	else
		return true;
	return false;
}

bool host_is_loopback(const char *host)
{
	struct in_addr address;

	return strcasecmp(host, "localhost") == 0 ||
	       (inet_pton(AF_INET, host, &address) == 1 &&
		ntohl(address.s_addr) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET);
}
