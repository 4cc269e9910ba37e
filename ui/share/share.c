/* Beginning, running and ending a shared game. */
#include "share.h"

#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>

#include "adjutant/choices.h"
#include "adjutant/memory.h"
#include "routes.h"
#include "seats.h"

void share_list_addresses(struct choices *choices)
{
	struct ifaddrs *interfaces;

	if (getifaddrs(&interfaces) != 0)
		return;
	network_add_addresses(interfaces, choices);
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

/* The port that the game last had comes first, so that its phones carry on after a restart. */
static int open_port(struct share *share, struct phrase *error)
{
	struct endpoint *where = &share->terms.listen;
	int ports[3] = {0};
	int count = 0;

	if (where->port > 0)
		return network_listen(where, &where->port, 1, error);
	if (share->links.port)
		ports[count++] = share->links.port;
	if (where->port == PORT_UNSTATED)
		ports[count++] = USUAL_PORT;
	ports[count++] = 0;
	return network_listen(where, ports, count, error);
}

static bool start_serving(struct share *share, struct phrase *error)
{
	bool has_links = !share->terms.is_new_game && links_read(share->session, &share->links);
	struct endpoint *link = &share->terms.link;

	if (!libraries_load(&share->libraries, error))
		return false;
	*error = phrase_format("the system gives no random numbers to make the links from");
	if (!has_links && !links_renew(&share->links))
		return false;
	int listener = open_port(share, error);

	if (listener < 0)
		return false;
	share->links.port = share->terms.listen.port;
	note_address(&share->links, share->terms.listen.host);
	if (!*link->host)
		text_copy(link->host, sizeof(link->host), share->links.address);
	if (!link->port)
		link->port = share->links.port;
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
	FOR_EACH (phone, share->seats, share->seat_count) {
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

struct way_in share_way_in(const struct share *share)
{
	struct way_in way = {share->terms.link, {.port = share->links.port}};
	struct ifaddrs *interfaces;
	struct utsname system;

	text_copy(way.listening.host, sizeof(way.listening.host), share->links.address);
	if (uname(&system) == 0 && getifaddrs(&interfaces) == 0) {
		way.wsl = network_find_wsl(system.release, interfaces);
		freeifaddrs(interfaces);
	}
	return way;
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
