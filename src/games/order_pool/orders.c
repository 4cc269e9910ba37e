/* Giving orders by turns, testing each on 2D6 against two command ratings, and passing. */
#include "adjutant/odds.h"
#include "order_pool.h"

const struct field order_test_fields[] = {
	{PIECE_FIELD(order_test, general, TRAIT_LEADER)},
	{NUMBER_FIELD(order_test, needed, 0, 2 * WORST_RATING)},
	{0},
};

static int rating_of(const struct game *game, const struct piece *general)
{
	return general ? general_of(general)->command : rule_setting(game, "no_general");
}

int order_test_needed(const struct game *game, const struct piece *unit,
		      const struct piece *general)
{
	return unit_of(unit)->command + rating_of(game, general);
}

struct phrase order_test_odds(int needed)
{
	return phrase_percent(odds_d6_at_least(TEST_DICE, needed));
}

static struct phrase test_text(const struct game *game, const struct piece *unit,
			       const struct piece *general)
{
	int needed = order_test_needed(game, unit, general);

	return phrase_format("%s (%d) + %s (%d): roll %d or more on 2D6 (%s).", unit->name,
			     unit_of(unit)->command, general ? general->name : "no General",
			     rating_of(game, general), needed, order_test_odds(needed).text);
}

static struct order_test test_with(const struct game *game, const struct piece *unit,
				   const struct piece *general)
{
	return (struct order_test){
		.general = general ? general->ref : 0,
		.needed = order_test_needed(game, unit, general),
	};
}

static void ask_test(struct game *game, const struct piece *unit, const struct piece *general)
{
	struct order_test test = test_with(game, unit, general);

	question_ask(game,
		     (struct ask){QUESTION_ORDER_TEST, unit->parent, unit->ref, TEST_DICE, &test},
		     "%s", test_text(game, unit, general).text);
}

static void begin_test(struct game *game, const struct piece *unit)
{
	int side = unit->parent;

	game_heading(game, pool_steps[STEP_ORDERS]);
	if (pieces_standing(game, side, TRAIT_LEADER) > 1)
		question_ask(game, (struct ask){QUESTION_GENERAL, side, unit->ref},
			     "Which General is nearest to %s?", unit->name);
	else
		ask_test(game, unit, piece_next_standing(game, NULL, side, TRAIT_LEADER));
}

/* False if the General to test with has gone, and the players must say who is nearest now. */
static bool update_test(struct game *game, struct question *question, const struct piece *unit)
{
	struct order_test *test = order_test_of(question);
	const struct piece *general = piece_at(game, test->general);

	if (!general || piece_is_gone(game, general)) {
		if (pieces_standing(game, question->side, TRAIT_LEADER) > 1)
			return false;
		general = piece_next_standing(game, NULL, question->side, TRAIT_LEADER);
	}
	*test = test_with(game, unit, general);
	text_copy(question->text, sizeof(question->text), test_text(game, unit, general).text);
	return true;
}

/* Keeps an open question up to date when a rating is corrected or a General leaves the table. */
static void settle_test(struct game *game)
{
	struct question *question = question_next(game, NULL);
	const struct piece *unit = question ? piece_at(game, question->subject) : NULL;

	if (!unit || question->kind < QUESTION_OWN)
		return;
	bool stands = question->kind == QUESTION_ORDER_TEST
			      ? update_test(game, question, unit)
			      : pieces_standing(game, question->side, TRAIT_LEADER) > 0;

	if (stands)
		return;
	game_log(game, TONE_NOTICE, "The Generals have changed: give the order to %s again.",
		 unit->name);
	question_close(game, question);
}

static bool answer_general(struct game *game, const struct args *args)
{
	const struct piece *general = arg_piece(args, "GENERAL");
	int side = args->question->side;

	if (general->parent != side)
		return game_refuse(game, "%s is the enemy's. Name one of %s's Generals.",
				   general->name, side_name(game, side));
	const struct piece *unit = piece_at(game, args->question->subject);

	game_heading(game, "");
	game_log(game, TONE_PLAIN, "The General nearest to %s is %s.", unit->name, general->name);
	game_heading(game, pool_steps[STEP_ORDERS]);
	ask_test(game, unit, general);
	if (args->question->overtaken)
		game->state->questions[game->state->question_end - 1].overtaken = true;
	return true;
}

