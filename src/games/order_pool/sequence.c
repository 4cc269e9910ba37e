/* The Turn: rolling the pools, bidding to go first, and losing the orders that are left over. */
#include "../common/roll_off.h"
#include "adjutant/marker.h"
#include "order_pool.h"

const char *const pool_steps[] = {"", "pools", "bids", "orders", "turn-end", NULL};

static void go_to_step(struct game *game, enum pool_step step)
{
	markers_end_phase(game);
	sequence_begin_step(game, &pool_sequence, (int)step);
}

static struct phrase generals_phrase(const struct game *game, int side)
{
	return phrase_count(pieces_standing(game, side, TRAIT_LEADER), "General", "Generals");
}

/* Asks for the pools still to be rolled, or goes on to the bids if there are none. */
static void ask_pools(struct game *game)
{
	game_heading(game, pool_steps[STEP_POOLS]);
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++)
		if (pool_of(game, side)->pool == 0)
			question_ask(game,
				     (struct ask){QUESTION_POOL, .side = side, .dice = POOL_DICE},
				     "Roll 2D6 for %s's pool; each General adds an order.",
				     side_name(game, side));
	if (question_count(game, QUESTION_POOL) == 0)
		go_to_step(game, STEP_BIDS);
}

static bool answer_pool(struct game *game, const struct args *args)
{
	int side = args->question->side;
	struct pool *pool = pool_of(game, side);
	int roll = faces_total(&args->faces);

	pool->pool = roll + pieces_standing(game, side, TRAIT_LEADER);
	pool->orders = pool->pool;
	game_log(game, TONE_PLAIN, "%s rolls %d and has %s: a pool of %d orders.",
		 side_name(game, side), roll, generals_phrase(game, side).text, pool->pool);
	if (question_count(game, QUESTION_POOL) == 0)
		ask_pools(game);
	return true;
}

const struct command pool_answers[] = {DICE_ANSWER(answer_pool), {0}};

void pool_show_question(const struct game *game, const struct question *question, struct view *view)
{
	int generals = pieces_standing(game, question->side, TRAIT_LEADER);

	view_line(view, TONE_FAINT, "With %s: from %d to %d orders, and %d on average.",
		  generals_phrase(game, question->side).text, POOL_DICE + generals,
		  6 * POOL_DICE + generals, 7 * POOL_DICE / 2 + generals);
}

static bool both_have_bid(const struct game *game)
{
	return pool_of(game, FIRST_SIDE)->has_bid && pool_of(game, SECOND_SIDE)->has_bid;
}

bool bids_are_known(const struct game *game, int side)
{
	return both_have_bid(game) ||
	       (pool_of(game, side)->has_bid && rule_setting(game, "open_bids"));
}

void bids_clear(struct game *game)
{
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++) {
		pool_of(game, side)->bid = 0;
		pool_of(game, side)->has_bid = false;
	}
}

static void ask_roll_off(struct game *game)
{
	roll_off_ask(game, QUESTION_ROLL_OFF, "the first order");
}

/* Asks for whatever is still needed to settle the bidding. */
static void ask_bids(struct game *game)
{
	bool open = rule_setting(game, "open_bids");
	int kind = open ? QUESTION_OPEN_BID : QUESTION_BID;

	game_heading(game, pool_steps[STEP_BIDS]);
	if (both_have_bid(game))
		ask_roll_off(game);
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++)
		if (!pool_of(game, side)->has_bid)
			question_ask(game, (struct ask){.kind = kind, .side = side},
				     "How many orders does %s bid to go first?%s",
				     side_name(game, side),
				     open ? "" : " The bid is typed unseen.");
}

static void win_bidding(struct game *game, int side)
{
	order_pool_of(game)->passed = false;
	go_to_step(game, STEP_ORDERS);
	orders_offer_to(game, side);
}

static void spend_bid(struct game *game, int side)
{
	struct pool *pool = pool_of(game, side);

	/* The pool may have been corrected to less than the bid. Refusing that correction would
	 * have given the bid away. */
	pool->bid = smaller_of(pool->bid, pool->orders);
	game_log(game, TONE_PLAIN, "%s spends its bid of %d: %d → %d orders.",
		 side_name(game, side), pool->bid, pool->orders, pool->orders - pool->bid);
	pool->orders -= pool->bid;
}

static void compare_bids(struct game *game)
{
	spend_bid(game, FIRST_SIDE);
	spend_bid(game, SECOND_SIDE);
	int first = pool_of(game, FIRST_SIDE)->bid;
	int second = pool_of(game, SECOND_SIDE)->bid;

	if (first == second) {
		game_log(game, TONE_NOTICE, "The bids are tied at %d.", first);
		ask_roll_off(game);
		return;
	}
	int winner = first > second ? FIRST_SIDE : SECOND_SIDE;

	game_log(game, TONE_STRONG, "%s wins the bidding, %d to %d.", side_name(game, winner),
		 larger_of(first, second), smaller_of(first, second));
	win_bidding(game, winner);
}

static bool answer_bid(struct game *game, const struct args *args)
{
	int side = args->question->side;
	struct pool *pool = pool_of(game, side);

	if (arg_number(args, "BID") > pool->orders)
		return game_refuse(game, "%s may bid from 0 to %d.", side_name(game, side),
				   pool->orders);
	pool->bid = arg_number(args, "BID");
	pool->has_bid = true;
	if (both_have_bid(game))
		compare_bids(game);
	else if (bids_are_known(game, side))
		game_log(game, TONE_PLAIN, "%s bids %d.", side_name(game, side), pool->bid);
	else
		game_log(game, TONE_PLAIN, "%s has made its bid.", side_name(game, side));
	return true;
}

