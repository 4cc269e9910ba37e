#include "share_cards.h"

#include <assert.h>
#include <string.h>

#include "adjutant/memory.h"
#include "curses/widgets/style.h"
#include "sharing.h"

/* The light modules around a code, as its standard asks. */
enum { MARGIN = 4 };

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

	inverted = inverted && !canvas_has_colour(canvas);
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

enum { COLUMN_GAP = 4, ROW_GAP = 1, ADVICE_WIDTH = 76 };
enum { PANEL_GAP = 2, NARROWEST_PANEL = 32, WIDEST_PANEL = 48 };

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

/* The grid that shows the most seats; and of those, one with whole links, and large codes.
 * It has no columns if no code fits. */
static struct card_grid choose_grid(const struct cards *cards, const struct canvas *canvas,
				    struct rect room)
{
	struct share_link link;
	struct share_code code;
	struct card_grid best = {0};

	share_link(cards->share, 0, &link);
	share_draw_code(cards->share, link.url.text, &code);
	int link_width = text_width(link.url.text);

	/* ASCII has no half block, so its codes are always large. */
	for (int large = 1; large >= canvas_is_ascii(canvas); large--) {
		struct rect size = qr_code_size(&code, large);
		const int widths[] = {larger_of(size.width, link_width), size.width};

		for (int i = 0; i < COUNT_OF(widths); i++) {
			struct card_grid grid = grid_of(room, size, widths[i], link_width);

			grid.large = large;
			if (places(&grid, cards->count) > places(&best, cards->count))
				best = grid;
		}
	}
	return best;
}

