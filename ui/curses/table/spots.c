#include "spots.h"

#include <stdlib.h>

#include "adjutant/memory.h"
#include "curses/widgets/event.h"

bool spot_is_selected(const struct spots *spots, const struct spot *spot)
{
	int panel_line = spot->zone == ZONE_PANEL ? spot->line : NOT_IN_PANEL;

	return spot->selects.piece && selection_equal(*spots->selected, spot->selects) &&
	       panel_line == spots->panel_line;
}

static const struct spot *selected_spot(const struct spots *spots)
{
	for (int i = 0; i < spots->count; i++)
		if (spot_is_selected(spots, &spots->items[i]))
			return &spots->items[i];
	return NULL;
}

bool spots_find_again(struct spots *spots)
{
	if (selected_spot(spots))
		return false;
	FOR_EACH (spot, spots->items, spots->count) {
		if (selection_equal(*spots->selected, spot->selects)) {
			spots->panel_line = spot->zone == ZONE_PANEL ? spot->line : NOT_IN_PANEL;
			return true;
		}
	}
	return false;
}

/* The first spot of the zone's line that is nearest to `line`, in a direction or, with 0, either.
 */
static const struct spot *nearest_line(const struct spots *spots, enum zone zone, int line,
				       int direction)
{
	const struct spot *best = NULL;

	FOR_EACH (spot, spots->items, spots->count) {
		if (spot->zone != zone || (direction && (spot->line - line) * direction <= 0))
			continue;
		if (!best || abs(spot->line - line) < abs(best->line - line))
			best = spot;
	}
	return best;
}

static const struct spot *up_or_down(const struct spots *spots, const struct spot *from,
				     int direction)
{
	const struct spot *to = nearest_line(spots, from->zone, from->line, direction);

	if (to)
		return to;
	if (direction > 0 && from->zone != ZONE_PANEL)
		return nearest_line(spots, ZONE_PANEL, 0, 0);
	if (direction < 0 && from->zone == ZONE_PANEL)
		return nearest_line(spots, ZONE_SECOND_SIDE, STATE_MAX_COUNT, 0);
	return NULL;
}

/* The spot that stands level with this one in the next zone that has any. */
static const struct spot *across(const struct spots *spots, const struct spot *from, int direction,
				 int zones)
{
	for (int step = 1; step < zones; step++) {
		int zone = ((int)from->zone + zones + direction * step) % zones;
		int line = from->line - spots->zones[from->zone].top + spots->zones[zone].top;
		const struct spot *to = nearest_line(spots, (enum zone)zone,
						     from->line == SIDE_LINE ? SIDE_LINE : line, 0);

		if (to)
			return to;
	}
	return NULL;
}

static const struct spot *sideways(const struct spots *spots, const struct spot *from,
				   int direction)
{
	ptrdiff_t index = from - spots->items + direction;

	if (index >= 0 && index < spots->count && spots->items[index].zone == from->zone &&
	    spots->items[index].line == from->line)
		return &spots->items[index];
	return from->zone == ZONE_PANEL ? NULL : across(spots, from, direction, ZONE_PANEL);
}

static const struct spot *moved_to(const struct spots *spots, const struct spot *from, int key)
{
	int page = spots->zones[from->zone].at.height;

	switch (key) {
	case PRESS_UP:
	case PRESS_DOWN:
		return up_or_down(spots, from, key == PRESS_UP ? -1 : 1);
	case PRESS_LEFT:
	case PRESS_RIGHT:
		return sideways(spots, from, key == PRESS_LEFT ? -1 : 1);
	case PRESS_PAGE_UP:
	case PRESS_PAGE_DOWN:
		return nearest_line(
			spots, from->zone,
			larger_of(from->line + (key == PRESS_PAGE_UP ? -page : page), 0), 0);
	default:
		return across(spots, from, key == PRESS_TAB ? 1 : -1, ZONE_COUNT);
	}
}

const struct spot *spots_move(const struct spots *spots, int key)
{
	const struct spot *from = selected_spot(spots);

	return from ? moved_to(spots, from, key) : nearest_line(spots, ZONE_FIRST_SIDE, 0, 0);
}

/* A click anywhere on a line selects what it is on, or else what is nearest to its left. */
const struct spot *spots_at(const struct spots *spots, int y, int x)
{
	const struct spot *best = NULL;

	FOR_EACH (spot, spots->items, spots->count) {
		struct rect zone = spots->zones[spot->zone].at;
		bool level = spot->at.height > 0 && spot->at.y == y;

		if (level && x >= zone.x && x < zone.x + zone.width && (!best || spot->at.x <= x))
			best = spot;
	}
	return best;
}
