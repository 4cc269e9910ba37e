#include "sharing.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/lateness.h"
#include "adjutant/mending.h"
#include "console.h"
#include "message.h"
#include "share/share.h"
#include "waiting.h"

enum { NOTICE_WIDTH = 64, NOTICE_HEIGHT = 8 };

/* Stands where a form or some typing was, and takes the keys that were still to come for it.
 * Otherwise they would act on the table. */
struct notice {
	struct layer layer;
	struct view text;
};

static void draw_notice(struct layer *layer, struct canvas *canvas)
{
	struct rect box = canvas_centre(canvas, NOTICE_HEIGHT, NOTICE_WIDTH);
	struct hints hints = {0};

	canvas_view(canvas, canvas_dialog(canvas, box, "A phone was quicker"),
		    &((struct notice *)layer)->text, OVERFLOW_WRAP);
	hints_add(&hints, PRESS_ENTER, "carry on");
	canvas_key_bar(canvas, &hints);
}

static void handle_notice(struct layer *layer, const struct event *event)
{
	if (event->key == PRESS_ENTER || event->key == PRESS_ESCAPE)
		layer_close(layer);
}

static void release_notice(struct layer *layer)
{
	view_free(&((struct notice *)layer)->text);
}

static void open_notice(const struct console *console, const char *text)
{
	static const struct layer_ops ops = {draw_notice, handle_notice, release_notice};
	struct notice *notice = screen_push(console->screen, &ops, sizeof(*notice));

	view_line(&notice->text, TONE_STRONG, "%s", text);
	view_row(&notice->text);
	message_append_sentences(&notice->text, &console->message);
}

static void say_tap(struct console *console, int force, const struct outcome *outcome)
{
	struct view *message = &console->message;

	console_forget_overrule(console);
	view_free(message);
	view_line(message, TONE_KEY, "%s: ", phone_name(&console->seat.game, force).text);
	if (outcome->line_count == 0)
		view_add(message, TONE_PLAIN, "a change.");
	for (int i = 0; i < outcome->line_count; i++) {
		if (i > 0)
			view_row(message);
		view_add(message, outcome->lines[i].tone, "%s", outcome->lines[i].text);
	}
	message_add_tasks(message, outcome);
}

static bool has_just_given_hand(const struct seat *seat)
{
	const struct game *game = &seat->game;
	const struct change *change =
		session_change(seat->session, VIEWER_UMPIRE, session_change_end(seat->session) - 1);

	return game->state->active &&
	       session_change_gives_hand(seat->session, change,
					 piece_at(game, game->state->active));
}

/* Returns whether typed digits had to be dropped. */
static bool follow_question(struct console *console, bool is_new, bool has_hand)
{
	bool spoils_typing =
		console->typed.length > 0 && (console->typing_hand ? has_hand : is_new);

	if (spoils_typing)
		buffer_free(&console->typed);
	if (is_new)
		console_meet_question(console);
	return spoils_typing;
}

/* The aftermath has its own copy of the game. It is left open, with the players' work in it. */
static void warn_aftermath(struct console *console)
{
	console->is_counted = false;
	open_notice(console, phrase_format("The casualties were counted before this change. To "
					   "count it too, go back to the table and press %c again.",
					   key_for_aftermath())
				     .text);
}

static void follow_tap(void *context, int force, const struct outcome *outcome)
{
	struct console *console = context;
	struct seat *seat = &console->seat;
	struct snapshot before = console_snapshot(console);
	int64_t time = waiting_clock();

	if (!console->tapped_at || time - console->tapped_at >= REACTION_MILLISECONDS)
		console->revision_seen = seat->revision;
	console->tapped_at = time;
	seat_refresh(seat);
	struct snapshot now = console_snapshot(console);
	bool is_new = !questions_are_same(&now.question, &before.question);
	bool spoilt = follow_question(console, is_new, has_just_given_hand(seat));

	console_follow_play(console, &before);
	say_tap(console, force, outcome);
	if (now.selected != before.selected)
		view_line(&console->message, TONE_WARNING, "What was selected has gone.");
	if (screen_refresh(console->screen) || spoilt)
		open_notice(console,
			    "What you had begun here no longer applies, so it has not been used.");
	else if (console->is_counted &&
		 !(outcome->command && (outcome->command->flags & COMMAND_ASIDE)))
		warn_aftermath(console);
	else if (now.over && !before.over && console_is_idle(console))
		console_show_ending(console);
}

/* NULL if it is not set. */
static const char *fixed_address(void)
{
	const char *fixed = getenv("ADJUTANT_ADDRESS");

	return fixed && *fixed ? fixed : NULL;
}

const char *sharing_how_to_move(void)
{
	return fixed_address() ? "ADJUTANT_ADDRESS chose it."
			       : "Join the Wi-Fi, then press Ctrl-P at the table.";
}

bool sharing_offer_addresses(const struct console *console, struct choices *choices)
{
	const char *fixed = fixed_address();
	struct phrase last = share_last_address(console->seat.session);
	struct choices all = {0};
	int networks = 0;

	if (fixed) {
		choices_add(choices, fixed, fixed, "set by ADJUTANT_ADDRESS");
		return true;
	}
	share_list_addresses(&all);
	FOR_EACH (each, all.items, all.count)
		if (strcmp(each->text, last.text) == 0)
			choices_add(choices, each->text, each->label,
				    phrase_format("%s, used last", each->note).text);
	FOR_EACH (each, all.items, all.count) {
		networks += !host_is_loopback(each->text);
		if (strcmp(each->text, last.text) != 0)
			choices_add(choices, each->text, each->label, each->note);
	}
	choices_free(&all);
	/* A game that was last kept to this computer is not put on a network unasked. */
	return networks == 1 && !host_is_loopback(choices->items[0].text);
}

static void prepare(void *context, struct waiting *waiting)
{
	share_prepare(((struct console *)context)->share, waiting);
}

static bool serve(void *context)
{
	return share_serve(((struct console *)context)->share);
}

bool sharing_begin(struct console *console, const char *address, struct problems *problems)
{
	struct share_terms terms = {.is_new_game = console->needs_new_links,
				    .on_change = follow_tap,
				    .context = console};
	struct phrase error;

	if (!terms_read_listen(&terms, address, "ADJUTANT_ADDRESS", &error) ||
	    !terms_read_link(&terms, console->screen->link, &error)) {
		problems_error(problems, (struct location){"adjutant"}, "%s", error.text);
		return false;
	}
	sharing_end(console);
	console->share = share_begin(console->seat.session, &terms, problems);
	if (!console->share)
		return false;
	console->needs_new_links = false;
	console->screen->idle_work = (struct idle_work){prepare, serve, console};
	return true;
}

void sharing_end(struct console *console)
{
	if (!console->share)
		return;
	share_end(console->share);
	console->share = NULL;
	console->screen->idle_work = (struct idle_work){0};
}

struct phrase sharing_summary(const struct console *console, int width)
{
	struct buffer names = {0};
	struct share_link link;
	int phones = 0;

	if (!console->share)
		return (struct phrase){""};
	for (int seat = 0; share_link(console->share, seat, &link); seat++) {
		if (link.phones > 0)
			buffer_list(&names, ", ", "%s", link.name.text);
		phones += link.phones;
	}
	struct phrase named = phrase_format("joined: %s", phrase_take(&names).text);

	if (phones == 0)
		return phrase_format("shared");
	return text_width(named.text) <= width ? named : phrase_count(phones, "phone", "phones");
}
