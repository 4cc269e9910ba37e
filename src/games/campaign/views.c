/* What the players see of Map Campaign, and the actions that they are offered. */
#include "adjutant/marker.h"
#include "campaign.h"

static int fortresses_held(const struct game *game, int side)
{
	int count = 0;

	FOR_PIECES (terrain, game, 0, TRAIT_TERRAIN)
		count += is_fortress(game, terrain) && fortress_of(terrain)->owner == side;
	return count;
}

void campaign_side(const struct game *game, int side, enum detail detail, struct view *view)
{
	default_side(game, side, detail, view);
	if (detail > DETAIL_LEAST)
		side_add(view, side, NULL, detail >= DETAIL_WORDS ? "Fortresses" : "Forts",
			 TONE_STRONG, phrase_format("%d", fortresses_held(game, side)).text);
}

static void show_general(const struct game *game, const struct piece *general, enum detail detail,
			 struct view *view)
{
	const struct piece *stack = piece_at(game, general->with);

	view_add(view, TONE_PLAIN, "%s %d", detail >= DETAIL_WORDS ? "initiative" : "init",
		 general_of(general)->initiative);
	if (!stack || stack_general(game, stack) != general)
		view_add(view, TONE_PLAIN, stack ? ", junior" : ", alone");
}

static void show_stack(const struct game *game, const struct piece *piece, enum detail detail,
		       struct view *view)
{
	const struct stack *stack = stack_of(piece);
	const struct piece *besieged = piece_at(game, stack->besieging);

	view_add(view, TONE_PLAIN, detail >= DETAIL_MOST ? "strength " : "str ");
	view_add(view, TONE_STRONG, "%2d", stack->strength);
	if (detail > DETAIL_LEAST) {
		view_add(view, TONE_PLAIN, detail >= DETAIL_MOST ? " morale " : " mor ");
		view_add(view, stack_is_disordered(game, piece) ? TONE_CAUTION : TONE_STRONG, "%d",
			 stack->morale);
	}
	if (detail < DETAIL_PIPS && (piece->in || besieged)) {
		markers_show(game, piece, true, view);
		view_add(view, TONE_PLAIN, besieged ? " siege" : " fort");
		return;
	}
	show_situation(game, piece, detail, view);
	if (besieged)
		view_add(view, TONE_NOTICE, " besieging %s", besieged->name);
}

void campaign_condition(const struct game *game, const struct piece *piece, enum detail detail,
			struct view *view)
{
	if (piece_is_gone(game, piece))
		default_condition(game, piece, detail, view);
	else if (piece->kind == KIND_STACK)
		show_stack(game, piece, detail, view);
	else
		show_general(game, piece, detail, view);
}

void campaign_roster(const struct game *game, int side, enum detail detail, struct view *view)
{
	FOR_PIECES (piece, game, side, TRAIT_TROOPS | TRAIT_LEADER) {
		if (piece->with)
			continue;
		if (detail == DETAIL_ALL && view->count > 0)
			view_row(view);
		roster_add(game, piece, piece->name, view);
		FOR_PIECES (general, game, side, TRAIT_LEADER) {
			if (general->with != piece->ref)
				continue;
			roster_add(game, general, phrase_format(" %s", general->name).text, view);
			view->rows[view->count - 1].run = detail <= DETAIL_PIPS ? piece->ref : 0;
		}
	}
}

struct meter campaign_meter(const struct game *game, const struct piece *piece)
{
	if (piece->kind != KIND_STACK)
		return (struct meter){0};
	return (struct meter){stack_of(piece)->strength, stack_of(piece)->full_strength,
			      .tone = TONE_GOOD};
}

void campaign_waiting(const struct game *game, struct view *view)
{
	sequence_waiting(game, &campaign_sequence, view);
}

static void explain_disorder(const struct game *game, const struct piece *piece, struct view *view)
{
	const struct stack *stack = stack_of(piece);

	view_line(view, TONE_CAUTION,
		  "Disordered: 1 off its base morale of %d, and off a forced march.",
		  stack->base_morale);
	if (stack_is_led(game, piece))
		view_line(view, TONE_PLAIN, "%s", recovery_roll.text(game, piece).text);
	if (piece->in)
		view_line(view, TONE_PLAIN, "If it stays inside, it is in order as Turn %d begins.",
			  game->state->turn + (stack->resting_in ? 1 : 2));
	else
		view_line(view, TONE_PLAIN,
			  "A whole Turn in a friendly fortress would restore it.");
}

static void explain_stack(const struct game *game, const struct piece *piece, struct view *view)
{
	const struct piece *besieged = piece_at(game, stack_of(piece)->besieging);

	if (stack_is_led(game, piece))
		view_line(view, TONE_PLAIN,
			  "%s marches D6%+d; a forced march loses troops %s of the time.",
			  piece->name, stack_initiative(game, piece), march_risk(game, piece).text);
	else
		view_line(view, TONE_PLAIN,
			  "%s has no general, so it cannot march or roll to recover.", piece->name);
	if (stack_is_disordered(game, piece))
		explain_disorder(game, piece, view);
	if (stack_is_unsupplied(game, piece))
		view_line(view, TONE_CAUTION,
			  "Unsupplied: it suffers attrition, and presses no siege.");
	if (besieged)
		view_line(view, TONE_PLAIN, "It besieges %s, which stands at %d.", besieged->name,
			  fortress_of(besieged)->fortress);
	default_explain(game, piece, view);
}

