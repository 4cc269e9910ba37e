/* The panels and actions. */
#include "../common/steps.h"
#include "depots.h"
#include "fortresses.h"
#include "marches.h"
#include "records.h"
#include "views.h"

static struct phrase movement_phrase(const struct game *game, const struct piece *stack)
{
	if (stack_of(stack)->movement == 0)
		return (struct phrase){0};
	return phrase_format("may move %d", stack_of(stack)->movement);
}

static struct phrase risk_phrase(const struct game *game, const struct piece *stack)
{
	if (!stack_is_led(game, stack))
		return (struct phrase){0};
	return phrase_format("%srisk %s", stack_of(stack)->forced ? "✓ forced, " : "",
			     march_risk(game, stack).text);
}

static const char *siege_state(const struct game *game, const struct piece *stack)
{
	if (stack_is_unsupplied(game, stack))
		return "idle at";
	return depot_serves(game, stack) ? "besieges" : "no depot at";
}

static struct phrase siege_phrase(const struct game *game, const struct piece *stack)
{
	const struct piece *besieged = piece_at(game, stack_of(stack)->besieging);

	if (!besieged)
		return (struct phrase){0};
	return phrase_format("%s %s", siege_state(game, stack), besieged->name);
}

/* What the step in hand has to say about a stack, or "". */
static struct phrase business(const struct game *game, const struct piece *stack)
{
	switch (game->state->step) {
	case STEP_RECOVERY:
		return phrase_format("%s", stack_is_disordered(game, stack) ? "disordered" : "");
	case STEP_DECLARE_FORCED:
		return risk_phrase(game, stack);
	case STEP_COMBAT:
		return phrase_format("%s", stack_of(stack)->fought ? "{morale} sets morale" : "");
	case STEP_SUPPLY:
		return phrase_format("%s", stack_is_unsupplied(game, stack) ? "unsupplied" : "");
	case STEP_DEPOTS:
	case STEP_SIEGES:
		return siege_phrase(game, stack);
	default:
		return movement_phrase(game, stack);
	}
}

static void fill_step(const struct game *game, struct view *view)
{
	static const char *const nothing[STEP_SIEGES + 1] = {
		[STEP_DEPOTS] = "No siege is waiting for a depot.",
		[STEP_RECOVERY] = "No stack is disordered.",
		[STEP_DECLARE_FORCED] = "No stack has a general.",
		[STEP_COMBAT] = "No stack needs its morale set.",
		[STEP_SUPPLY] = "No stack is marked unsupplied.",
		[STEP_SIEGES] = "No fortress is besieged.",
	};
	int step = game->state->step;
	int side = step == STEP_COMBAT ? 0 : game->state->active;
	int rows_before = view->count;

	FOR_STANDING (stack, game, side, TRAIT_TROOPS) {
		struct phrase news = business(game, stack);

		if (!news.text[0])
			continue;
		view_line(view, TONE_PLAIN, "%s",
			  side ? stack->name : piece_label(game, stack).text);
		view_cell(view);
		if (step == STEP_COMBAT)
			view_advice(view, TONE_STRONG, news.text);
		else
			view_add(view, TONE_STRONG, "%s", news.text);
	}
	if (view->count == rows_before)
		view_line(view, TONE_FAINT, "%s",
			  nothing[step] ? nothing[step] : "No stack has movement to use.");
}

static void show_fortress(const struct game *game, const struct piece *piece, struct view *view)
{
	const struct fortress *fortress = fortress_of(piece);
	bool worn = fortress->fortress < fortress->full_fortress;

	view_add(view, worn ? TONE_CAUTION : TONE_STRONG, "%2d", fortress->fortress);
	if (view_room(view) >= ROOM_GOOD) {
		view_add(view, TONE_FAINT, " of %2d ", fortress->full_fortress);
		view_bar(view, TONE_FAINT, (double)fortress->fortress / fortress->full_fortress, 8);
	}
	view_add(view, TONE_PLAIN, " %s ",
		 fortress->owner ? side_name(game, fortress->owner) : "neutral");
	if (fortress_besieger(game, piece))
		view_add(view, TONE_HARM, " SIEGE ");
}

static void show_places(const struct game *game, bool besieged, struct view *view)
{
	FOR_PIECES (piece, game, 0, TRAIT_TERRAIN | TRAIT_PLACED) {
		if ((fortress_besieger(game, piece) != NULL) != besieged)
			continue;
		roster_add(game, piece, piece->name, view);
		view_cell(view);
		if (fortress_is(game, piece))
			show_fortress(game, piece, view);
		else if (piece->kind == KIND_DEPOT)
			view_add(view, TONE_PLAIN, "%s",
				 depot_of(piece)->side ? side_name(game, depot_of(piece)->side)
						       : "depot");
		piece_show_label(view, piece);
	}
}

/* Sieges come first, since a small screen has room for only a few rows. */
static void fill_map(const struct game *game, struct view *view)
{
	int rows_before = view->count;

	show_places(game, true, view);
	show_places(game, false, view);
	if (view->count == rows_before)
		view_line(view, TONE_FAINT, "There are no fortresses or depots.");
}

const struct panel campaign_panels[] = {
	{"This step", PANEL_NOW, fill_step},
	{"Fortresses and depots", PANEL_PIECES, fill_map, .has_page = true},
	{"The Turn", PANEL_OUTLOOK, steps_strip},
	{0},
};

enum { MARCH_STEPS = STEP_BIT(STEP_MARCH) | STEP_BIT(STEP_FORCED_MARCH) };

static bool when_outside(const struct game *game, const struct piece *selected)
{
	return !(selected && selected->in);
}

static bool when_inside(const struct game *game, const struct piece *selected)
{
	return selected && selected->in;
}

static bool when_besieging(const struct game *game, const struct piece *selected)
{
	return units_selected(game, selected) && stack_of(selected)->besieging;
}

const struct action campaign_actions[] = {
	{"next", "next", "End this step", .when = steps_can_go_on, .moves_on = true},
	{"depot", "depot", "Place a depot", STEP_BIT(STEP_DEPOTS)},
	{"force", "force", "The stack will force-march", STEP_BIT(STEP_DECLARE_FORCED)},
	{"battle", "battle", "Record a battle that the stack has won", STEP_BIT(STEP_COMBAT)},
	{"morale", "morale", "Set the stack's base morale", STEP_BIT(STEP_COMBAT)},
	{"besiege", "besiege", "The stack besieges a fortress", MARCH_STEPS},
	{"enter", "enter", "The stack enters a friendly fortress", MARCH_STEPS,
	 .when = when_outside},
	{"leave", "leave", "The stack leaves its fortress", MARCH_STEPS, .when = when_inside},
	{"lift", "lift siege", "The stack lifts its siege", .when = when_besieging},
	{"attach", "attach", "The general joins a stack", .traits = TRAIT_LEADER},
	{"next all", "skip", "End this step, and those after it with nothing on record",
	 .when = steps_can_go_on, .moves_on = true},
	{"detach", "detach", "The general leaves his stack"},
	{"remove", "remove", "Take a stack, a general or a depot off the map"},
	{0},
};
