/* The tables that describe Order Pool to the core, and what follows from a correction. */
#include "../common/roll_off.h"
#include "order_pool.h"

const char *const pool_morale_words[] = {
	"confident", "steady", "nervous", "wavering", "broken", NULL,
};

static const struct field game_fields[] = {
	{FLAG_FIELD(order_pool, passed), .told = "is one pass from the end of the Turn",
	 .help = "another pass would end the Turn"},
	{0},
};

static bool bid_is_known(const struct game *game, const struct piece *side)
{
	return bids_are_known(game, side->ref);
}

static const struct field side_fields[] = {
	{NUMBER_FIELD(pool, orders, 0, MOST_ORDERS), .told = "in its pool",
	 .help = "left in its pool"},
	{NUMBER_FIELD(pool, pool, 0, MOST_ORDERS), .use = FIELD_UNTOLD,
	 .help = "the orders it began the Turn with"},
	{NUMBER_FIELD(pool, bid, 0, MOST_ORDERS), .use = FIELD_SECRET, .help = "this Turn",
	 .is_known = bid_is_known},
	{FLAG_FIELD(pool, has_bid), .told = "has bid", .use = FIELD_FIXED},
	{0},
};

static const struct field unit_fields[] = {
	{NUMBER_FIELD(pool_unit, command, 0, WORST_RATING), .use = FIELD_IN_FILE | FIELD_REQUIRED,
	 .brief = "cmd", .help = "its rating; lower is better"},
	{NUMBER_FIELD(pool_unit, orders, 0, MOST_ORDERS), .told = "of its orders carried out",
	 .help = "its successes this Turn"},
	{WORD_FIELD(pool_unit, morale, pool_morale_words), .use = FIELD_IN_FILE,
	 .help = "from confident down to broken"},
	{0},
};

static const struct field general_fields[] = {
	{NUMBER_FIELD(pool_general, command, 0, WORST_RATING),
	 .use = FIELD_IN_FILE | FIELD_REQUIRED, .brief = "cmd",
	 .help = "his rating; lower is better"},
	{0},
};

static const struct kind kinds[KIND_COUNT] = {
	[KIND_SIDE] = {.name = "side",
		       .traits = TRAIT_SIDE | TRAIT_FORCE,
		       .fields = side_fields,
		       .adjusts = "orders"},
	[KIND_UNIT] = {UNIT_KIND, .fields = unit_fields, .adjusts = "orders"},
	[KIND_GENERAL] = {LEADER_KIND, .fields = general_fields},
	[KIND_TERRAIN] = {TERRAIN_KIND},
};

static bool shift_morale(struct game *game, struct piece *piece, int by)
{
	struct pool_unit *unit = unit_of(piece);
	int morale = unit->morale + by;

	if (morale < MORALE_CONFIDENT || morale > MORALE_BROKEN)
		return game_refuse(game, "%s: already %s, and morale goes no %s.",
				   piece_label(game, piece).text, pool_morale_words[unit->morale],
				   by > 0 ? "lower" : "higher");
	game_log(game, by > 0 ? TONE_CAUTION : TONE_GOOD, "%s: morale %s from %s to %s.",
		 piece_label(game, piece).text, by > 0 ? "falls" : "rises",
		 pool_morale_words[unit->morale], pool_morale_words[morale]);
	unit->morale = morale;
	return true;
}

static bool run_shake(struct game *game, const struct args *args)
{
	return shift_morale(game, arg_piece(args, "UNIT"), 1);
}

static bool run_rally(struct game *game, const struct args *args)
{
	return shift_morale(game, arg_piece(args, "UNIT"), -1);
}

#define RATING_ARG                                                                                 \
	{                                                                                          \
		ARG_NUMBER, "COMMAND", "Command rating", .least = 0, .most = WORST_RATING,         \
	}

