/* Stands in for sharing, in a build without its libraries. Only share_obstacle is ever useful. */
#include "share.h"

const char *share_obstacle(void)
{
	return "this copy was built without libmicrohttpd and libqrencode, which sharing needs; "
	       "install them, then run ./play, or meson setup --reconfigure and build it again";
}

void share_list_addresses(struct choices *choices)
{
}

struct phrase share_last_address(const struct session *session)
{
	return (struct phrase){""};
}

struct share *share_begin(struct session *session, const struct share_terms *terms,
			  struct problems *problems)
{
	problems_error(problems, (struct location){"adjutant"}, "%s", share_obstacle());
	return NULL;
}

void share_end(struct share *share)
{
}

void share_prepare(struct share *share, struct waiting *waiting)
{
}

bool share_serve(struct share *share)
{
	return false;
}

struct way_in share_way_in(const struct share *share)
{
	return (struct way_in){0};
}

bool share_link(const struct share *share, int seat, struct share_link *link)
{
	return false;
}

bool share_renew_links(struct share *share, struct problems *problems)
{
	return false;
}

void share_draw_code(const struct share *share, const char *url, struct share_code *code)
{
	code->width = 0;
}
