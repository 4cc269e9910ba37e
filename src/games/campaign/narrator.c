/* The report's words for a game of Map Campaign. */
#include "campaign.h"

static const struct deed loses = {"loses", "strength point", "strength points",
				  .draws_blood = true};
static const struct deed captures = {"takes", .weight = WEIGHT_TURNING_POINT};

enum { TOTAL_STRENGTH, TOTAL_LOST, TOTAL_STACKS, TOTAL_GENERALS };
static const char *const totals[] = {"Strength fielded", "Strength lost", "Stacks destroyed",
				     "Generals lost", NULL};

static struct phrase scene(const struct game *game)
{
	if (game->state->step >= STEP_SUPPLY)
		return phrase_format("Supply and sieges");
	return phrase_format("%s half", campaign_of(game)->swapped ? "Second" : "First");
}

/* A stack that is taken off the map loses all that it had. */
static int strength_of(const struct game *game, const struct piece *stack)
{
	return piece_is_gone(game, stack) ? 0 : stack_of(stack)->strength;
}

static void tell_stack(const struct telling *telling, const struct piece_change *change)
{
	const struct piece *stack = change->now;
	const struct stack *was = stack_of(change->was);
	const struct piece *besieged = piece_at(telling->after, stack_of(stack)->besieging);

	if (stack_of(stack)->forced && !was->forced)
		story_tell(telling, stack, &plain_deed, "makes a forced march");
	if (besieged && besieged->ref != was->besieging)
		story_tell(telling, stack, &plain_deed, "lays siege to %s", besieged->name);
	if (story_command_is(telling, "lift") && was->besieging && !besieged)
		story_tell(telling, stack, &plain_deed, "gives up its siege");
	if (story_gains_marker(change, MARKER_UNSUPPLIED))
		story_tell(telling, stack, &plain_deed, "is out of supply");
	story_count(telling, stack, &loses,
		    strength_of(telling->before, change->was) - strength_of(telling->after, stack));
	if (story_gains_marker(change, MARKER_DISORDERED))
		story_tell(telling, stack, &plain_deed, "is disordered");
	if (change->was->markers[MARKER_DISORDERED] && !stack->markers[MARKER_DISORDERED] &&
	    !piece_is_gone(telling->after, stack))
		story_tell(telling, stack, &plain_deed, "is back in order");
	story_tell_fate(telling, change, "is destroyed");
}

static void tell_fortress(const struct telling *telling, const struct piece_change *change)
{
	const struct fortress *was = fortress_of(change->was);
	const struct fortress *now = fortress_of(change->now);

	if (now->owner && now->owner != was->owner)
		story_tell(telling, piece_at(telling->after, now->owner), &captures, "%s",
			   change->now->name);
	else if (now->fortress < was->fortress)
		story_tell(telling, change->now, &plain_deed, "is worn down from %d to %d",
			   was->fortress, now->fortress);
}

static void tell(const struct telling *telling)
{
	if (story_command_is(telling, "battle"))
		story_tell(telling, arg_piece(telling->args, "WINNER"), &turning_deed, "defeats %s",
			   story_name(telling, arg_piece(telling->args, "LOSER")).text);
	FOR_CHANGES (change, telling, TRAIT_TROOPS)
		tell_stack(telling, change);
	FOR_CHANGES (change, telling, TRAIT_LEADER)
		story_tell_fate(telling, change, "is lost");
	FOR_CHANGES (change, telling, TRAIT_TERRAIN)
		tell_fortress(telling, change);
}

static bool describe(const struct game *game, const struct piece *unit, struct buffer *details)
{
	if (unit->kind == KIND_STACK) {
		buffer_format(details, "strength %d, morale %d", stack_of(unit)->strength,
			      stack_of(unit)->base_morale);
		return true;
	}
	buffer_format(details, "general, initiative %d", general_of(unit)->initiative);
	if (unit->with)
		buffer_format(details, ", with %s", piece_at(game, unit->with)->name);
	return true;
}

static void muster_unit(const struct game *game, const struct piece *unit, struct muster *muster)
{
	if (unit->kind != KIND_STACK) {
		units_muster(game, unit, TOTAL_GENERALS, muster);
		return;
	}
	units_muster(game, unit, TOTAL_STACKS, muster);
	muster->left = strength_of(game, unit);
	muster->strength = muster->left + muster->lost;
	muster->totals[TOTAL_STRENGTH] += muster->strength;
	muster->totals[TOTAL_LOST] += muster->lost;
	buffer_format(&muster->state, "morale %d", stack_of(unit)->morale);
	units_muster_markers(game, unit, MARKER_DISORDERED, MARKER_UNSUPPLIED, muster);
	if (unit->in)
		buffer_format(&muster->state, "; in %s", piece_at(game, unit->in)->name);
}

const struct narrator campaign_narrator = {
	.strength_title = "Strength",
	.totals = totals,
	.gauge_falls = "falls in strength",
	.scene = scene,
	.tell = tell,
	.describe = describe,
	.muster = muster_unit,
};
