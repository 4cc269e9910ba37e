#include "routes.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "adjutant/json.h"
#include "adjutant/load.h"
#include "adjutant/memory.h"
#include "keymap.h"
#include "page/page.h"
#include "reply.h"
#include "seats.h"
#include "taps.h"

static void scripts_state(const struct call *call)
{
	struct buffer *json = &call->response->body;

	json_begin_object(json, NULL);
	json_text(json, "seat", phone_seat_id(call->phone).text);
	json_number(json, "revision", phone_seat_revision(call->phone));
	game_json(&call->phone->seat.game, "state", json);
	json_end_object(json);
}

static void reply_as_run_does(const struct call *call, struct outcome *outcome, struct buffer *json)
{
	const struct game *game = &call->phone->seat.game;
	struct keymap keymap;

	keymap_begin(&keymap, game->setup->ruleset);
	keymap_fill_advice(&keymap, &outcome->page);
	reply_json(outcome, json);
	game_json(game, "state", json);
}

static void scripts_command(const struct call *call)
{
	taps_take(call, taps_run_command, reply_as_run_does);
}

/* All the seats of one side see the same, so a picture is made once for them all. */
static void publish_for(struct share *share, struct phone_seat *phone)
{
	enum viewer viewer = phone->seat.game.viewer;
	struct buffer json = {0};

	if (share->published[viewer] == phone_seat_revision(phone) + 1)
		return;
	share->published[viewer] = phone_seat_revision(phone) + 1;
	seat_refresh(&phone->seat);
	json_begin_object(&json, NULL);
	json_number(&json, "revision", phone_seat_revision(phone));
	picture_json(&phone->seat, &json);
	json_end_object(&json);
	server_publish(share->server, (int)viewer, buffer_text(&json));
	buffer_free(&json);
}

void events_publish(struct share *share)
{
	FOR_EACH (phone, share->seats, share->seat_count)
		if (server_has_audience(share->server, (int)phone->seat.game.viewer))
			publish_for(share, phone);
}

/* Begins a stream. Its first event says whose seat this is, and each of the rest is a whole
 * picture. */
static void events_follow(const struct call *call)
{
	struct response *response = call->response;

	publish_for(call->share, call->phone);
	response->type = "text/event-stream";
	response->is_stream = true;
	response->topic = (int)call->phone->seat.game.viewer;
	response->owner = (int)(call->phone - call->share->seats);
	json_begin_object(&response->body, NULL);
	json_text(&response->body, "seat", phone_seat_id(call->phone).text);
	json_text(&response->body, "name", phone_seat_name(call->phone).text);
	json_flag(&response->body, "plays", call->phone->force != 0);
	json_end_object(&response->body);
}

/* The files of ui/web, which the build compiles in. */
extern const struct builtin web_files[];

static const struct route {
	const char *method;
	const char *path;
	void (*answer)(const struct call *call);
} routes[] = {
	{"GET", "/state", scripts_state},
	{"POST", "/command", scripts_command},
	/* The rest are the page's own, and may change in any release. */
	{"GET", "/events", events_follow},
	{"GET", "/piece", selected_show},
	{"GET", "/commands", selected_list_commands},
	{"GET", "/record", selected_show_record},
	{"GET", "/step", form_show_step},
	{"GET", "/turn", reading_turn},
	{"GET", "/log", reading_log},
	{"GET", "/report", reading_report},
	{"POST", "/form", form_show},
	{"POST", "/run", acts_run},
	{"POST", "/act", acts_take},
	{"POST", "/undo", acts_undo},
};

static bool is_host(const char *host, const char *name, int port)
{
	return strcasecmp(host, phrase_format("%s:%d", name, port).text) == 0 ||
	       (port == 80 && strcasecmp(host, name) == 0);
}

