#include "sharing.h"

#include <stdlib.h>
#include <string.h>

#include "share/share.h"
#include "tapped.h"

static bool is_loopback(const char *address)
{
	return strncmp(address, "127.", strlen("127.")) == 0;
}

bool sharing_offer_addresses(const struct console *console, struct choices *choices)
{
	const char *fixed = getenv("ADJUTANT_ADDRESS");
	struct phrase last = share_last_address(console->seat.session);
	struct choices all = {0};
	int networks = 0;

	if (fixed && *fixed) {
		choices_add(choices, fixed, fixed, "set by ADJUTANT_ADDRESS");
		return true;
	}
	share_list_addresses(&all);
	for (const struct choice *each = all.items; each < all.items + all.count; each++)
		if (strcmp(each->text, last.text) == 0)
			choices_add(choices, each->text, each->label,
				    phrase_format("%s, used last", each->note).text);
	for (const struct choice *each = all.items; each < all.items + all.count; each++) {
		networks += !is_loopback(each->text);
		if (strcmp(each->text, last.text) != 0)
			choices_add(choices, each->text, each->label, each->note);
	}
	choices_free(&all);
	/* A game that was last kept to this computer is not put on a network unasked. */
	return networks == 1 && !is_loopback(choices->items[0].text);
}

static void prepare(void *context, struct waiting *waiting)
{
	share_prepare(((struct console *)context)->share, waiting);
}

static bool serve(void *context)
{
	return share_serve(((struct console *)context)->share);
}

static void follow_tap(void *console, int force, const struct outcome *outcome)
{
	tapped(console, force, outcome);
}

bool sharing_begin(struct console *console, const char *address, struct problems *problems)
{
	const struct share_terms terms = {address, .is_new_game = console->needs_new_links,
					  .on_change = follow_tap, .context = console};

	sharing_end(console);
	console->share = share_begin(console->seat.session, &terms, problems);
	if (!console->share)
		return false;
	console->needs_new_links = false;
	console->screen->errand = (struct errand){prepare, serve, console};
	return true;
}

void sharing_end(struct console *console)
{
	if (!console->share)
		return;
	share_end(console->share);
	console->share = NULL;
	console->screen->errand = (struct errand){0};
}

struct phrase sharing_summary(const struct console *console, int width)
{
	struct buffer names = {0};
	struct share_link link;

	if (!console->share)
		return (struct phrase){""};
	/* A link takes some work, so no more are made once the names are too long to show. */
	for (int seat = 0;
	     text_width(buffer_text(&names)) <= width && share_link(console->share, seat, &link);
	     seat++)
		if (link.phones > 0)
			buffer_list(&names, ", ", "%s", link.name.text);
	int phones = share_count_phones(console->share);
	struct phrase named = phrase_format("joined: %s", phrase_take(&names).text);

	if (phones == 0)
		return phrase_format("shared");
	return text_width(named.text) <= width
		       ? named
		       : phrase_format("%d phone%s", phones, phones == 1 ? "" : "s");
}
