/* Beginning, running and ending a shared game. */
#include "share.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "adjutant/choices.h"
#include "adjutant/memory.h"
#include "routes.h"
#include "seats.h"

static bool bind_to(int listener, struct sockaddr_in *address, int port)
{
	address->sin_port = htons((uint16_t)port);
	return bind(listener, (struct sockaddr *)address, sizeof(*address)) == 0;
}

/*
 * Listens on an IPv4 address. If `*port` is 0 it takes `usual_port`, or failing that any that is
 * free, and says which. Returns the socket, or -1.
 */
static int listen_on(const char *address, int *port, int usual_port, struct phrase *error)
{
	struct sockaddr_in where = {.sin_family = AF_INET};
	socklen_t size = sizeof(where);
	int yes = 1;

	if (inet_pton(AF_INET, address, &where.sin_addr) != 1) {
		*error = phrase_format("'%s' is not an address such as 192.168.1.20",
				       phrase_excerpt(address).text);
		return -1;
	}
	int listener = socket(AF_INET, SOCK_STREAM, 0);

	/* Without this, a game that is restarted could not have its own port back for a minute. */
	if (listener >= 0 &&
	    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof(yes)) == 0 &&
	    (bind_to(listener, &where, *port ? *port : usual_port) ||
	     (!*port && bind_to(listener, &where, 0))) &&
	    listen(listener, SOMAXCONN) == 0 && fcntl(listener, F_SETFL, O_NONBLOCK) == 0 &&
	    getsockname(listener, (struct sockaddr *)&where, &size) == 0) {
		*port = ntohs(where.sin_port);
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

void share_list_addresses(struct choices *choices)
{
	struct ifaddrs *interfaces;

	if (getifaddrs(&interfaces) != 0)
		return;
	add_addresses(interfaces, false, choices);
	add_addresses(interfaces, true, choices);
	freeifaddrs(interfaces);
}

#define EVERY_ADDRESS "0.0.0.0"

const char *share_obstacle(void)
{
	return NULL;
}

struct phrase share_last_address(const struct session *session)
{
	struct links links;

	links_read(session, &links);
	return phrase_format("%s", links.address);
}

static void add_seat(struct share *share, int force, enum viewer viewer)
{
	struct phone_seat *phone = &share->seats[share->seat_count++];

	phone->force = force;
	seat_begin(&phone->seat, share->session, viewer);
	phone->first_since = phone_seat_revision(phone);
}

static void add_seats(struct share *share)
{
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++)
		FOR_PIECES (force, session_game(share->session), side, TRAIT_SIDE | TRAIT_PLATOON)
			add_seat(share, force->ref, (enum viewer)side);
	add_seat(share, 0, VIEWER_PUBLIC);
}

/* A link needs one address, so for all of them it takes the first. */
static void note_address(struct links *links, const char *address)
{
	struct choices addresses = {0};

	if (strcmp(address, EVERY_ADDRESS) == 0)
		share_list_addresses(&addresses);
	text_copy(links->address, sizeof(links->address),
		  addresses.count > 0 ? addresses.items[0].text : address);
	choices_free(&addresses);
}

static void keep_links(const struct share *share, struct problems *problems)
{
	int error = links_write(share->session, &share->links);

	if (error)
		problems_warn(
			problems, (struct location){"adjutant"},
			"the links cannot be kept (%s), so phones must scan again after a restart",
			strerror(error));
}

static bool start_serving(struct share *share, struct phrase *error)
{
	bool has_links = !share->terms.is_new_game && links_read(share->session, &share->links);
	struct endpoint *link = &share->terms.link;
	int port = share->terms.port;

	if (!libraries_load(&share->libraries, error))
		return false;
	*error = phrase_format("the system gives no random numbers to make the links from");
	if (!has_links && !links_renew(&share->links))
		return false;
	int listener = listen_on(share->terms.address, &port, share->links.port, error);

	if (listener < 0)
		return false;
	share->links.port = port;
	note_address(&share->links, share->terms.address);
	if (!*link->host)
		text_copy(link->host, sizeof(link->host), share->links.address);
	if (!link->port)
		link->port = port;
	share->server = server_begin(&share->libraries, listener, routes_handle, share,
				     share->terms.clock ? share->terms.clock : waiting_clock);
	*error = phrase_format("libmicrohttpd will not start");
	return share->server != NULL;
}

struct share *share_begin(struct session *session, const struct share_terms *terms,
			  struct problems *problems)
{
	struct share *share = memory_new(sizeof(*share));
	struct phrase error;

	share->session = session;
	share->terms = *terms;
	if (!start_serving(share, &error)) {
		problems_error(problems, (struct location){"adjutant"}, "%s", error.text);
		free(share);
		return NULL;
	}
	share->terms.address = share->links.address;
	add_seats(share);
	questions_note(share);
	keep_links(share, problems);
	return share;
}

void share_end(struct share *share)
{
	if (!share)
		return;
	server_end(share->server);
	for (struct phone_seat *phone = share->seats; phone < share->seats + share->seat_count;
	     phone++) {
		seat_free(&phone->seat);
		for (int i = 0; i < SEAT_MAX_RECEIPTS; i++)
			buffer_free(&phone->receipts[i].reply);
	}
	reporter_free(&share->reporter);
	free(share);
}

void share_prepare(struct share *share, struct waiting *waiting)
{
	questions_note(share);
	events_publish(share);
	reporter_prepare(&share->reporter, waiting);
	server_prepare(share->server, waiting);
}

/* A number that changes whenever the game does, or a phone comes or goes. */
static uint64_t summarise(const struct share *share)
{
	uint64_t summary = (uint64_t)session_revision(share->session, VIEWER_UMPIRE);

	for (int seat = 0; seat < share->seat_count; seat++)
		summary = summary * (SERVER_MAX_STREAMS_OF_ONE_OWNER + 1) +
			  (uint64_t)server_count_streams(share->server, seat);
	return summary;
}

bool share_serve(struct share *share)
{
	uint64_t before = summarise(share);

	questions_note(share);
	if (reporter_collect(&share->reporter))
		server_release(share->server);
	server_run(share->server);
	return summarise(share) != before;
}

bool share_link(const struct share *share, int seat, struct share_link *link)
{
	if (seat >= share->seat_count)
		return false;
	link->seat = phone_seat_id(&share->seats[seat]);
	link->name = phone_seat_name(&share->seats[seat]);
	link->url = phrase_format("http://%s:%d/#%s", share->terms.link.host,
				  share->terms.link.port, share->links.tokens[seat]);
	link->phones = server_count_streams(share->server, seat);
	return true;
}

bool share_renew_links(struct share *share, struct problems *problems)
{
	if (!links_renew(&share->links)) {
		problems_error(problems, (struct location){"adjutant"},
			       "the system gives no random numbers to make the links from");
		return false;
	}
	server_drop_everyone(share->server);
	keep_links(share, problems);
	return true;
}

void share_draw_code(const struct share *share, const char *url, struct share_code *code)
{
	QRcode *drawn = share->libraries.QRcode_encodeString8bit(url, 0, QR_ECLEVEL_L);

	if (!drawn)
		memory_give_up();
	assert(drawn->width <= SHARE_CODE_MAX_WIDTH);
	code->width = drawn->width;
	for (int row = 0; row < code->width; row++)
		for (int column = 0; column < code->width; column++)
			code->dark[row][column] = drawn->data[row * code->width + column] & 1;
	share->libraries.QRcode_free(drawn);
}
