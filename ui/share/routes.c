#include "routes.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "adjutant/load.h"
#include "adjutant/memory.h"
#include "events.h"
#include "page/acts.h"
#include "page/filling.h"
#include "page/reading.h"
#include "page/selected.h"
#include "scripts.h"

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
	{"GET", "/turn", reading_turn},
	{"GET", "/log", reading_log},
	{"GET", "/report", reading_report},
	{"POST", "/form", filling_show},
	{"POST", "/run", acts_run},
	{"POST", "/act", acts_take},
	{"POST", "/adjust", acts_adjust},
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
	int port = share->links.port;
	char own[256] = "";

	gethostname(own, sizeof(own) - 1);
	own[strcspn(own, ".")] = '\0';
	return is_host(host, request_address(request).text, port) ||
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

static struct place_at_table *place_of(struct share *share, const struct request *request)
{
	static const char scheme[] = "Bearer ";
	const char *given = request_header(request, "Authorization");

	if (!given || strncasecmp(given, scheme, strlen(scheme)) != 0)
		return NULL;
	int seat = links_find(&share->links, share->place_count, given + strlen(scheme));

	return seat < 0 ? NULL : &share->places[seat];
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
	if (!call->place)
		return respond_with_error(
			response, MHD_HTTP_UNAUTHORIZED,
			"this link is not one of this game's; scan its code again");
	if (strcmp(request->method, route->method) != 0)
		return respond_with_error(response, MHD_HTTP_METHOD_NOT_ALLOWED,
					  phrase_format("use %s here", route->method).text);
	if (strcmp(request->method, "POST") == 0 && !call->place->force)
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
	const struct call call = {share, place_of(share, request), request, response};

	if (!is_meant_for_us(share, request)) {
		respond_with_error(response, MHD_HTTP_FORBIDDEN,
				   "the request's Host or Origin is not this game's");
		return;
	}
	if ((strcmp(request->method, "GET") == 0 && send_web_file(request, response)) ||
	    !may_call(&call, route))
		return;
	assert(route && call.place);
	call.place->seat.game.answering = 0;
	seat_refresh(&call.place->seat);
	route->answer(&call);
}
