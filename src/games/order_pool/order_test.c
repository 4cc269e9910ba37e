#include "order_test.h"

#include "adjutant/memory.h"
#include "adjutant/odds.h"
#include "steps.h"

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

void order_test_begin(struct game *game, const struct piece *unit)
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

/* An open question follows corrections: to a rating, or to the Generals on the table. */
void order_test_settle(struct game *game)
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

	/* A test that play has gone on past hands the go to nobody, and costs nothing once its
	 * Turn is over. */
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
