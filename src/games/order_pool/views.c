/* What the players see of Order Pool, and the actions that they are offered. */
#include "adjutant/odds.h"
#include "order_pool.h"

void pool_headline(const struct game *game, struct view *view)
{
	default_headline(game, view);
	if (game->state->active)
		view_add(view, TONE_PLAIN, "'s go");
}

static enum tone morale_tone(int morale)
{
	static const enum tone tones[] = {
		TONE_PLAIN, TONE_PLAIN, TONE_CAUTION, TONE_WARNING, TONE_ALARM,
	};

	return tones[morale];
}

/* A pip for each success, against the cap where that is small enough to draw. */
static void show_successes(const struct game *game, const struct pool_unit *unit, struct view *view)
{
	enum { MOST_PIPS = 4 };
	int cap = rule_setting(game, "orders_per_unit");

	if (cap == 0 || cap > MOST_PIPS || unit->orders > cap) {
		view_add(view, unit->orders ? TONE_GOOD : TONE_FAINT, "×%d", unit->orders);
		return;
	}
	for (int i = 0; i < cap; i++)
		view_add(view, i < unit->orders ? TONE_GOOD : TONE_FAINT,
			 i < unit->orders ? "●" : "○");
}

/* The scores that the unit needs with its side's best General and with its worst. */
static struct phrase scores_needed(const struct game *game, const struct piece *unit,
				   bool with_odds)
{
	const struct piece *first = piece_next_standing(game, NULL, unit->parent, TRAIT_LEADER);
	int best = order_test_needed(game, unit, first);
	int worst = best;

	FOR_STANDING (general, game, unit->parent, TRAIT_LEADER) {
		best = smaller_of(best, order_test_needed(game, unit, general));
		worst = larger_of(worst, order_test_needed(game, unit, general));
	}
	if (!with_odds)
		return best == worst ? phrase_format("%d", best)
				     : phrase_format("%d-%d", best, worst);
	if (best == worst)
		return phrase_format("%d (%s)", best, order_test_odds(best).text);
	return phrase_format("%d (%s) to %d (%s)", best, order_test_odds(best).text, worst,
			     order_test_odds(worst).text);
}

static void show_unit(const struct game *game, const struct piece *piece, enum detail detail,
		      struct view *view)
{
	const struct pool_unit *unit = unit_of(piece);

	show_brief_fields(game, piece, detail, view);
	show_successes(game, unit, view);
	view_add(view, TONE_PLAIN, " ");
	if (unit->morale >= MORALE_BROKEN - 1)
		view_badge(view, morale_tone(unit->morale), pool_morale_words[unit->morale]);
	else
		view_add(view, morale_tone(unit->morale), "%s", pool_morale_words[unit->morale]);
	show_situation(game, piece, detail, view);
	if (detail >= DETAIL_MOST && order_is_possible(game, piece))
		view_add(view, TONE_PLAIN, " · needs %s", scores_needed(game, piece, false).text);
}

void pool_condition(const struct game *game, const struct piece *piece, enum detail detail,
		    struct view *view)
{
	if (piece_is_gone(game, piece)) {
		default_condition(game, piece, detail, view);
	} else if (piece->kind == KIND_UNIT) {
		show_unit(game, piece, detail, view);
	} else {
		show_brief_fields(game, piece, detail, view);
		view_add(view, TONE_NOTICE, "General");
		show_situation(game, piece, detail, view);
	}
}

void pool_waiting(const struct game *game, struct view *view)
{
	sequence_waiting(game, &pool_sequence, view);
}

static void explain_unit(const struct game *game, const struct piece *piece, struct view *view)
{
	const struct pool_unit *unit = unit_of(piece);

	if (order_cap_reached(game, piece))
		view_line(view, TONE_PLAIN, "%s: %s, and no more this Turn.", piece->name,
			  phrase_count(unit->orders, "order", "orders").text);
	else
		view_line(view, TONE_PLAIN, "%s: an order needs %s.", piece->name,
			  scores_needed(game, piece, true).text);
	order_test_show_generals(game, piece, view);
	view_line(view, TONE_PLAIN, "Its morale is %s; what that does is for the players to apply.",
		  pool_morale_words[unit->morale]);
	default_explain(game, piece, view);
}

