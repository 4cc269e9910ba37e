#include "bids.h"

#include "../common/roll_off.h"
#include "adjutant/memory.h"
#include "steps.h"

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

void bids_ask(struct game *game)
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
	pool_go_to_step(game, STEP_ORDERS, side);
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