static const struct command piece_commands[] = {
	{"shake", "Lower a unit's morale", "Takes a unit's morale one step down, towards broken.",
	 .args = {{UNIT_ARG}}, .run = run_shake},
	{"rally", "Raise a unit's morale", "Takes a unit's morale one step up, towards confident.",
	 .args = {{UNIT_ARG}}, .run = run_rally},
	{"add", "Add a new unit", "A unit that is in no list joins a side.",
	 .args = {JOINING_ARGS("unit"), RATING_ARG}, .run = units_add},
	{"add", "Add a new General",
	 "A General who is in no list joins a side, and counts in its next pool.",
	 .args = {JOINING_ARGS("general"), RATING_ARG}, .run = units_add_leader},
	{0},
};

static const struct topic topics[] = {
	{"Pools and the Turn",
	 "A Turn begins with each side rolling 2D6 and adding one for each of its Generals on the "
	 "table. That is its pool of orders. A General lost after the roll costs nothing until the "
	 "next Turn.\n"
	 "The sides bid to go first, then give orders by turns. The Turn ends when both pools are "
	 "empty, when both sides pass in a row, or when a side passes and its enemy has no orders. "
	 "Orders left over are lost (our reading)."},
	{"Bidding",
	 "Each side bids from 0 up to its pool. Both bids are spent, whoever wins: a pool of 9 "
	 "that "
	 "bids 4 has 5 left. The higher bidder goes first, unless the bid emptied his pool. Equal "
	 "bids go to a roll-off, rolled again on a tie (our reading).\n"
	 "Bids are typed unseen, and the first is held until the second is in (our reading). The "
	 "house rule open_bids has them made aloud.",
	 "open_bids"},
	{"The order test",
	 "Every unit and General has a command rating, and lower is better. Add the unit's to that "
	 "of the nearest General: the order succeeds on that score or more with 2D6. Ratings of 2 "
	 "and 4 need a 6.\n"
	 "The order leaves the pool if it fails, and also if it succeeds (our reading). Either way "
	 "the enemy goes next, if he has orders left.\n"
	 "A side with no General left uses the setting no_general in place of his rating (our "
	 "reading).",
	 "no_general"},
	{"How many orders a unit may take",
	 "A unit may carry out only so many orders in a Turn. Failed orders do not count. The pips "
	 "beside its name show its successes against the limit. A limit of 0 means there is none.",
	 "orders_per_unit"},
	{"Named orders",
	 "Ordinarily an order may say anything, or nothing, and its words go in the log. House "
	 "rules may list the orders that exist, such as move and shoot; each order must then name "
	 "one of them.",
	 "named_orders"},
	{"Morale and losses",
	 "A unit starts confident, and may sink through steady, nervous and wavering to broken. "
	 "The "
	 "players decide when it changes and what it does: Adjutant keeps the record.\n"
	 "Remove a unit or a General that is destroyed. The report's chart counts 4 for a "
	 "confident "
	 "unit, down to nothing for a broken one."},
	{0},
};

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
	pool_sequence_commands,
	order_commands,
	piece_commands,
	NULL,
};

static bool begin(struct game *game)
{
	sequence_begin_step(game, &pool_sequence, STEP_POOLS);
	return true;
}

/* Setting the step back to the pools or the bids clears them, and `next` then asks again. */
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
		return game_refuse(game, "A side is active in the step orders, and in no other. "
					 "Correct the step first.");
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
	return sequence_check_questions(game, is_sound);
}

const struct ruleset order_pool_ruleset = {
	.name = "order-pool",
	.title = "Order Pool",
	.turn_word = "Turn",
	.gauge_title = "Morale of the units",
	.fields = game_fields,
	.steps = pool_steps,
	.step_title = pool_step_title,
	.kinds = kinds,
	.kind_count = KIND_COUNT,
	.questions = questions,
	.question_count = QUESTION_COUNT,
	.markers = no_markers,
	.rules = rules,
	.commands = commands,
	.begin = begin,
	.hooks = {.corrected = corrected, .settle = orders_settle, .check = check},
	.views = {.headline = pool_headline,
		  .side = pool_side,
		  .condition = pool_condition,
		  .meter = pool_meter,
		  .waiting = pool_waiting,
		  .checklist = pool_checklist,
		  .explain = pool_explain,
		  .on_table = pool_on_table,
		  .gauge = pool_gauge,
		  .score = pool_score},
	.narrator = &pool_narrator,
	.panels = pool_panels,
	.actions = pool_actions,
	.topics = topics,
};
