/* What the players see of Periods, and the actions that they are offered. */
#include "adjutant/marker.h"
#include "periods.h"

void periods_headline(const struct game *game, struct view *view)
{
	const struct state *state = game->state;

	view_line(view, TONE_STRONG, "Period %d", state->turn);
	view_separate(view);
	if (state->step != STEP_INITIATIVE) {
		view_add(view, TONE_PLAIN, "Step %d of %d", state->step, STEP_MARKERS);
		view_separate(view);
	}
	view_add(view, TONE_HEADING, "%s", sequence_title(game, &periods_sequence).text);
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

	if (flank_is_seen_to_have(game, piece))
		view_add(view, TONE_NOTICE, "flanking%s",
			 flank_has_revealed(game, piece) ? "" : " in secret");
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
	bool before_play = game->state->step == STEP_INITIATIVE;
	bool gone = piece_is_gone(game, piece);

	/* Where room is short, a marker matters more than what the unit has done. */
	if (!gone && !before_play && (detail > DETAIL_WORDS || !piece_has_markers(game, piece)))
		show_activity(game, piece, detail, view);
	else if (!gone && before_play && unit->recce)
		view_add(view, TONE_PLAIN, "%d × %s", unit->elements, recce_word(unit));
	default_condition(game, piece, detail, view);
	if (!gone && unit->recce && !before_play && detail >= DETAIL_MOST &&
	    !piece_has_markers(game, piece))
		view_add(view, TONE_PLAIN, " · recce");
	flank_show_secret_label(game, piece, view);
}

void periods_waiting(const struct game *game, struct view *view)
{
	sequence_waiting(game, &periods_sequence, view);
}

static const char *unit_standing(const struct game *game, const struct piece *piece)
{
	const struct periods_unit *unit = unit_of(piece);

	if (piece_is_gone(game, piece))
		return "destroyed";
	if (flank_is_seen_to_have(game, piece))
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
	case KIND_SECRET_LABEL:
		view_line(view, TONE_PLAIN, "The enemy sees it when the flank march arrives.");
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
	struct phrase fast = units_named(game, 0, moved_full);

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

static void show_names(struct view *view, enum tone tone, const char *heading, struct phrase names)
{
	struct view list = {0};

	view_line(&list, TONE_PLAIN, "%s: ", heading);
	if (names.text[0])
		view_add(&list, tone, "%s", names.text);
	else
		view_add(&list, TONE_FAINT, "none");
	/* The list is wrapped here, since a panel would clip it and lose names. */
	view_layout(&list, view->width > 0 ? view->width : PHRASE_SIZE, OVERFLOW_WRAP, view);
	view_free(&list);
}

static void show_count(const struct game *game, unit_test *test, const char *what,
		       struct view *view)
{
	int count = units_count(game, game->state->active, test);

	view_line(view, count ? TONE_GOOD : TONE_PLAIN, "%s: %s", what,
		  count ? phrase_count(count, "unit", "units").text : "none");
}

static bool is_yet_to_move(const struct game *game, const struct piece *unit)
{
	return unit_may_move(game, unit) && unit_of(unit)->moved == MOVED_NONE;
}

static bool is_on_aa_overwatch(const struct game *game, const struct piece *unit)
{
	return unit->markers[MARKER_AA_OVERWATCH] > 0;
}

static void show_due(const struct game *game, int kind, struct view *view)
{
	show_names(view, TONE_NOTICE, kind == KIND_STRIKE ? "Strikes due" : "Fire due",
		   missions_due(game, kind));
}

static void show_both_sides(const struct game *game, struct view *view)
{
	int step = game->state->step;

	if (step >= STEP_MORALE) {
		show_names(view, TONE_NOTICE, "With markers", periods_harmed_units(game));
		return;
	}
	if (step <= STEP_INDIRECT_FIRE)
		show_due(game, KIND_FIRE_MISSION, view);
	show_due(game, KIND_STRIKE, view);
	show_names(view, TONE_NOTICE, "On AA overwatch", units_named(game, 0, is_on_aa_overwatch));
}

static void fill_step(const struct game *game, struct view *view)
{
	if (game->state->step == STEP_INITIATIVE)
		initiative_show(game, view);
	else if (step_is_among(game, MOVE_STEPS))
		show_count(game, is_yet_to_move, "Yet to move", view);
	else if (step_is_among(game, FIRE_STEPS))
		show_count(game, unit_may_fire, "May fire", view);
	else
		show_both_sides(game, view);
}

static void show_countdown(const struct game *game, const char *what, int period, struct view *view)
{
	int periods_left = period - game->state->turn;

	view_cell(view);
	view_add(view, TONE_PLAIN, "%-6s", what);
	if (periods_left <= 0)
		view_add(view, TONE_WARNING, "DUE");
	else
		view_add(view, TONE_PLAIN, "period %d", period);
	if (periods_left > 0 && view_room(view) >= ROOM_GOOD)
		view_add(view, TONE_PLAIN, ", %d to go", periods_left);
}

static void show_flank(const struct game *game, const struct piece *piece, struct view *view)
{
	const struct flank *flank = flank_of(piece);

	if (flank->arrives < game->state->turn)
		return;
	view_row(view);
	piece_show(view, piece, TONE_NOTICE,
		   phrase_format("%s flank", side_name(game, piece->parent)).text);
	show_countdown(game, flank_edges[flank->edge], flank->arrives, view);
	piece_show_label(view, piece);
	flank_show_secret_label(game, piece, view);
}

static void fill_table(const struct game *game, struct view *view)
{
	int rows_before = view->count;

	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++)
		if (flank_seen(game, side))
			show_flank(game, flank_seen(game, side), view);
	FOR_PIECES (piece, game, 0, TRAIT_PLACED) {
		view_row(view);
		piece_show(view, piece, TONE_PLAIN, piece->name);
		if (piece->kind == KIND_SCREEN) {
			view_cell(view);
			view_add(view, TONE_PLAIN, "smoke screen");
		} else {
			show_countdown(game, piece->kind == KIND_STRIKE ? "air" : "guns",
				       mission_of(piece)->due, view);
			if (mission_of(piece)->side)
				view_add(view, TONE_PLAIN, " · %s",
					 side_name(game, mission_of(piece)->side));
		}
		piece_show_label(view, piece);
	}
	if (view->count == rows_before)
		view_line(view, TONE_FAINT, "Nothing called for, and no smoke.");
}

