/* The screen that shares a game: a QR code for each seat. */
#include "adjutant/memory.h"
#include "curses/widgets/picker.h"
#include "screens.h"
#include "share_cards.h"
#include "sharing.h"

enum { RENEW_KEY = 'R', STOP_KEY = 'x', INVERT_KEY = 'i', ADVICE_KEY = '?' };

struct share_screen {
	struct layer layer;
	struct console *console;
	struct cards cards;
};

struct advice_screen {
	struct layer layer;
	struct way_in way;
};

enum { ADVICE_WIDTH = 78 };

/* It has no frame, which would be copied along with the commands. */
static void draw_advice(struct layer *layer, struct canvas *canvas)
{
	const struct way_in *way = &((struct advice_screen *)layer)->way;
	struct rect room = rect_inside(canvas_bounds(canvas), 1, 1);
	struct view view = {0};
	struct hints hints = {0};

	screen_title_bar(canvas, "Getting phones to join", "");
	joining_add_wsl_steps(way, &view);
	joining_add_checks(way, &view);
	int height = view_wrap(&view, ADVICE_WIDTH);

	canvas_lines(canvas,
		     rect_inside(room, larger_of(room.height - height, 0) / 2,
				 (room.width - ADVICE_WIDTH) / 2),
		     &view, 0);
	view_free(&view);
	hints_add(&hints, PRESS_ESCAPE, "codes");
	canvas_key_bar(canvas, &hints);
}

static void handle_advice(struct layer *layer, const struct event *event)
{
	if (event->key == PRESS_ESCAPE || event->key == PRESS_ENTER || event->key == ADVICE_KEY ||
	    event->key == 'q')
		layer_close(layer);
}

static void show_advice(const struct share_screen *over)
{
	static const struct layer_ops ops = {draw_advice, handle_advice, .opaque = true};
	struct advice_screen *screen = screen_push(over->console->screen, &ops, sizeof(*screen));

	screen->way = over->cards.way;
}

static void draw_keys(const struct cards *cards, struct canvas *canvas, bool holds_several)
{
	struct hints hints = {0};

	hints_add_named(&hints, "←→",
			phrase_format("seat %d of %d", cards->current + 1, cards->count).text);
	if (!canvas_has_colour(canvas))
		hints_add(&hints, INVERT_KEY, "invert")->essential = true;
	if (holds_several)
		hints_add(&hints, PRESS_ENTER, cards->alone ? "show all" : "show alone");
	hints_add(&hints, ADVICE_KEY, "help")->essential = true;
	hints_add(&hints, RENEW_KEY, "new links")->essential = true;
	hints_add(&hints, STOP_KEY, "stop sharing")->essential = true;
	hints_add(&hints, PRESS_ESCAPE, "table")->essential = true;
	canvas_key_bar(canvas, &hints);
}

static void draw_share(struct layer *layer, struct canvas *canvas)
{
	struct share_screen *screen = (struct share_screen *)layer;

	screen_title_bar(canvas, "Scan your seat's code",
			 "Plain HTTP: for a club's or home's own network only");
	/* A box over the codes would fade them into a jumble. */
	if (layer->screen->top != layer)
		return;
	bool holds_several =
		cards_draw(&screen->cards, canvas, rect_inside(canvas_bounds(canvas), 1, 0));

	draw_keys(&screen->cards, canvas, holds_several);
}

static void renew_if_agreed(void *context, const struct choice *choice, int index)
{
	struct console *console = context;
	struct problems problems = {0};

	if (*choice->text)
		share_renew_links(console->share, &problems);
	page_show_problems(console->screen, "New links", &problems);
	problems_free(&problems);
}

static void ask_to_renew(struct console *console)
{
	struct choices choices = {0};

	choices_add(&choices, "", "Keep the links", "");
	choices_add(&choices, "yes", "Replace them all", "every phone must scan again");
	struct picker *picker = picker_open(console->screen, "Replace the links?", &choices,
					    renew_if_agreed, console);

	picker->by_key = true;
	chooser_set_shortcut(&picker->chooser, 0, "n");
	chooser_set_shortcut(&picker->chooser, 1, "y");
}

static void stop_sharing(struct share_screen *screen)
{
	struct console *console = screen->console;

	sharing_end(console);
	console_say(console, TONE_NOTICE,
		    "The game is no longer shared. %c shares it again, with the same links.",
		    keymap_key(&console->keymap, "share"));
	layer_close(&screen->layer);
}

static int seat_step(const struct event *event)
{
	int key = event->key;

	if (key == PRESS_RIGHT || key == PRESS_DOWN || key == PRESS_TAB || key == ' ' ||
	    event->lines > 0)
		return 1;
	return key == PRESS_LEFT || key == PRESS_UP || key == PRESS_BACK_TAB || event->lines < 0
		       ? -1
		       : 0;
}

static void handle_share(struct layer *layer, const struct event *event)
{
	struct share_screen *screen = (struct share_screen *)layer;
	struct cards *cards = &screen->cards;
	int key = event->key;

	if (key == PRESS_ESCAPE || key == 'q' ||
	    key == keymap_key(&screen->console->keymap, "share"))
		layer_close(layer);
	else if (key == PRESS_ENTER)
		cards->alone = !cards->alone;
	else if (key == INVERT_KEY)
		cards->inverted = !cards->inverted;
	else if (key == ADVICE_KEY)
		show_advice(screen);
	else if (key == RENEW_KEY)
		ask_to_renew(screen->console);
	else if (key == STOP_KEY)
		stop_sharing(screen);
	else
		cards->current = (cards->current + seat_step(event) + cards->count) % cards->count;
}

static void show_codes(struct console *console)
{
	static const struct layer_ops ops = {draw_share, handle_share, .opaque = true};
	struct share_screen *screen = screen_push(console->screen, &ops, sizeof(*screen));
	struct share_link link;

	screen->console = console;
	screen->cards = (struct cards){console->share, share_way_in(console->share)};
	while (share_link(console->share, screen->cards.count, &link))
		screen->cards.count++;
}

static void share_on(void *context, const struct choice *address, int index)
{
	struct console *console = context;
	struct problems problems = {0};
	bool begun = sharing_begin(console, address->text, &problems);

	if (begun) {
		view_free(&console->message);
		show_codes(console);
	}
	page_show_problems(console->screen, begun ? "Take note" : "The game is not shared",
			   &problems);
	problems_free(&problems);
}

static void begin(struct console *console, bool always_ask)
{
	struct choices addresses = {0};

	if (share_obstacle()) {
		console_say(console, TONE_BAD, "✗ Phones cannot join: %s.", share_obstacle());
		return;
	}
	if (sharing_offer_addresses(console, &addresses) && !always_ask)
		share_on(console, &addresses.items[0], 0);
	else
		picker_open(console->screen, "Share on which of this computer's addresses?",
			    &addresses, share_on, console);
	choices_free(&addresses);
}

void share_screen_open(struct console *console)
{
	if (console->share)
		show_codes(console);
	else
		begin(console, false);
}

void share_screen_ask_address(struct console *console)
{
	begin(console, true);
}
