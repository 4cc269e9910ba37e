#include "zones.h"

#include "adjutant/memory.h"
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
	for (const struct span *span = row->spans; span < row->spans + row->count; span++)
		if (spot_is_selected(spots, &(struct spot){{span->piece, span->field}, zone, line}))
			return true;
	return false;
}

/* A row of no height is out of sight: its spots are noted, but nothing is drawn. */
static void draw_row(struct spots *spots, struct canvas *canvas, struct spot place,
		     const struct row *row)
{
	for (const struct span *span = row->spans; span < row->spans + row->count; span++) {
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
	       const struct view *view, bool follow)
{
	struct scroll *scroll = &spots->zones[zone];
	struct rect room = rect_inside(frame, 1, 1);
	struct rect text = {room.y, room.x + 1, room.height, room.width - 1};
	struct view lines = {0};

	view_layout(view, text.width, OVERFLOW_CLIP, &lines);
	scroll->at = room;
	scroll->top = clamped(scroll->top, 0, lines.count - room.height);
	for (int line = 0; line < lines.count && follow; line++)
		if (has_selection(spots, zone, line, &lines.rows[line]))
			scroll->top = scrolled_to(scroll->top, line, lines.count, room.height);
	canvas_more(canvas, text, lines.count, scroll->top);
	for (int line = 0; line < lines.count; line++) {
		struct rect at = rect_row(text, line - scroll->top);

		at.height = rect_has(text, at.y, at.x);
		int first_spot = spots->count;

		draw_row(spots, canvas, (struct spot){.zone = zone, .line = line, .at = at},
			 &lines.rows[line]);
		draw_pointer(spots, canvas, first_spot, room.x);
	}
	view_free(&lines);
}

static void add_side_spans(const struct game *game, bool digits, const struct row *row,
			   struct view *line)
{
	int last_digit = 0;

	for (const struct span *span = row->spans; span < row->spans + row->count; span++) {
		struct selection selects = {span->piece, span->field};
		int digit = digits && span->piece ? tag_digit(game, selects) : 0;

		if (digit && digit != last_digit)
			view_add(line, TONE_KEY, "[%c]", digit);
		last_digit = digit ? digit : last_digit;
		view_add(line, span->tone, "%s", span->text);
		view_selects(line, span->piece, span->field);
	}
}

void zone_draw_side_line(struct spots *spots, struct canvas *canvas, const struct game *game,
			 int side, struct rect frame, bool digits)
{
	enum { LEAST_NAME = 8 };
	bool active = game->state->active == side;
	int badge = side == FIRST_SIDE ? STYLE_FIRST_SIDE : STYLE_SECOND_SIDE;
	struct rect at = rect_inside(rect_row(frame, 0), 0, 1);
	struct phrase name = phrase_format("%s%s", active ? "▶ " : "", side_name(game, side));
	struct view numbers = {.width = at.width - text_width(name.text) - 4, .height = 1};
	struct view line = {0};

	game->setup->views.side(game, side, &numbers);
	view_add(&line, TONE_PLAIN, " ");
	if (numbers.count > 0)
		add_side_spans(game, digits, &numbers.rows[0], &line);
	view_add(&line, TONE_PLAIN, " ");
	int room = larger_of(LEAST_NAME, at.width - row_width(&line.rows[0]) - 2);

	name.text[text_fit(name.text, room)] = '\0';
	int used = canvas_text(canvas, at, active ? badge : TONE_STRONG,
			       phrase_format(" %s ", name.text).text);

	at.x += used;
	at.width -= used;
	draw_row(spots, canvas,
		 (struct spot){.zone = (enum zone)(side - FIRST_SIDE), .line = SIDE_LINE, .at = at},
		 &line.rows[0]);
	view_free(&numbers);
	view_free(&line);
}