static bool answer_roll_off(struct game *game, const struct args *args)
{
	int winner = roll_off_winner(game, args);

	if (winner)
		win_bidding(game, winner);
	return true;
}

#define BID_ANSWER(its_flags)                                                                      \
	{                                                                                          \
		"answer", "Bid", "The orders that a side bids to go first.", (its_flags),          \
			.args = {{ARG_NUMBER, "BID", "Bid", .least = 0, .most = MOST_ORDERS}},     \
			.run = answer_bid,                                                         \
	}

const struct command bid_answers[] = {BID_ANSWER(COMMAND_SECRET), {0}};
const struct command open_bid_answers[] = {BID_ANSWER(0), {0}};
const struct command bid_roll_off_answers[] = {DICE_ANSWER(answer_roll_off), {0}};

void bid_show_question(const struct game *game, const struct question *question, struct view *view)
{
	int enemy = other_side(question->side);

	view_line(view, TONE_STRONG, "From 0 to %d.", pool_of(game, question->side)->orders);
	view_add(view, TONE_PLAIN, " %s has %d", side_name(game, enemy),
		 pool_of(game, enemy)->orders);
	if (bids_are_known(game, enemy))
		view_add(view, TONE_PLAIN, ", and bids %d", pool_of(game, enemy)->bid);
	view_add(view, TONE_PLAIN, ". A bid is spent, win or lose.");
}

void orders_end(struct game *game, const char *why)
{
	game_log(game, TONE_HEADING, "%s: the Turn is over.", why);
	go_to_step(game, STEP_TURN_END);
}

void orders_offer_to(struct game *game, int side)
{
	int other = other_side(side);

	game_heading(game, "");
	if (pool_of(game, side)->orders > 0) {
		game->state->active = side;
	} else if (pool_of(game, other)->orders > 0) {
		game->state->active = other;
		game_log(game, TONE_PLAIN, "%s has no orders left, so it is %s's go.",
			 side_name(game, side), side_name(game, other));
	} else {
		orders_end(game, "Both pools are empty");
	}
}

static void lose_orders_left(struct game *game)
{
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++) {
		struct pool *pool = pool_of(game, side);

		if (pool->orders > 0)
			game_log(game, TONE_CAUTION, "%s loses %s left over.",
				 side_name(game, side),
				 phrase_count(pool->orders, "order", "orders").text);
		*pool = (struct pool){0};
	}
	FOR_PIECES (unit, game, 0, TRAIT_TROOPS)
		unit_of(unit)->orders = 0;
	order_pool_of(game)->passed = false;
}

static void end_turn_early(struct game *game)
{
	game_object(game, "End the Turn now. Both sides lose the orders that they have left.",
		    "%s must give an order, or pass.", side_name(game, game->state->active));
	game->state->step = STEP_TURN_END;
	sequence_end_step(game, &pool_sequence);
}

/* The first two steps end with their last answer. A correction can leave one of them with no
 * question open, and `next` then asks again. */
static const struct step_rule step_rules[] = {
	[0] = {.title = ""},
	[STEP_POOLS] =
		{.title = "Pools",
		 .status = "The pools are still to be settled.",
		 .note = "Each side's pool is 2D6 orders, and one for each General on the table.",
		 .stops = always_stops,
		 .begin = ask_pools,
		 .instead_of_next = ask_pools},
	[STEP_BIDS] = {.title = "Bids",
		       .status = "The bids are still to be settled.",
		       .note = "Bid orders, unseen, to go first. Both bids are spent, win or lose.",
		       .stops = always_stops,
		       .begin = ask_bids,
		       .instead_of_next = ask_bids},
	[STEP_ORDERS] =
		{.title = "Orders",
		 .task = "give an order, or pass",
		 .note = "Sides alternate: order or pass. An order is spent even if it fails.",
		 .stops = always_stops,
		 .instead_of_next = end_turn_early},
	[STEP_TURN_END] =
		{.title = "Turn end",
		 .status = "The Turn is over; the next is ready to begin.",
		 .note = "Orders left over are lost, and every unit's count begins again.",
		 .end = lose_orders_left},
};

static struct phrase open_bids_note(const struct game *game, struct stage stage)
{
	if (stage.step != STEP_BIDS || !rule_setting(game, "open_bids"))
		return (struct phrase){0};
	return phrase_format("Bid orders aloud to go first. Both bids are spent, win or lose.");
}

const struct sequence pool_sequence = {
	.steps = step_rules,
	.last_step = STEP_TURN_END,
	.special_note = open_bids_note,
};

const char *pool_step_title(int step)
{
	return step_rules[step].title;
}

static bool run_next(struct game *game, const struct args *args)
{
	/* A revision plays `next` again even past open questions, but it must not pass these. */
	if (question_count(game, QUESTION_POOL) || question_count(game, QUESTION_BID) ||
	    question_count(game, QUESTION_OPEN_BID) || question_count(game, QUESTION_ROLL_OFF))
		return game_refuse(game, "The pools and the bids must be settled first.");
	return sequence_next(game, &pool_sequence, args);
}

const struct command pool_sequence_commands[] = {NEXT_COMMAND(run_next), {0}};

void pool_checklist(const struct game *game, struct checklist *list)
{
	sequence_checklist(game, &pool_sequence, list);
}
