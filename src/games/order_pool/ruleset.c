/* The table that the core plays it by, and how corrections are made safe. */
#include "../common/roll_off.h"
#include "../common/steps.h"
#include "bids.h"
#include "narrator.h"
#include "order_test.h"
#include "orders.h"
#include "pieces.h"
#include "steps.h"
#include "turn.h"
#include "views.h"

static const struct marker no_markers[] = {{.name = ""}};

static const struct rule_spec rules[] = {
	{"open_bids", "Open bids", "Whether bids are made aloud, rather than typed unseen.",
	 RULE_FLAG},
	{"orders_per_unit", "Orders for one unit",
	 "The most orders that a unit may carry out in a Turn; 0 for no limit.", RULE_NUMBER,
	 .least = 0, .most = 99},
	{"named_orders", "Named orders",
	 "The only orders that may be given; with none listed, an order may say anything.",
	 RULE_WORDS},
	{"no_general", "Without a General",
	 "The rating that stands in for a General's when a side has none left.", RULE_NUMBER,
	 .least = 0, .most = WORST_RATING},
	{0},
};

static const struct question_kind questions[QUESTION_COUNT] = {
	[QUESTION_POOL] = {"pool", .title = "Pool", .answers = pool_answers,
			   .show = pool_show_question},
	[QUESTION_BID] = {"bid", .title = "Secret bid", .answers = bid_answers,
			  .show = bid_show_question},
	[QUESTION_OPEN_BID] = {"open-bid", .json_word = "bid", .title = "Bid",
			       .answers = open_bid_answers, .show = bid_show_question},
	[QUESTION_ROLL_OFF] = ROLL_OFF_QUESTION(bid_roll_off_answers),
	[QUESTION_GENERAL] = {"general", .title = "Nearest General", .answers = general_answers,
			      .show = general_show_question},
	[QUESTION_ORDER_TEST] = {"order-test", .title = "Order test", .fields = order_test_fields,
				 .data_size = sizeof(struct order_test),
				 .answers = order_test_answers, .show = order_test_show_question},
};

static const struct command *const commands[] = {
	pool_turn_commands,
	order_commands,
	pool_piece_commands,
	NULL,
};

static bool begin(struct game *game)
{
	pool_begin_turn(game);
	return true;
}

/* Going back to the pools or the bids means doing them again, once `next` asks. */
static void correct_step(struct game *game)
{
	struct state *state = game->state;

	question_close_all(game);
	if (state->step <= STEP_BIDS || game->before->step <= STEP_BIDS)
		bids_clear(game);
	if (state->step == STEP_POOLS) {
		pool_of(game, FIRST_SIDE)->pool = 0;
		pool_of(game, SECOND_SIDE)->pool = 0;
	}
	order_pool_of(game)->passed = false;
	if (state->step != STEP_ORDERS)
		state->active = 0;
	else if (!state->active)
		state->active = state->attacker;
}

static bool corrected(struct game *game, struct piece *piece, const void *member)
{
	const struct state *state = game->state;

	if (piece)
		return true;
	if (state->step == 0)
		return game_refuse(game, "The step must be %s.", phrase_words(pool_steps).text);
	if (state->step != game->before->step)
		correct_step(game);
	if (member != &state->active)
		return true;
	if ((state->step == STEP_ORDERS) != (state->active != 0))
		return game_refuse(game,
				   "A side is active in the step orders, and in no other. Set "
				   "step first.");
	if (state->active != game->before->active) {
		question_close_all(game);
		/* Otherwise the same side could pass twice, and so end the Turn. */
		order_pool_of(game)->passed = false;
	}
	return true;
}

static bool is_sound(const struct game *game, const struct question *question)
{
	if (question->kind == QUESTION_ROLL_OFF)
		return question->dice == 2;
	if (question->kind < QUESTION_GENERAL)
		return question->side && !question->subject;
	return question->side && piece_is(game, piece_at(game, question->subject), TRAIT_TROOPS);
}

static const char *check(const struct game *game)
{
	if (game->state->step == 0)
		return "the Turn has no step";
	if (game->state->step == STEP_ORDERS && !game->state->active)
		return "no side is active to give orders";
	return steps_check_questions(game, is_sound);
}

const struct ruleset order_pool_ruleset = {
	.name = "order-pool",
	.title = "Order Pool",
	.turn_word = "Turn",
	.gauge_title = "Morale of the units",
	.fields = pool_game_fields,
	.steps = pool_steps,
	.step_title = pool_step_title,
	.kinds = pool_kinds,
	.kind_count = KIND_COUNT,
	.questions = questions,
	.question_count = QUESTION_COUNT,
	.markers = no_markers,
	.rules = rules,
	.commands = commands,
	.begin = begin,
	.hooks = {.corrected = corrected, .settle = orders_settle, .check = check},
	.views = {.headline = pool_headline,
		  .condition = pool_condition,
		  .meter = pool_meter,
		  .waiting = pool_waiting,
		  .checklist = pool_checklist,
		  .explain = pool_explain,
		  .on_table = pool_on_table,

		  .gauge = pool_gauge},
	.narrator = &pool_narrator,
	.panels = pool_panels,
	.actions = pool_actions,
	.topics = pool_topics,
};
