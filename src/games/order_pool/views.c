/* The forces as the players see them. */
#include "views.h"

#include "../common/steps.h"
#include "adjutant/memory.h"
#include "order_test.h"
#include "orders.h"
#include "pieces.h"
#include "steps.h"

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
	const struct state *state = game->state;

	if (steps_show_halt(game, view))
		return;
	if (state->step == STEP_ORDERS)
		view_line(view, TONE_PLAIN, "%s to give an order, or pass.",
			  side_name(game, state->active));
	else if (state->step == STEP_TURN_END)
		view_line(view, TONE_PLAIN, "The Turn is over; the next is ready to begin.");
	else
		view_line(view, TONE_PLAIN, "The %s are still to be settled.",
			  pool_steps[state->step]);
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

struct meter pool_meter(const struct game *game, const struct piece *piece)
{
	if (piece->kind != KIND_UNIT)
		return (struct meter){0};
	return (struct meter){unit_of(piece)->morale, MORALE_BROKEN, .tone = TONE_CAUTION};
}
