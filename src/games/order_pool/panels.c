/* The panels and actions. */
#include "../common/steps.h"
#include "../common/units.h"
#include "adjutant/memory.h"
#include "adjutant/odds.h"
#include "bids.h"
#include "order_test.h"
#include "records.h"
#include "views.h"

enum { LEAST_TESTED = 3, MOST_TESTED = 12 };

static void show_pips(const struct pool *pool, int room, struct view *view)
{
	struct buffer pips = {0};

	buffer_repeat(&pips, "●", smaller_of(pool->orders, room));
	view_add(view, TONE_GOOD, "%s", buffer_text(&pips));
	buffer_truncate(&pips, 0);
	buffer_repeat(&pips, "○", larger_of(smaller_of(pool->pool, room) - pool->orders, 0));
	view_add(view, TONE_FAINT, "%s", buffer_text(&pips));
	buffer_free(&pips);
}

static struct phrase bid_phrase(const struct game *game, int side)
{
	const struct pool *pool = pool_of(game, side);

	if (bids_are_known(game, side))
		return phrase_format("bid %d", pool->bid);
	if (pool->has_bid && (int)game->viewer == side)
		return phrase_format("bid %d, held", pool->bid);
	if (pool->has_bid)
		return phrase_format("bid held");
	return phrase_format("%s", pool->pool ? "no bid" : "to roll");
}

static void fill_pools(const struct game *game, struct view *view)
{
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++) {
		view_line(view, side == game->state->active ? TONE_HEADING : TONE_PLAIN, "%s",
			  side_name(game, side));
		view_cell(view);
		view_add(view, TONE_PLAIN, "%s", bid_phrase(game, side).text);
		view_cell(view);
		show_pips(pool_of(game, side), view_room(view) >= ROOM_GOOD ? 24 : 14, view);
	}
	if (game->state->step != STEP_ORDERS)
		return;
	int other = other_side(game->state->active);

	if (order_pool_of(game)->passed || pool_of(game, other)->orders == 0)
		view_line(view, TONE_NOTICE, "A pass now ends the Turn.");
}

/* With the rows to spare, there are fewer scores to a row and each has a bar. */
static void fill_odds(const struct game *game, struct view *view)
{
	enum { ROWS_FOR_BARS = 5, BAR_WIDTH = 8 };
	bool bars = view->height >= ROWS_FOR_BARS;
	int on_a_row = bars ? 2 : 4;

	for (int needed = LEAST_TESTED; needed <= MOST_TESTED; needed++) {
		if ((needed - LEAST_TESTED) % on_a_row == 0)
			view_row(view);
		else
			view_cell(view);
		view_add(view, TONE_STRONG, "%2d+", needed);
		view_add(view, TONE_PLAIN, " %3s%s", order_test_odds(needed).text, bars ? " " : "");
		if (bars)
			view_bar(view, TONE_FAINT, odds_d6_at_least(TEST_DICE, needed), BAR_WIDTH);
	}
}

const struct panel pool_panels[] = {
	{"Pools", PANEL_NOW, fill_pools},
	{"Odds on 2D6", PANEL_PIECES, fill_odds},
	{"The Turn", PANEL_OUTLOOK, steps_strip},
	{0},
};

static bool when_shaken(const struct game *game, const struct piece *selected)
{
	return units_selected(game, selected) && unit_of(selected)->morale != MORALE_CONFIDENT;
}

/* An action with `steps` would leave a phone's cards between Turns, and the others would move up.
 */
static bool when_ordering(const struct game *game, const struct piece *selected)
{
	return game->state->step == STEP_ORDERS && steps_can_go_on(game, selected);
}

const struct action pool_actions[] = {
	{"next", "next", "Begin the next Turn", ~STEP_BIT(STEP_ORDERS), .when = steps_can_go_on,
	 .moves_on = true},
	{"order", "order", "Give the unit an order", .when = when_ordering},
	{"pass", "pass", "Give no order this go", STEP_BIT(STEP_ORDERS), .when = steps_can_go_on},
	{"shake", "shake", "The unit's morale goes one step down", .when = units_selected},
	{"rally", "rally", "The unit's morale goes one step up", .when = when_shaken},
	{"remove", "remove", "Take a unit or a General off the table", .when = units_selected},
	{"enter", "enter", "The unit enters a terrain feature"},
	{"leave", "leave", "The unit leaves its terrain feature"},
	{0},
};
