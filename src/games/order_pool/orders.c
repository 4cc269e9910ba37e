#include "orders.h"

#include "adjutant/ruleset.h"
#include "order_test.h"
#include "steps.h"

void orders_settle(struct game *game)
{
	const struct state *state = game->state;

	order_test_settle(game);
	/* Only a correction can leave the active side with nothing to give. */
	if (state->step == STEP_ORDERS && state->active && question_count(game, 0) == 0 &&
	    pool_of(game, state->active)->orders == 0)
		orders_offer_to(game, state->active);
}

bool order_cap_reached(const struct game *game, const struct piece *unit)
{
	int cap = rule_setting(game, "orders_per_unit");

	return cap > 0 && unit_of(unit)->orders >= cap;
}

static bool is_orders_step(const struct game *game)
{
	return game->state->step == STEP_ORDERS;
}

bool order_is_possible(const struct game *game, const struct piece *unit)
{
	return is_orders_step(game) && unit->parent == game->state->active &&
	       !order_cap_reached(game, unit);
}

static struct phrase no_orders_now(const struct game *game)
{
	return phrase_format("No orders are given in the %s step.",
			     pool_step_title(game->state->step));
}

/* Makes it this side's go, if the players will have it so. */
static bool take_the_go(struct game *game, int side)
{
	struct state *state = game->state;
	struct phrase reason = is_orders_step(game) ? phrase_format("It is %s's go.",
								    side_name(game, state->active))
						    : no_orders_now(game);

	if (is_orders_step(game) && state->active == side)
		return true;
	if (state->step < STEP_ORDERS || pool_of(game, side)->orders == 0)
		return game_refuse(game, "%s", reason.text);
	game_object(game,
		    phrase_format(is_orders_step(game) ? "Make it %s's go, and give the order."
						       : "Go back to the orders, with %s to go.",
				  side_name(game, side))
			    .text,
		    "%s", reason.text);
	state->step = STEP_ORDERS;
	state->active = side;
	order_pool_of(game)->passed = false;
	return true;
}

/* The order as it is to be logged, or NULL if it is refused. */
static const char *read_order(struct game *game, const char *what)
{
	const char *const *names = rule_words(game, "named_orders");

	if (!names[0])
		return what;
	int index = text_find_word(what, names);

	if (index >= 0)
		return names[index];
	game_refuse(game, "Name the order: %s. Your house rules allow only these.",
		    phrase_words(names).text);
	return NULL;
}

static bool run_order(struct game *game, const struct args *args)
{
	const struct piece *unit = arg_piece(args, "UNIT");

	if (!take_the_go(game, unit->parent))
		return false;
	if (order_cap_reached(game, unit))
		game_object(game, "Give it one more order all the same.",
			    "%s: %s this Turn is the most allowed.", piece_label(game, unit).text,
			    phrase_count(unit_of(unit)->orders, "order", "orders").text);
	const char *what = read_order(game, arg_text(args, "WHAT"));

	if (!what)
		return false;
	game_log(game, TONE_PLAIN, "%s gives an order to %s%s%s.", side_name(game, unit->parent),
		 unit->name, what[0] ? ": " : "", what);
	order_test_begin(game, unit);
	return true;
}

static bool run_pass(struct game *game, const struct args *args)
{
	if (!is_orders_step(game))
		return game_refuse(game, "%s", no_orders_now(game).text);
	int side = game->state->active;
	int other = other_side(side);
	bool second_pass = order_pool_of(game)->passed;

	order_pool_of(game)->passed = true;
	game_log(game, TONE_PLAIN, "%s passes, with %s in hand.", side_name(game, side),
		 phrase_count(pool_of(game, side)->orders, "order", "orders").text);
	if (second_pass)
		orders_end(game, "Both sides have passed");
	else if (pool_of(game, other)->orders == 0)
		orders_end(game, phrase_format("%s has no orders", side_name(game, other)).text);
	else
		orders_offer_to(game, other);
	return true;
}

static bool offers_unit(const struct game *game, const struct args *args, const struct piece *unit)
{
	return order_is_possible(game, unit);
}

static void list_named_orders(const struct game *game, const struct args *args,
			      struct choices *choices)
{
	for (const char *const *name = rule_words(game, "named_orders"); *name; name++)
		choices_add(choices, *name, *name, "");
}

static bool orders_are_named(const struct game *game)
{
	return rule_words(game, "named_orders")[0] != NULL;
}

static bool orders_are_free(const struct game *game)
{
	return !orders_are_named(game);
}

#define ORDERED_ARG                                                                                \
	{                                                                                          \
		ARG_PIECE, "UNIT", "Unit", .traits = TRAIT_TROOPS, .offers = offers_unit           \
	}

/* The two variants of `order` differ in whether the screen stops to ask what the order is. */
const struct command order_commands[] = {
	{"order", "Give an order", "Tests an order to a unit. WHAT is any words for the log.",
	 COMMAND_ADVANCES, .args = {ORDERED_ARG, {ARG_TEXT, "WHAT", "To do", .optional = true}},
	 .run = run_order, .offered = orders_are_free},
	{"order", "Give a named order",
	 "With house rules that name the orders, WHAT must be one of them.", COMMAND_ADVANCES,
	 .args = {ORDERED_ARG, {ARG_TEXT, "WHAT", "To do", .choices = list_named_orders}},
	 .run = run_order, .offered = orders_are_named},
	{"pass", "Pass", "Gives no order this go. Two passes in a row end the Turn.",
	 COMMAND_ADVANCES, .run = run_pass, .offered = is_orders_step},
	{0},
};
