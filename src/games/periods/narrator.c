/* The report's words for a game of Periods. */
#include "periods.h"

static const struct deed moves = {"moves", "unit", "units"};
static const struct deed fires = {"fires with"};
static const struct deed knocked_out = {.weight = WEIGHT_FIRST_TIME};

enum { TOTAL_UNITS, TOTAL_DESTROYED };
static const char *const totals[] = {"Units fielded", "Units destroyed", NULL};

/* The report groups the fourteen steps into four parts, since most have little to tell. */
static struct phrase scene(const struct game *game)
{
	int step = game->state->step;
	int first = game->state->first;

	if (step == STEP_INITIATIVE || !first)
		return phrase_format("Initiative");
	if (step < STEP_FIRST_MOVE)
		return phrase_format("Before the moves");
	if (step > STEP_SECOND_FIRE)
		return phrase_format("After the moves");
	return phrase_format("%s's move",
			     side_name(game, step < STEP_SECOND_MOVE ? first : other_side(first)));
}

static void tell_unit(const struct telling *telling, const struct piece_change *change)
{
	const struct piece *side = piece_at(telling->after, change->now->parent);
	const struct periods_unit *was = unit_of(change->was);
	const struct periods_unit *now = unit_of(change->now);

	story_count(telling, side, &moves, now->moved && !was->moved);
	if (now->fired && !was->fired)
		story_tell(telling, side, &fires, "%s", change->now->name);
	if (story_gains_marker(change, MARKER_SUPPRESSED))
		story_tell(telling, change->now, &plain_deed, "is suppressed");
	if (story_gains_marker(change, MARKER_NEUTRALISED))
		story_tell(telling, change->now, &knocked_out, "is neutralised");
	if (story_gains_marker(change, MARKER_DISPERSED))
		story_tell(telling, change->now, &knocked_out, "is dispersed");
	story_tell_fate(telling, change, "is destroyed");
}

static void tell_mission(const struct telling *telling, const struct piece *piece)
{
	const struct strike_call *mission = mission_of(piece);
	const char *what = piece->kind == KIND_STRIKE ? "an air strike" : "a fire mission";

	if (mission->side)
		story_tell(telling, piece_at(telling->after, mission->side), &plain_deed,
			   "calls %s (%s) for Period %d", what, piece->name, mission->due);
	else
		story_tell(telling, NULL, &plain_deed, "%s (%s) is called for Period %d",
			   phrase_heading(what).text, piece->name, mission->due);
}

static void tell(const struct telling *telling)
{
	const struct game *game = telling->after;

	if (game->state->first && game->state->first != telling->before->state->first)
		story_tell(telling, piece_at(game, game->state->first), &plain_deed, "moves first");
	if (periods_of(game)->contact && !periods_of(telling->before)->contact)
		story_tell(telling, NULL, &plain_deed, "The forces make contact");
	for (int i = 0; i < telling->change_count; i++) {
		const struct piece *placed = telling->changes[i].now;

		if (telling->changes[i].was || !piece_is(game, placed, TRAIT_PLACED))
			continue;
		if (placed->kind == KIND_SCREEN)
			story_tell(telling, NULL, &plain_deed, "A smoke screen (%s) is laid",
				   placed->name);
		else
			tell_mission(telling, placed);
	}
	FOR_CHANGES (change, telling, TRAIT_TROOPS)
		tell_unit(telling, change);
}

/* A flank march is announced, or arrives, as a period begins. */
static void tell_flanks(const struct telling *telling)
{
	for (int i = 0; i < telling->change_count; i++) {
		const struct piece *was = telling->changes[i].was;
		const struct piece *now = telling->changes[i].now;

		if (now && now->kind == KIND_FLANK && (!was || was->status < now->status))
			story_tell(telling, NULL,
				   now->status == FLANK_ARRIVED ? &turning_deed : &plain_deed, "%s",
				   flank_phrase(telling->after, now).text);
	}
}

static bool describe(const struct game *game, const struct piece *unit, struct buffer *details)
{
	if (unit->kind != KIND_UNIT)
		return false;
	if (unit_of(unit)->recce)
		buffer_add(details, unit_of(unit)->recce == RECCE_CLOSE ? "close recce"
									: "long-range recce");
	if (unit_of(unit)->elements > 1)
		buffer_list(details, ", ", "%d elements", unit_of(unit)->elements);
	return true;
}

static void muster_unit(const struct game *game, const struct piece *unit, struct muster *muster)
{
	if (unit->kind != KIND_UNIT)
		return;
	muster->totals[TOTAL_UNITS]++;
	units_muster(game, unit, TOTAL_DESTROYED, muster);
	units_muster_markers(game, unit, MARKER_SUPPRESSED, MARKER_DISPERSED, muster);
}

const struct narrator periods_narrator = {
	.totals = totals,
	.gauge_falls = "has its units cut",
	.scene = scene,
	.tell = tell,
	.tell_next = tell_flanks,
	.describe = describe,
	.muster = muster_unit,
};