static void draw_name(struct canvas *canvas, struct rect at, const struct share_link *link,
		      bool is_current)
{
	struct phrase joined = link->phones > 1
				       ? phrase_format("✓ %d joined", link->phones)
				       : phrase_format(link->phones ? "✓ joined" : "not joined");
	struct rect name = {at.y, at.x, 1, at.width - text_width(joined.text) - 2};

	at.x += canvas_text(canvas, name, is_current ? TONE_HEADING : TONE_PLAIN,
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

static void draw_card(const struct cards *cards, int seat, struct canvas *canvas,
		      const struct card_grid *grid)
{
	struct rect card = grid->card;
	struct rect picture = card;
	struct share_link link;
	struct share_code code;

	share_link(cards->share, seat, &link);
	if (grid->code.height > 0) {
		picture = rect_inside(card, 0, (card.width - grid->code.width) / 2);
		picture.width = grid->code.width;
		share_draw_code(cards->share, link.url.text, &code);
		qr_code_draw(canvas, rect_row(picture, 1), &code, grid->large, cards->inverted);
	}
	draw_name(canvas, picture, &link, seat == cards->current);
	draw_link(canvas, rect_row(card, 1 + grid->code.height), link.url.text);
}

static void draw_grid(const struct cards *cards, struct canvas *canvas, struct rect room,
		      struct card_grid grid, const struct view *advice)
{
	int shown = places(&grid, cards->alone ? 1 : cards->count);

	assert(shown > 0 && grid.columns > 0);
	int first = smaller_of(cards->current / shown * shown, cards->count - shown);
	int rows = (shown + grid.columns - 1) / grid.columns;
	int columns = (shown + rows - 1) / rows;
	int height = rows * (grid.card.height + ROW_GAP);
	int top = room.y + (room.height - height - advice->count + 1) / 2;
	int left =
		room.x + (room.width - columns * (grid.card.width + COLUMN_GAP) + COLUMN_GAP) / 2;

	for (int i = 0; i < shown; i++) {
		grid.card.y = top + i / columns * (grid.card.height + ROW_GAP);
		grid.card.x = left + i % columns * (grid.card.width + COLUMN_GAP);
		draw_card(cards, first + i, canvas, &grid);
	}
	canvas_lines(canvas,
		     (struct rect){top + height, room.x + (room.width - ADVICE_WIDTH) / 2,
				   advice->count, ADVICE_WIDTH},
		     advice, 0);
}

/* Lays a paragraph out below the lines, if all of it fits. It is freed. */
static void add_if_room(struct view *lines, struct view *paragraph, struct rect room)
{
	if (view_wrap(paragraph, room.width) > 0 &&
	    lines->count + (lines->count > 0) + paragraph->count <= room.height) {
		if (lines->count > 0)
			view_row(lines);
		view_append(lines, paragraph);
	}
	view_free(paragraph);
}

/* Adds as much advice as fits, with what matters most first. */
static void add_advice(const struct cards *cards, struct view *lines, struct rect room)
{
	struct view obstacles = {0};
	struct view paragraph = {0};

	joining_add_obstacles(&cards->way, sharing_how_to_move(), &obstacles);
	bool is_blocked = obstacles.count > 0;

	for (int i = 0; i < obstacles.count; i++) {
		view_append_spans(&paragraph, &obstacles.rows[i]);
		add_if_room(lines, &paragraph, room);
	}
	view_free(&obstacles);
	if (is_blocked && cards->way.wsl == WSL_APART) {
		view_line(&paragraph, TONE_KEY, "?");
		view_add(&paragraph, TONE_STRONG, " shows what to type in Windows.");
	} else if (!is_blocked) {
		view_line(&paragraph, TONE_STRONG,
			  "Join this computer's Wi-Fi, and scan your own seat's code.");
	}
	view_line(&paragraph, TONE_PLAIN,
		  "Whoever has a side's link can play for it and see its secrets.");
	add_if_room(lines, &paragraph, room);
	joining_add_checks(&cards->way, &paragraph);
	add_if_room(lines, &paragraph, room);
}

/* Draws the current seat's code, with every seat's name and the advice beside it, and its link
 * below. False, with nothing drawn, if there is no room for that. */
static bool draw_beside(const struct cards *cards, struct canvas *canvas, struct rect room,
			bool large)
{
	struct share_link link;
	struct share_code code;
	struct view advice = {0};

	share_link(cards->share, cards->current, &link);
	share_draw_code(cards->share, link.url.text, &code);
	struct rect at = qr_code_size(&code, large);
	int link_rows = text_width(link.url.text) > room.width ? 2 : 1;
	int width = smaller_of(room.width - at.width - 2 * PANEL_GAP, WIDEST_PANEL);

	if (width < NARROWEST_PANEL || at.height + link_rows > room.height ||
	    (canvas_is_ascii(canvas) && !large))
		return false;
	at.y = room.y + (room.height - at.height - link_rows) / 2;
	at.x = room.x + (room.width - at.width - PANEL_GAP - width) / 2;
	qr_code_draw(canvas, at, &code, large, cards->inverted);
	int link_x = larger_of(smaller_of(at.x, room.width - text_width(link.url.text)), room.x);

	draw_link(canvas, (struct rect){at.y + at.height, link_x, 1, room.width - link_x},
		  link.url.text);
	struct rect panel = {at.y + 1, at.x + at.width + PANEL_GAP, at.height - 1, width};

	for (int seat = 0; share_link(cards->share, seat, &link); seat++) {
		struct rect row = rect_row(panel, seat);
		int indent = seat == cards->current ? 0 : text_width("▸ ");

		draw_name(canvas, (struct rect){row.y, row.x + indent, 1, row.width - indent},
			  &link, seat == cards->current);
	}
	panel.y += cards->count + 1;
	panel.height -= cards->count + 1;
	add_advice(cards, &advice, panel);
	canvas_lines(canvas, panel, &advice, 0);
	view_free(&advice);
	return true;
}

/* For a window that holds no code at all. */
static void draw_links_only(const struct cards *cards, struct canvas *canvas, struct rect room)
{
	struct share_link link;
	struct share_code code;
	struct view advice = {0};

	share_link(cards->share, 0, &link);
	share_draw_code(cards->share, link.url.text, &code);
	struct rect size = qr_code_size(&code, canvas_is_ascii(canvas));
	struct rect rest = room;
	int link_width = text_width(link.url.text);

	/* Besides the code there are the two bars, and the seat's name and link. */
	view_line(&advice, TONE_CAUTION, "%s QR code needs a window of %dx%d. Or type in a link.",
		  canvas_is_ascii(canvas) ? "Without Unicode, a" : "For so long a link, a",
		  larger_of(size.width, room.width),
		  size.height + (link_width > room.width ? 5 : 4));
	add_advice(cards, &advice, (struct rect){0, 0, room.height / 2 + 2, ADVICE_WIDTH});
	rest.height -= advice.count + ROW_GAP;
	draw_grid(cards, canvas, room,
		  grid_of(rest, (struct rect){0}, smaller_of(link_width, room.width), link_width),
		  &advice);
	view_free(&advice);
}

bool cards_draw(const struct cards *cards, struct canvas *canvas, struct rect room)
{
	struct view advice = {0};
	struct rect above = room;

	add_advice(cards, &advice, (struct rect){0, 0, room.height, ADVICE_WIDTH});
	above.height -= advice.count + ROW_GAP;
	struct card_grid grid = choose_grid(cards, canvas, above);
	struct card_grid bare = choose_grid(cards, canvas, room);
	bool holds_several = places(&grid, cards->count) > 1;

	if ((holds_several && !cards->alone) ||
	    !(draw_beside(cards, canvas, room, true) || draw_beside(cards, canvas, room, false))) {
		if (grid.columns)
			draw_grid(cards, canvas, room, grid, &advice);
		else if (bare.columns)
			draw_grid(cards, canvas, room, bare, &(struct view){0});
		else
			draw_links_only(cards, canvas, room);
	}
	view_free(&advice);
	return holds_several;
}