void pool_explain(const struct game *game, const struct piece *piece, struct view *view)
{
	if (piece->kind == KIND_SIDE)
		view_line(view, TONE_PLAIN, "%s has %d left of a pool of %d.", piece->name,
			  pool_of(game, piece->ref)->orders, pool_of(game, piece->ref)->pool);
	else if (piece->kind == KIND_TERRAIN)
		default_explain(game, piece, view);
	else if (piece_is_gone(game, piece))
		view_line(view, TONE_PLAIN, "%s: off the table.", piece->name);
	else if (piece->kind == KIND_UNIT)
		explain_unit(game, piece, view);
	else
		view_line(view, TONE_PLAIN, "%s adds 1 to the pool, and %d to the score he tests.",
			  piece->name, general_of(piece)->command);
}

void pool_on_table(const struct game *game, struct view *view)
{
	pool_waiting(game, view);
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++)
		pool_explain(game, piece_at(game, side), view);
	FOR_STANDING (piece, game, 0, TRAIT_TROOPS) {
		const struct pool_unit *unit = unit_of(piece);

		if (unit->orders > 0 || unit->morale != MORALE_CONFIDENT)
			view_line(view, TONE_PLAIN, "%s: %s, %s this Turn",
				  piece_label(game, piece).text, pool_morale_words[unit->morale],
				  phrase_count(unit->orders, "order", "orders").text);
	}
	default_on_table(game, view);
}

/* A unit counts 4 while confident, and nothing once broken or removed. */
int pool_gauge(const struct game *game, int side)
{
	int total = 0;

	FOR_STANDING (unit, game, side, TRAIT_TROOPS)
		total += MORALE_BROKEN - unit_of(unit)->morale;
	return total;
}

/* On a phone the first number is the large one, and orders are what the players watch. */
void pool_side(const struct game *game, int side, enum detail detail, struct view *view)
{
	if (!view->flows) {
		default_side(game, side, detail, view);
		return;
	}
	side_add(view, side, "orders", "Orders", TONE_STRONG,
		 phrase_format("%d", pool_of(game, side)->orders).text);
	side_add(view, side, NULL, game->setup->ruleset->gauge_title, TONE_STRONG,
		 phrase_format("%d", pool_gauge(game, side)).text);
}

struct meter pool_score(const struct game *game, int side)
{
	return meter_running_down(pool_of(game, side)->orders, pool_of(game, side)->pool);
}

struct meter pool_meter(const struct game *game, const struct piece *piece)
{
	if (piece->kind != KIND_UNIT)
		return (struct meter){0};
	return (struct meter){unit_of(piece)->morale, MORALE_BROKEN, .tone = TONE_CAUTION};
}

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

/* If the panel is tall enough, it has fewer scores to a row and gives each a bar. */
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
	{"The Turn", PANEL_OUTLOOK, sequence_outlook},
	{0},
};

static bool when_shaken(const struct game *game, const struct piece *selected)
{
	return units_selected(game, selected) && unit_of(selected)->morale != MORALE_CONFIDENT;
}

/* The step is tested here and not by the action's `steps`. That would take its button off a phone
 * between Turns, and the other buttons would move under the player's thumb. */
static bool when_ordering(const struct game *game, const struct piece *selected)
{
	return game->state->step == STEP_ORDERS && sequence_can_go_on(game, selected);
}

const struct action pool_actions[] = {
	{"next", "next", "Begin the next Turn", ~STEP_BIT(STEP_ORDERS), .when = sequence_can_go_on,
	 .moves_on = true},
	{"order", "order", "Give the unit an order", .when = when_ordering},
	{"pass", "pass", "Give no order this go", STEP_BIT(STEP_ORDERS),
	 .when = sequence_can_go_on},
	{"shake", "shake", "The unit's morale goes one step down", .when = units_selected},
	{"rally", "rally", "The unit's morale goes one step up", .when = when_shaken},
	{"remove", "remove", "Take a unit or a General off the table", .when = units_selected},
	{"enter", "enter", "The unit enters a terrain feature"},
	{"leave", "leave", "The unit leaves its terrain feature"},
	{0},
};
