/* The screen that shares a game: a QR code for each seat. */
#include <assert.h>
#include <string.h>

#include "adjutant/memory.h"
#include "curses/widgets/canvas.h"
#include "curses/widgets/picker.h"
#include "curses/widgets/style.h"
#include "screens.h"
#include "share/share.h"
#include "sharing.h"

enum { MARGIN = 2 };

/* The room that a code needs, at 0,0. A module is half a cell, or in a large code two cells. */
static struct rect qr_code_size(const struct share_code *code, bool large)
{
	int modules = code->width + 2 * MARGIN;

	return large ? (struct rect){0, 0, modules, 2 * modules}
		     : (struct rect){0, 0, (modules + 1) / 2, modules};
}

/* The row and column count from the corner of the margin. */
static bool is_dark(const struct share_code *code, int row, int column)
{
	return rect_has((struct rect){MARGIN, MARGIN, code->width, code->width}, row, column) &&
	       code->dark[row - MARGIN][column - MARGIN];
}

/* Without colours the code is right for a dark terminal, and `inverted` makes it so for a light
 * one. */
static void qr_code_draw(struct canvas *canvas, struct rect at, const struct share_code *code,
			 bool large, bool inverted)
{
	struct rect size = qr_code_size(code, large);

	for (int y = 0; y < size.height; y++) {
		for (int x = 0; x < size.width; x++) {
			bool upper = large ? is_dark(code, y, x / 2) : is_dark(code, 2 * y, x);
			bool lower = large ? upper : is_dark(code, 2 * y + 1, x);

			canvas_text(canvas, (struct rect){at.y + y, at.x + x, 1, 1},
				    upper != inverted ? STYLE_WHITE_ON_BLACK : STYLE_BLACK_ON_WHITE,
				    upper == lower ? " " : "▄");
		}
	}
}

struct cards {
	int current;   /* the seat that must be in sight */
	bool alone;    /* show no other seat's code */
	bool inverted; /* see qr_code_draw */
	int count;     /* of seats, once they have been drawn */
};

enum { COLUMN_GAP = 4, ROW_GAP = 1, NOTE_ROWS = 3 };

struct card_grid {
	bool large;
	struct rect code; /* of no height if none fits */
	struct rect card;
	int columns;
	int rows;
};

/* A link that is wider than its card takes two rows. */
static struct card_grid grid_of(struct rect room, struct rect code, int width, int link_width)
{
	struct rect card = {0, 0, 1 + code.height + (width < link_width ? 2 : 1), width};

	return (struct card_grid){false, code, card,
				  (room.width + COLUMN_GAP) / (card.width + COLUMN_GAP),
				  (room.height + ROW_GAP) / (card.height + ROW_GAP)};
}

static int places(const struct card_grid *grid, int wanted)
{
	return smaller_of(grid->columns * grid->rows, wanted);
}

/* The grid that shows the most seats; and of those, one with whole links, and large codes. */
static struct card_grid choose_grid(const struct share *share, const struct canvas *canvas,
				    struct rect room, int wanted)
{
	struct share_link link;
	struct share_code code;
	struct card_grid best = {0};

	share_link(share, 0, &link);
	share_draw_code(share, link.url.text, &code);
	int link_width = text_width(link.url.text);

	/* ASCII has no half block, so its codes are always large. */
	for (int large = 1; large >= canvas_is_ascii(canvas); large--) {
		struct rect size = qr_code_size(&code, large);
		const int widths[] = {larger_of(size.width, link_width), size.width};

		for (int i = 0; i < COUNT_OF(widths); i++) {
			struct card_grid grid = grid_of(room, size, widths[i], link_width);

			grid.large = large;
			if (places(&grid, wanted) > places(&best, wanted))
				best = grid;
		}
	}
	return best.columns ? best : grid_of(room, (struct rect){0}, link_width, link_width);
}

static void draw_name(struct canvas *canvas, struct rect at, const struct share_link *link,
		      bool is_current)
{
	struct phrase joined = link->phones > 1
				       ? phrase_format("✓ %d joined", link->phones)
				       : phrase_format(link->phones ? "✓ joined" : "not joined");
	struct rect name = {at.y, at.x, 1, at.width - text_width(joined.text) - 2};

	at.x += canvas_text(canvas, name, is_current ? TONE_HEADING : TONE_STRONG,
			    phrase_format("%s%s", is_current ? "▸ " : "", link->name.text).text) +
		2;
	canvas_text(canvas, at, link->phones ? TONE_GOOD : TONE_FAINT, joined.text);
}