const struct panel periods_panels[] = {
	{"This step", PANEL_NOW, fill_step},
	{"Air, guns and smoke", PANEL_PIECES, fill_table},
	{"The period", PANEL_OUTLOOK, sequence_outlook},
	{"Initiative", PANEL_REFERENCE, initiative_page, .has_page = true},
	{0},
};

enum {
	SHOOTING_STEPS = FIRE_STEPS | STEP_BIT(STEP_INDIRECT_FIRE) | STEP_BIT(STEP_AIR_ATTACKS),
	SHARED_STEPS = STEP_BIT(STEP_MARKERS + 1) - 1 - MOVE_STEPS - FIRE_STEPS,
};

static bool when_outflanking(const struct game *game, const struct piece *selected)
{
	return flank_is_open(game);
}

static bool when_out_of_contact(const struct game *game, const struct piece *selected)
{
	return flank_awaits_contact(game);
}

const struct action periods_actions[] = {
	{"next", "next", "End this step", .when = sequence_can_go_on, .moves_on = true},
	{"half-move", "half", "The unit moves up to half speed", MOVE_STEPS},
	{"full-move", "full", "The unit moves over half speed, and may not fire", MOVE_STEPS},
	{"fire", "fire", "The unit fires", FIRE_STEPS},
	{"suppress", "suppress", "The unit is suppressed for one period more", SHOOTING_STEPS,
	 .when = units_selected},
	{"neutralise", "neutralise", "The unit is neutralised for one period more", SHOOTING_STEPS,
	 .when = units_selected},
	{"disperse", "disperse", "The unit is dispersed for one period more", SHOOTING_STEPS,
	 .when = units_selected},
	{"remove", "destroy", "Take a unit, a mission or a smoke screen off the table",
	 SHOOTING_STEPS, .when = units_selected},
	{"place strike", "strike", "Call an air strike", STEP_BIT(STEP_AIRCRAFT)},
	{"place fire-mission", "plot", "Plot a fire mission", STEP_BIT(STEP_PLOT_FIRE)},
	{"place screen", "smoke", "Lay a smoke screen", MOVE_STEPS},
	{"flank", "outflank", "Order a flank march, while the other player looks away",
	 SHARED_STEPS, .when = when_outflanking},
	{"next all", "skip", "End this step, and those after it with nothing on record",
	 SHARED_STEPS, .when = sequence_can_go_on, .moves_on = true},
	{"contact", "contact", "The forces have met", .when = when_out_of_contact},
	{"reveal", "reveal", "Reveal a flank march that enemy recce has met"},
	{"enter", "enter", "The unit enters a terrain feature"},
	{"leave", "leave", "The unit leaves its terrain feature"},
	{0},
};
