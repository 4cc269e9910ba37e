#include "zones.h"

#include <string.h>

#include "adjutant/memory.h"
#include "banner.h"
#include "curses/widgets/list.h"
#include "curses/widgets/style.h"
#include "tags.h"

static void note_spot(struct spots *spots, struct spot spot)
{
	struct spot *last = spots->count > 0 ? &spots->items[spots->count - 1] : NULL;

	/* A tag and its name are two spans, but one thing to select. */
	if (last && last->zone == spot.zone && last->line == spot.line &&
	    last->selects.piece == spot.selects.piece && last->selects.field == spot.selects.field)
		return;
	spots->items =
		memory_grow(spots->items, &spots->capacity, spots->count, sizeof(*spots->items));
	spots->items[spots->count++] = spot;
}

static bool has_selection(const struct spots *spots, enum zone zone, int line,
			  const struct row *row)
{
	FOR_EACH (span, row->spans, row->count)
		if (spot_is_selected(spots, &(struct spot){{span->piece, span->field}, zone, line}))
			return true;
	return false;
}

/* A row of no height is out of sight: its spots are noted, but nothing is drawn. */
static void draw_row(struct spots *spots, struct canvas *canvas, struct spot place,
		     const struct row *row)
{
	FOR_EACH (span, row->spans, row->count) {
		place.selects = (struct selection){span->piece, span->field};
		int style =
			(int)span->tone | (spot_is_selected(spots, &place) ? STYLE_SELECTED : 0);

		if (span->piece)
			note_spot(spots, place);
		int used =
			place.at.height > 0 ? canvas_text(canvas, place.at, style, span->text) : 0;

		place.at.x += used;
		place.at.width -= used;
	}
}

/* The pointer goes in the margin for the first thing on a line, and in the space before any other.
 */
static void draw_pointer(const struct spots *spots, struct canvas *canvas, int first_spot,
			 int margin)
{
	for (int i = first_spot; i < spots->count; i++) {
		struct rect at = spots->items[i].at;

		at.x = i == first_spot ? margin : at.x - 1;
		at.width = 1;
		if (at.height > 0 && spot_is_selected(spots, &spots->items[i]))
			canvas_text(canvas, at, TONE_STRONG, "▸");
	}
}

void zone_draw(struct spots *spots, struct canvas *canvas, enum zone zone, struct rect frame,
	       const struct view *lines, bool follow)
{
	struct scroll *scroll = &spots->zones[zone];
	struct rect room = rect_inside(frame, 1, 1);
	struct rect text = {room.y, room.x + 1, room.height, room.width - 1};

	scroll->at = room;
	scroll->top = clamped(scroll->top, 0, lines->count - room.height);
	for (int line = 0; line < lines->count && follow; line++)
		if (has_selection(spots, zone, line, &lines->rows[line]))
			scroll->top = scrolled_to(scroll->top, line, lines->count, room.height);
	canvas_more(canvas, text, lines->count, scroll->top);
	for (int line = 0; line < lines->count; line++) {
		struct rect at = rect_row(text, line - scroll->top);

		at.height = rect_has(text, at.y, at.x);
		int first_spot = spots->count;

		draw_row(spots, canvas, (struct spot){.zone = zone, .line = line, .at = at},
			 &lines->rows[line]);
		draw_pointer(spots, canvas, first_spot, room.x);
	}
}

void zone_draw_fixed(struct spots *spots, struct canvas *canvas, enum zone zone, struct rect frame,
		     int top, const struct view *lines, int first_line)
{
	struct rect room = rect_inside(frame, 1, 1);

	for (int i = 0; i < lines->count && top + i < room.height; i++) {
		struct rect at = {room.y + top + i, room.x + 1, 1, room.width - 1};
		int first_spot = spots->count;

		draw_row(spots, canvas,
			 (struct spot){.zone = zone, .line = first_line + i, .at = at},
			 &lines->rows[i]);
		draw_pointer(spots, canvas, first_spot, room.x);
	}
}

/* Draws a row of a side's numbers. With `digits`, each shows its tag. */
static void draw_numbers(struct spots *spots, struct canvas *canvas, const struct game *game,
			 struct spot place, const struct row *row, bool digits)
{
	struct view line = {0};

	view_row(&line);
	FOR_EACH (span, row->spans, row->count) {
		struct selection number = {span->piece, span->field};

		if (digits && span->piece && *tag_of_number(game, number).text)
			view_add(&line, TONE_KEY, "[%s]", tag_of_number(game, number).text);
		view_add_bytes(&line, span->tone, span->text, strlen(span->text));
		view_selects(&line, span->piece, span->field);
	}
	draw_row(spots, canvas, place, line.rows);
	view_free(&line);
}

static int widest_name(const struct game *game, int most)
{
	int widest = larger_of(text_width(side_name(game, FIRST_SIDE)),
			       text_width(side_name(game, SECOND_SIDE)));

	return smaller_of(widest + text_width("▶ "), most);
}

void zone_draw_side(struct spots *spots, struct canvas *canvas, const struct game *game, int side,
		    struct rect frame, int scale, bool digits)
{
	enum { LEAST_NUMBERS = 22, FOR_DIGITS = 6 };
	bool has_numbers = !side_has_platoons(game, side);
	bool active = game->state->active == side;
	struct rect edge = rect_inside(rect_row(frame, 0), 0, 1);
	struct phrase name = phrase_shortened(
		phrase_format("%s%s", active ? "▶ " : "", side_name(game, side)).text,
		edge.width - (scale || !has_numbers ? 2 : LEAST_NUMBERS));
	struct spot place = {.zone = (enum zone)(side - FIRST_SIDE), .line = SIDE_LINE};
	struct view lines = {.width = frame.width - 3};

	int used = canvas_text(canvas, edge, active ? STYLE_SIDE : TONE_STRONG,
			       phrase_format(" %s ", name.text).text);

	if (!has_numbers)
		return;
	if (scale) {
		banner_show(game, side, scale, &lines);
		place.at = (struct rect){frame.y + 1, frame.x + 2, 1, lines.width};
	} else {
		place.at = (struct rect){edge.y, edge.x + used, 1, edge.width - used};
		view_add(&lines, TONE_PLAIN, " ");
		/* Both sides are given the same room, so that they say the same things. */
		int room = edge.width - widest_name(game, edge.width - LEAST_NUMBERS) - 4;

		side_show(game, side,
			  room - (digits ? FOR_DIGITS + 2 * game_has_platoons(game) : 0), &lines);
		view_add(&lines, TONE_PLAIN, " ");
	}
	for (int i = 0; i < lines.count; i++, place.at.y++)
		draw_numbers(spots, canvas, game, place, &lines.rows[i], digits);
	view_free(&lines);
}
