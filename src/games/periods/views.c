/* The forces as the players see them. */
#include "views.h"

#include "../common/steps.h"
#include "../common/units.h"
#include "adjutant/marker.h"
#include "fighting.h"
#include "flank.h"
#include "initiative.h"
#include "missions.h"
#include "steps.h"

void periods_headline(const struct game *game, struct view *view)
{
	const struct state *state = game->state;

	view_line(view, TONE_STRONG, "Period %d", state->turn);
	if (state->step != STEP_INITIATIVE)
		view_add(view, TONE_PLAIN, " · Step %d of %d", state->step, STEP_MARKERS);
	view_add(view, TONE_HEADING, " · %s", period_step_title(game, state->step).text);
}

void periods_side(const struct game *game, int side, enum detail detail, struct view *view)
{
	int first = game->state->first;

	default_side(game, side, detail, view);
	if (first)
		side_add(view, side, NULL, "Moves", TONE_STRONG,
			 side == first ? "first" : "second");
	if (periods_of(game)->battle == BATTLE_ENCOUNTER && (!first || detail >= DETAIL_MOST))
		side_add(view, side, NULL, "Recce", TONE_STRONG, initiative_score(game, side).text);
}

static void show_activity(const struct game *game, const struct piece *piece, enum detail detail,
			  struct view *view)
{
	const struct periods_unit *unit = unit_of(piece);
	bool roomy = detail >= DETAIL_MOST;

	if (flank_has_revealed(game, piece))
		view_add(view, TONE_NOTICE, "flanking");
	else if (unit->fired)
		view_add(view, TONE_PLAIN, "✓ fired");
	else if (unit_may_fire(game, piece))
		view_add(view, TONE_GOOD, "may fire%s",
			 roomy && unit->moved == MOVED_HALF ? ", half move" : "");
	else if (unit->moved == MOVED_FULL)
		view_add(view, TONE_CAUTION, "full move");
	else if (unit->moved == MOVED_HALF)
		view_add(view, TONE_PLAIN, "half move");
	else
		view_add(view, TONE_PLAIN, "halted");
}

static const char *recce_word(const struct periods_unit *unit)
{
	return unit->recce == RECCE_CLOSE ? "close" : "long-range";
}

void periods_condition(const struct game *game, const struct piece *piece, enum detail detail,
		       struct view *view)
{
	const struct periods_unit *unit = unit_of(piece);
	bool counting = game->state->step == STEP_INITIATIVE;
	bool gone = piece_is_gone(game, piece);

	/* Where room is short, a marker matters more than what the unit has done. */
	if (!gone && !counting && (detail > DETAIL_WORDS || !piece_has_markers(game, piece)))
		show_activity(game, piece, detail, view);
	else if (!gone && counting && unit->recce)
		view_add(view, TONE_PLAIN, "%d × %s", unit->elements, recce_word(unit));
	default_condition(game, piece, detail, view);
	if (!gone && unit->recce && !counting && detail >= DETAIL_MOST &&
	    !piece_has_markers(game, piece))
		view_add(view, TONE_PLAIN, " · recce");
}

void periods_waiting(const struct game *game, struct view *view)
{
	static const char *const tasks[STEP_MARKERS + 1] = {
		[STEP_INITIATIVE] = "settle the initiative",
		[STEP_AIRCRAFT] = "call for aircraft",
		[STEP_PLOT_FIRE] = "plot indirect fire",
		[STEP_SIGNALS] = "send signals",
		[STEP_AA_OVERWATCH] = "set AA overwatch",
		[STEP_INDIRECT_FIRE] = "resolve indirect fire",
		[STEP_AIR_ATTACKS] = "resolve air attacks",
		[STEP_MORALE] = "test morale",
		[STEP_MARKERS] = "count markers down",
	};
	enum activity activity = period_step(game)->activity;

	if (steps_show_halt(game, view))
		return;
	if (activity == ACTIVITY_OTHER)
		view_line(view, TONE_PLAIN, "Both sides to %s.", tasks[game->state->step]);
	else
		view_line(view, TONE_PLAIN, "%s to %s.", side_name(game, game->state->active),
			  activity == ACTIVITY_MOVE ? "move" : "fire");
}

static const char *unit_standing(const struct game *game, const struct piece *piece)
{
	const struct periods_unit *unit = unit_of(piece);

	if (piece_is_gone(game, piece))
		return "destroyed";
	if (flank_has_revealed(game, piece))
		return "away on the flank march";
	if (unit->moved == MOVED_FULL)
		return "moved over half speed, so no fire until its side's next move step";
	if (unit->fired)
		return "has fired in this step";
	if (unit->moved == MOVED_HALF)
		return "moved up to half speed; may fire once in each of its fire steps";
	return "halted; may fire once in each of its fire steps";
}

static void explain_unit(const struct game *game, const struct piece *piece, struct view *view)
{
	const struct periods_unit *unit = unit_of(piece);

	view_line(view, TONE_PLAIN, "%s: %s.", piece->name, unit_standing(game, piece));
	for (int marker = MARKER_SUPPRESSED; marker <= MARKER_DISPERSED; marker++)
		if (piece->markers[marker])
			view_line(view, TONE_NOTICE, "%s until the end of period %d.",
				  marker_label(game, marker),
				  game->state->turn + piece->markers[marker] - 1);
	if (unit->recce)
		view_line(view, TONE_PLAIN, "It is %s recce, with %s.", recce_word(unit),
			  phrase_count(unit->elements, "element", "elements").text);
	default_explain(game, piece, view);
}

void periods_explain(const struct game *game, const struct piece *piece, struct view *view)
{
	switch (piece->kind) {
	case KIND_SIDE:
		initiative_show(game, view);
		break;
	case KIND_UNIT:
		explain_unit(game, piece, view);
		break;
	case KIND_FLANK:

		view_line(view, TONE_PLAIN, "%s.", flank_phrase(game, piece).text);
		break;
	case KIND_TERRAIN:
		default_explain(game, piece, view);
		break;
	default:
		view_line(view, TONE_PLAIN, "%s.", mission_phrase(game, piece).text);
	}
}

static bool moved_full(const struct game *game, const struct piece *unit)
{
	return unit_of(unit)->moved == MOVED_FULL;
}

void periods_on_table(const struct game *game, struct view *view)
{
	struct phrase fast = units_named(game, 0, TRAIT_TROOPS, moved_full);

	periods_waiting(game, view);
	default_on_table(game, view);
	if (fast.text[0])
		view_line(view, TONE_CAUTION, "After a full move: %s.", fast.text);
	FOR_PIECES (piece, game, 0, TRAIT_PLACED)
		view_line(view, TONE_PLAIN, "%s.", mission_phrase(game, piece).text);
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++) {
		const struct piece *flank = flank_known(game, side);

		if (flank && flank->status == FLANK_ANNOUNCED)
			view_line(view, TONE_NOTICE, "%s.", flank_phrase(game, flank).text);
	}
}
