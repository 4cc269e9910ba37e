/* The report's words for a game of Order Pool. */
#include "order_pool.h"

static const struct deed succeeds = {"carries out", "order", "orders"};
static const struct deed rallies = {.is_passing = true};
/* A deed for each morale that a unit may fall to, so that a correction can take that fall back. */
static const struct deed falls_to[] = {
	[MORALE_STEADY] = {.draws_blood = true, .is_passing = true},
	[MORALE_NERVOUS] = {.draws_blood = true, .is_passing = true},
	[MORALE_WAVERING] = {.draws_blood = true, .is_passing = true},
	[MORALE_BROKEN] = {.weight = WEIGHT_TURNING_POINT, .draws_blood = true},
};

enum { TOTAL_UNITS, TOTAL_DESTROYED, TOTAL_BROKEN, TOTAL_GENERALS };
static const char *const totals[] = {"Units fielded", "Units destroyed", "Units broken",
				     "Generals lost", NULL};

/* Bids are secret until both are in, so they are told only once the bidding is over. */
static void tell_bidding(const struct telling *telling)
{
	const struct game *game = telling->after;
	int first = pool_of(game, FIRST_SIDE)->bid;
	int second = pool_of(game, SECOND_SIDE)->bid;
	const struct piece *active = piece_at(game, game->state->active);

	if (telling->before->state->step != STEP_BIDS || game->state->step <= STEP_BIDS ||
	    !pool_of(game, FIRST_SIDE)->has_bid || !pool_of(game, SECOND_SIDE)->has_bid)
		return;
	if (first != second)
		story_tell(telling, piece_at(game, first > second ? FIRST_SIDE : SECOND_SIDE),
			   &plain_deed, "wins the bidding, %d to %d", larger_of(first, second),
			   smaller_of(first, second));
	else if (active)
		story_tell(telling, active, &plain_deed, "goes first, with the bids tied at %d",
			   first);
}

static void tell_order(const struct telling *telling)
{
	const struct question *test = telling->answered;
	int total = 0;

	if (story_command_is(telling, "order") && *arg_text(telling->args, "WHAT"))
		story_tell(telling, arg_piece(telling->args, "UNIT"), &plain_deed,
			   "is given the order \"%s\"", arg_text(telling->args, "WHAT"));
	if (!test || test->kind != QUESTION_ORDER_TEST || !*telling->faces)
		return;
	for (const char *face = telling->faces; *face; face++)
		total += *face - '0';
	if (total >= order_test_of(test)->needed)
		story_count(telling, piece_at(telling->after, test->side), &succeeds, 1);
}

static void tell_morale(const struct telling *telling, const struct piece_change *change)
{
	int was = unit_of(change->was)->morale;
	int now = unit_of(change->now)->morale;

	if (now == MORALE_BROKEN && now > was)
		story_tell(telling, change->now, &falls_to[now], "breaks");
	else if (now > was)
		story_tell(telling, change->now, &falls_to[now], "drops to %s",
			   pool_morale_words[now]);
	else if (now < was && !telling->is_correction)
		story_tell(telling, change->now, &rallies, "rallies to %s", pool_morale_words[now]);
	else
		for (int morale = was; morale > now; morale--)
			story_take_back(telling, change->now, &falls_to[morale], 1);
}

static void tell(const struct telling *telling)
{
	tell_bidding(telling);
	tell_order(telling);
	FOR_CHANGES (change, telling, TRAIT_TROOPS) {
		tell_morale(telling, change);
		story_tell_fate(telling, change, "is destroyed");
	}
	FOR_CHANGES (change, telling, TRAIT_LEADER)
		story_tell_fate(telling, change, "is lost");
}

static bool describe(const struct game *game, const struct piece *unit, struct buffer *details)
{
	if (unit->kind == KIND_GENERAL) {
		buffer_format(details, "General, command %d", general_of(unit)->command);
		return true;
	}
	buffer_format(details, "command %d", unit_of(unit)->command);
	if (unit_of(unit)->morale != MORALE_CONFIDENT)
		buffer_format(details, ", %s", pool_morale_words[unit_of(unit)->morale]);
	return true;
}

static void muster_unit(const struct game *game, const struct piece *unit, struct muster *muster)
{
	if (unit->kind == KIND_GENERAL) {
		units_muster(game, unit, TOTAL_GENERALS, muster);
		return;
	}
	muster->totals[TOTAL_UNITS]++;
	units_muster(game, unit, TOTAL_DESTROYED, muster);
	if (!muster->survives)
		return;
	buffer_add(&muster->state, pool_morale_words[unit_of(unit)->morale]);
	/* A unit that began the game broken is not counted among its losses. */
	if (unit_of(unit)->morale == MORALE_BROKEN &&
	    story_has_told(muster->story, unit, &falls_to[MORALE_BROKEN])) {
		muster->totals[TOTAL_BROKEN]++;
		buffer_add(&muster->harm, "broken");
	}
}

const struct narrator pool_narrator = {
	.totals = totals,
	.gauge_falls = "falls in morale",
	.tell = tell,
	.describe = describe,
	.muster = muster_unit,
};
