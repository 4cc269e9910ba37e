#include "turn.h"

#include "../common/steps.h"
#include "adjutant/marker.h"
#include "bids.h"
#include "steps.h"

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
	if (question_count(game, QUESTION_POOL) == 0) {
		pool_go_to_step(game, STEP_BIDS, 0);
		bids_ask(game);
	}
}

void pool_begin_turn(struct game *game)
{
	game_go_to_step(game, STEP_POOLS, 0);
	ask_pools(game);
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

static void end_turn(struct game *game)
{
	game_heading(game, pool_steps[STEP_TURN_END]);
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
	markers_end_phase(game);
	steps_end_turn(game);
	pool_begin_turn(game);
}

/* The first two steps end by themselves: `next` asks again what a correction left unasked. */
static void advance(struct game *game)
{
	/* Only a revision comes here with a question open, and play cannot go on without these. */
	if (question_count(game, QUESTION_POOL) + question_count(game, QUESTION_BID) +
		    question_count(game, QUESTION_OPEN_BID) +
		    question_count(game, QUESTION_ROLL_OFF) >
	    0) {
		game_refuse(game, "The pools and the bids must be settled first.");
		return;
	}
	switch (game->state->step) {
	case STEP_POOLS:
		ask_pools(game);
		break;
	case STEP_BIDS:
		bids_ask(game);
		break;
	case STEP_ORDERS:
		game_object(
			game, "End the Turn now. Both sides lose the orders that they have left.",
			"%s must give an order, or pass.", side_name(game, game->state->active));
		end_turn(game);
		break;
	default:
		end_turn(game);
	}
}

static bool never_idle(const struct game *game)
{
	return false;
}

static void announce(struct game *game)
{
	game_log(game, TONE_HEADING, "Turn %d. %s.", game->state->turn,
		 pool_step_title(game->state->step));
}

static bool run_next(struct game *game, const struct args *args)
{
	static const struct sequence sequence = {advance, never_idle, announce};

	return steps_next(game, args, &sequence);
}

const struct command pool_turn_commands[] = {NEXT_COMMAND(run_next), {0}};

static const char *step_note(const struct game *game, int step)
{
	switch (step) {
	case STEP_POOLS:
		return "Each side's pool is 2D6 orders, and one for each General on the table.";
	case STEP_BIDS:
		if (rule_setting(game, "open_bids"))
			return "Bid orders aloud to go first. Both bids are spent, win or lose.";
		return "Bid orders, unseen, to go first. Both bids are spent, win or lose.";
	case STEP_ORDERS:
		return "Sides alternate: order or pass. An order is spent even if it fails.";
	default:
		return "Orders left over are lost, and every unit's count begins again.";
	}
}

void pool_checklist(const struct game *game, struct checklist *list)
{
	list->title = phrase_format("Turn %d", game->state->turn);
	for (int step = STEP_POOLS; step <= STEP_TURN_END; step++)
		steps_add(list, pool_steps[step], pool_step_title(step), step - game->state->step,
			  step_note(game, step));
	steps_add_reminders(game, list);
}