static void draw_link(struct canvas *canvas, struct rect at, const char *url)
{
	int first = text_width(url) <= at.width ? at.width : (int)strcspn(url, "#") + 1;

	first = canvas_text(canvas, (struct rect){at.y, at.x, 1, first}, TONE_PLAIN, url);
	canvas_text(canvas, rect_row(at, 1), TONE_PLAIN, url + first);
}

static void draw_card(const struct cards *cards, const struct share *share, int seat,
		      struct canvas *canvas, const struct card_grid *grid)
{
	struct rect card = grid->card;
	struct rect picture = card;
	struct share_link link;
	struct share_code code;

	share_link(share, seat, &link);
	if (grid->code.height > 0) {
		picture = rect_inside(card, 0, (card.width - grid->code.width) / 2);
		picture.width = grid->code.width;
		share_draw_code(share, link.url.text, &code);
		qr_code_draw(canvas, rect_row(picture, 1), &code, grid->large,
			     cards->inverted && !canvas_has_colour(canvas));
	}
	draw_name(canvas, picture, &link, seat == cards->current);
	draw_link(canvas, rect_row(card, 1 + grid->code.height), link.url.text);
}

static void draw_centred(struct canvas *canvas, struct rect at, enum tone tone, const char *text)
{
	canvas_text(canvas, rect_inside(at, 0, larger_of(at.width - text_width(text), 0) / 2),
		    (int)tone, text);
}

static void draw_note(struct canvas *canvas, struct rect at, const struct card_grid *grid)
{
	bool has_codes = grid->code.height > 0;

	draw_centred(canvas, at, has_codes ? TONE_STRONG : TONE_CAUTION,
		     has_codes ? "Each player joins this computer's Wi-Fi, and scans the code of "
				 "his own seat."
			       : "Without Unicode, a QR code needs a window of 41 rows. Or type in "
				 "a link.");
	draw_centred(canvas, rect_row(at, 1), TONE_PLAIN,
		     "Whoever has a side's link can play for it and see its secrets.");
}

/* Draws as many as fit, and what sharing is if there is room for that too. */
static void cards_draw(struct cards *cards, const struct share *share, struct canvas *canvas,
		       struct rect room)
{
	struct share_link link;

	for (cards->count = 0; share_link(share, cards->count, &link);)
		cards->count++;
	int wanted = cards->alone ? 1 : cards->count;
	struct card_grid grid = choose_grid(share, canvas, room, wanted);

	if (grid.code.height == 0)
		grid.rows = (room.height - NOTE_ROWS + ROW_GAP) / (grid.card.height + ROW_GAP);
	int shown = places(&grid, wanted);

	assert(shown > 0 && grid.columns > 0);
	int first = smaller_of(cards->current / shown * shown, cards->count - shown);
	int rows = (shown + grid.columns - 1) / grid.columns;
	int columns = (shown + rows - 1) / rows;
	int spare = room.height - rows * (grid.card.height + ROW_GAP) + ROW_GAP;
	int top = room.y + (spare >= NOTE_ROWS ? spare + NOTE_ROWS : spare) / 2;
	int left =
		room.x + (room.width - columns * (grid.card.width + COLUMN_GAP) + COLUMN_GAP) / 2;

	if (spare >= NOTE_ROWS)
		draw_note(canvas, (struct rect){top - NOTE_ROWS, room.x, 1, room.width}, &grid);
	for (int i = 0; i < shown; i++) {
		grid.card.y = top + i / columns * (grid.card.height + ROW_GAP);
		grid.card.x = left + i % columns * (grid.card.width + COLUMN_GAP);
		draw_card(cards, share, first + i, canvas, &grid);
	}
}

enum { RENEW_KEY = 'R', STOP_KEY = 'x', INVERT_KEY = 'i' };

struct share_screen {
	struct layer layer;
	struct console *console;
	struct cards cards;
};

static void draw_keys(const struct cards *cards, struct canvas *canvas)
{
	struct hints hints = {0};

	hints_add_named(&hints, "←→",
			phrase_format("seat %d of %d", cards->current + 1, cards->count).text);
	if (!canvas_has_colour(canvas))
		hints_add(&hints, INVERT_KEY, "invert")->essential = true;
	hints_add(&hints, PRESS_ENTER, cards->alone ? "show all" : "show alone");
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
	if (layer->screen->top != layer && screen->cards.count > 0)
		return;
	cards_draw(&screen->cards, screen->console->share, canvas,
		   rect_inside(canvas_bounds(canvas), 1, 0));
	draw_keys(&screen->cards, canvas);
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

	screen->console = console;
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
