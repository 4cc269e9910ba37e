#include "share_cards.h"

#include <assert.h>
#include <string.h>

#include "adjutant/memory.h"

#include "qr_code.h"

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

void cards_draw(struct cards *cards, const struct share *share, struct canvas *canvas,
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