static bool answer_test(struct game *game, const struct args *args)
{
	const struct order_test *test = order_test_of(args->question);
	struct piece *unit = piece_at(game, args->question->subject);
	int side = unit->parent;
	struct pool *pool = pool_of(game, side);
	int roll = faces_total(&args->faces);
	bool success = roll >= test->needed;

	/* A revision can leave a test open after play has moved on. Its answer then does not change
	 * whose go it is, and costs no order if its Turn is over. */
	bool late = args->question->overtaken;

	if (!late || (game->state->step == STEP_ORDERS &&
		      !question_is_from_earlier_turn(game, args->question))) {
		pool->orders = larger_of(pool->orders - 1, 0);
		unit_of(unit)->orders += success;
	}
	game_log(game, success ? TONE_GOOD : TONE_BAD,
		 "%s: rolled %d, needing %d. The order %s; %s has %d left.",
		 piece_label(game, unit).text, roll, test->needed, success ? "succeeds" : "FAILS",
		 side_name(game, side), pool->orders);
	if (late)
		return true;
	order_pool_of(game)->passed = false;
	orders_offer_to(game, other_side(side));
	return true;
}

static void list_generals(const struct game *game, const struct args *args, struct choices *choices)
{
	const struct question *question = question_in_hand(game);
	const struct piece *unit = question ? piece_at(game, question->subject) : NULL;

	if (!unit)
		return;
	FOR_STANDING (general, game, question->side, TRAIT_LEADER) {
		int needed = order_test_needed(game, unit, general);
		struct phrase note =
			phrase_format("needs %d: %s", needed, order_test_odds(needed).text);

		choices_add(choices, piece_path(game, general).text, general->name, note.text)
			->piece = general->ref;
	}
}

static bool offers_general(const struct game *game, const struct args *args,
			   const struct piece *general)
{
	return general->parent == game->state->active;
}

const struct command general_answers[] = {
	{"answer", "Name the nearest General", "The General nearest to the unit being ordered.",
	 .args = {{ARG_PIECE, "GENERAL", "General", .traits = TRAIT_LEADER,
		   .offers = offers_general, .choices = list_generals}},
	 .run = answer_general},
	{0},
};

const struct command order_test_answers[] = {DICE_ANSWER(answer_test), {0}};

void order_test_show_generals(const struct game *game, const struct piece *unit, struct view *view)
{
	FOR_STANDING (general, game, unit->parent, TRAIT_LEADER)
		view_line(view, TONE_PLAIN, "%s", test_text(game, unit, general).text);
	if (pieces_standing(game, unit->parent, TRAIT_LEADER) == 0)
		view_line(view, TONE_PLAIN, "%s", test_text(game, unit, NULL).text);
}

void general_show_question(const struct game *game, const struct question *question,
			   struct view *view)
{
	const struct piece *unit = piece_at(game, question->subject);

	FOR_STANDING (general, game, unit->parent, TRAIT_LEADER) {
		int needed = order_test_needed(game, unit, general);

		view_row(view);
		piece_show(view, general, TONE_PLAIN, general->name);
		view_cell(view);
		view_add(view, TONE_PLAIN, "%d + %d: roll %d or more on 2D6 (%s)",
			 unit_of(unit)->command, rating_of(game, general), needed,
			 order_test_odds(needed).text);
	}
}

void order_test_show_question(const struct game *game, const struct question *question,
			      struct view *view)
{
	const struct order_test *test = order_test_of(question);

	view_line(view, TONE_STRONG, "%d+ ", test->needed);
	view_bar(view, TONE_GOOD, odds_d6_at_least(TEST_DICE, test->needed), 20);
	view_add(view, TONE_STRONG, " %s", order_test_odds(test->needed).text);
}

void orders_settle(struct game *game)
{
	const struct state *state = game->state;

	settle_test(game);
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

/* Checks that it is this side's go. If it is not, the players may overrule that and make it so. */
static bool claim_go(struct game *game, int side)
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

	if (!claim_go(game, unit->parent))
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
	begin_test(game, unit);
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

/* The two variants of `order` differ in whether the screen stops to ask what the order is. */
const struct command order_commands[] = {
	{"order", "Give an order", "Tests an order to a unit. WHAT is any words for the log.",
	 COMMAND_ADVANCES,
	 .args = {{UNIT_ARG, .offers = offers_unit}, {ARG_TEXT, "WHAT", "To do", .optional = true}},
	 .run = run_order, .offered = orders_are_free},
	{"order", "Give a named order",
	 "With house rules that name the orders, WHAT must be one of them.", COMMAND_ADVANCES,
	 .args = {{UNIT_ARG, .offers = offers_unit},
		  {ARG_TEXT, "WHAT", "To do", .choices = list_named_orders}},
	 .run = run_order, .offered = orders_are_named},
	{"pass", "Pass", "Gives no order this go. Two passes in a row end the Turn.",
	 COMMAND_ADVANCES, .run = run_pass, .offered = is_orders_step},
	{0},
};