/* Any other name may be a web site's, made to lead here so that its scripts can reach the game. */
static bool is_our_host(const struct share *share, const struct request *request, const char *host)
{
	const struct endpoint *link = &share->terms.link;
	int port = share->links.port;
	char own[256] = "";

	gethostname(own, sizeof(own) - 1);
	own[strcspn(own, ".")] = '\0';
	return is_host(host, link->host, link->port) ||
	       is_host(host, request_address(request).text, port) ||
	       is_host(host, "localhost", port) || is_host(host, own, port) ||
	       is_host(host, phrase_format("%s.local", own).text, port);
}

static bool is_meant_for_us(const struct share *share, const struct request *request)
{
	const char *host = request_header(request, "Host");
	const char *origin = request_header(request, "Origin");

	return host && is_our_host(share, request, host) &&
	       (!origin || strcasecmp(origin, phrase_format("http://%s", host).text) == 0);
}

static const char *type_of(const char *file)
{
	const char *extension = strrchr(file, '.');

	if (strcmp(extension, ".js") == 0)
		return "text/javascript; charset=utf-8";
	return strcmp(extension, ".css") == 0 ? "text/css; charset=utf-8"
					      : "text/html; charset=utf-8";
}

/* The page holds nothing of the game, so it needs no token. */
static bool send_web_file(const struct request *request, struct response *response)
{
	const char *name = strcmp(request->path, "/") == 0 ? "/index.html" : request->path;

	for (const struct builtin *file = web_files; file->name; file++) {
		if (*name != '/' || strcmp(file->name, name + 1) != 0)
			continue;
		response->type = type_of(file->name);
		buffer_add(&response->body, file->text);
		return true;
	}
	return false;
}

static struct phone_seat *phone_of(struct share *share, const struct request *request)
{
	static const char scheme[] = "Bearer ";
	const char *given = request_header(request, "Authorization");

	if (!given || strncasecmp(given, scheme, strlen(scheme)) != 0)
		return NULL;
	int seat = links_find(&share->links, share->seat_count, given + strlen(scheme));

	return seat < 0 ? NULL : &share->seats[seat];
}

static const struct route *route_of(const struct request *request)
{
	for (int i = 0; i < COUNT_OF(routes); i++)
		if (strcmp(routes[i].path, request->path) == 0)
			return &routes[i];
	return NULL;
}

static bool may_call(const struct call *call, const struct route *route)
{
	const struct request *request = call->request;
	struct response *response = call->response;

	if (!route)
		return respond_with_error(response, MHD_HTTP_NOT_FOUND,
					  "there is nothing at this address");
	if (!call->phone)
		return respond_with_error(
			response, MHD_HTTP_UNAUTHORIZED,
			"this link is not one of this game's; scan its code again");
	if (strcmp(request->method, route->method) != 0)
		return respond_with_error(response, MHD_HTTP_METHOD_NOT_ALLOWED,
					  phrase_format("use %s here", route->method).text);
	if (strcmp(request->method, "POST") == 0 && !call->phone->force)
		return respond_with_error(response, MHD_HTTP_FORBIDDEN,
					  "the scoreboard cannot change the game");
	if (request->is_too_long)
		return respond_with_error(
			response, MHD_HTTP_CONTENT_TOO_LARGE,
			phrase_format("a command is at most %d bytes long", SERVER_MAX_BODY).text);
	return true;
}

void routes_handle(void *context, const struct request *request, struct response *response)
{
	struct share *share = context;
	const struct route *route = route_of(request);
	const struct call call = {share, phone_of(share, request), request, response};

	if (!is_meant_for_us(share, request)) {
		respond_with_error(response, MHD_HTTP_FORBIDDEN,
				   "the request's Host or Origin is not this game's");
		return;
	}
	if ((strcmp(request->method, "GET") == 0 && send_web_file(request, response)) ||
	    !may_call(&call, route))
		return;
	assert(route && call.phone);
	call.phone->seat.game.answering = 0;
	seat_refresh(&call.phone->seat);
	route->answer(&call);
}