static void explain_general(const struct game *game, const struct piece *general, struct view *view)
{
	const struct piece *stack = piece_at(game, general->with);
	const struct piece *senior = stack ? stack_general(game, stack) : NULL;

	if (!senior)
		view_line(view, TONE_PLAIN, "%s is with no stack.", general->name);
	else if (senior == general)
		view_line(view, TONE_PLAIN, "%s commands %s, which uses his initiative of %d.",
			  general->name, stack->name, general_of(general)->initiative);
	else
		view_line(view, TONE_PLAIN, "%s is with %s, but %s is senior and commands.",
			  general->name, stack->name, senior->name);
}

static void explain_terrain(const struct game *game, const struct piece *terrain, struct view *view)
{
	const struct fortress *fortress = fortress_of(terrain);
	const struct piece *besieger = fortress_besieger(game, terrain);

	view_row(view);
	piece_show(view, terrain, TONE_PLAIN, terrain->name);
	view_add(view, TONE_PLAIN, is_fortress(game, terrain) ? ": " : " ");
	if (is_fortress(game, terrain))
		view_add(view, TONE_PLAIN, "fortress %d of %d, held by %s%s%s.", fortress->fortress,
			 fortress->full_fortress,
			 fortress->owner ? side_name(game, fortress->owner) : "neither side",
			 besieger ? ", besieged by " : "",
			 besieger ? piece_label(game, besieger).text : "");
	else
		view_add(view, TONE_PLAIN, "is not a fortress.");
}

void campaign_explain(const struct game *game, const struct piece *piece, struct view *view)
{
	if (piece_is_gone(game, piece)) {
		view_line(view, TONE_PLAIN, "%s has left the campaign.", piece->name);
		return;
	}
	switch (piece->kind) {
	case KIND_SIDE:
		view_line(view, TONE_PLAIN, "%s marches in the %s half of each Turn.", piece->name,
			  piece->ref == game->state->attacker ? "first" : "second");
		break;
	case KIND_STACK:
		explain_stack(game, piece, view);
		break;
	case KIND_GENERAL:
		explain_general(game, piece, view);
		break;
	case KIND_TERRAIN:
		explain_terrain(game, piece, view);
		default_explain(game, piece, view);
		break;
	default:
		view_line(view, TONE_PLAIN, "%s. A siege needs one at the fortress.",
			  depot_phrase(game, piece).text);
	}
}

void campaign_on_table(const struct game *game, struct view *view)
{
	campaign_waiting(game, view);
	default_on_table(game, view);
	FOR_PIECES (terrain, game, 0, TRAIT_TERRAIN)
		if (is_fortress(game, terrain))
			explain_terrain(game, terrain, view);
	FOR_PIECES (depot, game, 0, TRAIT_PLACED)
		view_line(view, TONE_PLAIN, "%s.", depot_phrase(game, depot).text);
}

int campaign_gauge(const struct game *game, int side)
{
	int total = 0;

	FOR_STANDING (stack, game, side, TRAIT_TROOPS)
		total += stack_of(stack)->strength;
	return total;
}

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
static struct phrase step_remark(const struct game *game, const struct piece *stack)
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
		struct phrase remark = step_remark(game, stack);

		if (!remark.text[0])
			continue;
		view_line(view, TONE_PLAIN, "%s",
			  side ? stack->name : piece_label(game, stack).text);
		view_cell(view);
		if (step == STEP_COMBAT)
			view_advice(view, TONE_STRONG, remark.text);
		else
			view_add(view, TONE_STRONG, "%s", remark.text);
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
		if (!view->flows)
			view_bar(view, TONE_FAINT,
				 (double)fortress->fortress / fortress->full_fortress, 8);
	}
	view_add(view, TONE_PLAIN, " %s ",
		 fortress->owner ? side_name(game, fortress->owner) : "neutral");
	if (fortress_besieger(game, piece))
		view_badge(view, TONE_HARM, "SIEGE");
}

static void show_places(const struct game *game, bool besieged, struct view *view)
{
	FOR_PIECES (piece, game, 0, TRAIT_TERRAIN | TRAIT_PLACED) {
		if ((fortress_besieger(game, piece) != NULL) != besieged)
			continue;
		roster_add(game, piece, piece->name, view);
		view_cell(view);
		if (is_fortress(game, piece))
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
	{"The Turn", PANEL_OUTLOOK, sequence_outlook},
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
	{"next", "next", "End this step", .when = sequence_can_go_on, .moves_on = true},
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
	 .when = sequence_can_go_on, .moves_on = true},
	{"detach", "detach", "The general leaves his stack"},
	{"remove", "remove", "Take a stack, a general or a depot off the map"},
	{0},
};
