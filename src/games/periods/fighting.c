/* Moving and firing, the markers that fire leaves, and air strikes, fire missions and smoke. */
#include "adjutant/marker.h"
#include "periods.h"

static const char *const speeds[] = {"half", "full", NULL};

static bool is_its_step(const struct game *game, const struct piece *unit, unsigned steps)
{
	return step_is_among(game, steps) && unit->parent == game->state->active;
}

/* Units known to be on a flank march are not offered. The commands still take them, since they may
 * fight the recce that found them. */
static bool can_act(const struct game *game, const struct piece *unit, unsigned steps)
{
	return piece_is(game, unit, TRAIT_TROOPS) && !piece_is_gone(game, unit) &&
	       is_its_step(game, unit, steps) && !flank_has_revealed(game, unit);
}

bool unit_may_move(const struct game *game, const struct piece *unit)
{
	return can_act(game, unit, MOVE_STEPS);
}

bool unit_may_fire(const struct game *game, const struct piece *unit)
{
	return can_act(game, unit, FIRE_STEPS) && unit_of(unit)->moved != MOVED_FULL &&
	       !unit_of(unit)->fired;
}

static bool move(struct game *game, struct piece *unit, enum moved moved)
{
	bool first = unit->parent == game->state->first;

	if (!is_its_step(game, unit, MOVE_STEPS))
		game_object(game, "Record the move in this step.", "%s moves in step %d.",
			    side_name(game, unit->parent),
			    first ? STEP_FIRST_MOVE : STEP_SECOND_MOVE);
	unit_of(unit)->moved = (int)moved;
	sequence_heading(game, &periods_sequence);
	if (moved == MOVED_HALF)
		game_log(game, TONE_PLAIN, "%s: up to half speed, so may still fire.",
			 piece_label(game, unit).text);
	else
		game_log(game, TONE_CAUTION,
			 "%s: over half speed, so no fire until %s moves again.",
			 piece_label(game, unit).text, side_name(game, unit->parent));
	return true;
}

static bool run_move(struct game *game, const struct args *args)
{
	return move(game, arg_piece(args, "UNIT"),
		    arg_number(args, "SPEED") ? MOVED_FULL : MOVED_HALF);
}

static bool run_half_move(struct game *game, const struct args *args)
{
	return move(game, arg_piece(args, "UNIT"), MOVED_HALF);
}

static bool run_full_move(struct game *game, const struct args *args)
{
	return move(game, arg_piece(args, "UNIT"), MOVED_FULL);
}

static bool run_fire(struct game *game, const struct args *args)
{
	static const char *const manners[] = {"at the halt", [MOVED_HALF] = "after a half move",
					      [MOVED_FULL] = "after a full move"};
	struct piece *unit = arg_piece(args, "UNIT");
	struct phrase label = piece_label(game, unit);
	bool first = unit->parent == game->state->first;

	if (!is_its_step(game, unit, FIRE_STEPS))
		game_object(game, "Record its fire in this step.", "%s fires in steps %d and %d.",
			    side_name(game, unit->parent),
			    first ? STEP_FIRST_FIRE : STEP_SECOND_REPLY,
			    first ? STEP_FIRST_REPLY : STEP_SECOND_FIRE);
	if (unit_of(unit)->moved == MOVED_FULL)
		game_object(game, "Let it fire after its full move.",
			    "%s: no fire after a full move.", label.text);
	if (unit_of(unit)->fired)
		game_object(game, "Let it fire again.", "%s: already fired in this step.",
			    label.text);
	unit_of(unit)->fired = true;
	sequence_heading(game, &periods_sequence);
	game_log(game, TONE_PLAIN, "Fire from %s, %s.", label.text, manners[unit_of(unit)->moved]);
	return true;
}

static bool offers_mover(const struct game *game, const struct args *args, const struct piece *unit)
{
	return unit_may_move(game, unit);
}

static bool offers_firer(const struct game *game, const struct args *args, const struct piece *unit)
{
	return unit_may_fire(game, unit);
}

static bool is_move_step(const struct game *game)
{
	return step_is_among(game, MOVE_STEPS);
}

static bool is_fire_step(const struct game *game)
{
	return step_is_among(game, FIRE_STEPS);
}

const struct command fighting_commands[] = {
	{"move", "Move a unit",
	 "Records a move of up to half speed, or a full one, which bars fire.", COMMAND_ADVANCES,
	 .args = {{UNIT_ARG, .offers = offers_mover},
		  {ARG_WORD, "SPEED", "Speed", .words = speeds}},
	 .run = run_move, .offered = is_move_step},
	{"half-move", "Half move", "The same as move UNIT half.", COMMAND_ADVANCES | COMMAND_HIDDEN,
	 .args = {{UNIT_ARG, .offers = offers_mover}}, .run = run_half_move},
	{"full-move", "Full move", "The same as move UNIT full.", COMMAND_ADVANCES | COMMAND_HIDDEN,
	 .args = {{UNIT_ARG, .offers = offers_mover}}, .run = run_full_move},
	{"fire", "Fire with a unit",
	 "Records that a unit fires: once in each of its side's fire steps.", COMMAND_ADVANCES,
	 .args = {{UNIT_ARG, .offers = offers_firer}}, .run = run_fire, .offered = is_fire_step},
	{0},
};

const struct marker periods_markers[] = {
	[MARKER_AA_OVERWATCH] = {"aa-overwatch", "AA overwatch", "AA", TRAIT_TROOPS, LASTS_TURN},
	[MARKER_SUPPRESSED] = {"suppressed", "Suppressed", "Supp", TRAIT_TROOPS, LASTS_COUNTED,
			       .is_badge = true},
	[MARKER_NEUTRALISED] = {"neutralised", "Neutralised", "Neut", TRAIT_TROOPS, LASTS_COUNTED,
				.is_badge = true},
	[MARKER_DISPERSED] = {"dispersed", "Dispersed", "Disp", TRAIT_TROOPS, LASTS_COUNTED,
			      .is_badge = true},
	{.name = ""},
};

static bool add_a_period(struct game *game, struct piece *unit, int marker)
{
	int periods = ++unit->markers[marker];

	game_log(game, TONE_NOTICE, "%s: %s for %s, to the end of period %d.",
		 piece_label(game, unit).text, marker_label(game, marker),
		 phrase_count(periods, "period", "periods").text, game->state->turn + periods - 1);
	return true;
}

static bool run_suppress(struct game *game, const struct args *args)
{
	return add_a_period(game, arg_piece(args, "UNIT"), MARKER_SUPPRESSED);
}

static bool run_neutralise(struct game *game, const struct args *args)
{
	return add_a_period(game, arg_piece(args, "UNIT"), MARKER_NEUTRALISED);
}

static bool run_disperse(struct game *game, const struct args *args)
{
	return add_a_period(game, arg_piece(args, "UNIT"), MARKER_DISPERSED);
}

const struct command periods_marker_commands[] = {
	{"suppress", "Suppress a unit", "Marks a unit suppressed for one period more.",
	 .args = {{UNIT_ARG}}, .run = run_suppress},
	{"neutralise", "Neutralise a unit", "Marks a unit neutralised for one period more.",
	 .args = {{UNIT_ARG}}, .run = run_neutralise},
	{"disperse", "Disperse a unit", "Marks a unit dispersed for one period more.",
	 .args = {{UNIT_ARG}}, .run = run_disperse},
	{0},
};

static int step_of(int kind)
{
	return kind == KIND_STRIKE ? STEP_AIR_ATTACKS : STEP_INDIRECT_FIRE;
}

static const char *noun_of(int kind)
{
	return kind == KIND_STRIKE ? "air strike" : "fire mission";
}

/* A mission that a correction has left overdue is due at the next chance. */
static bool mission_is_due(const struct game *game, const struct piece *piece, int kind)
{
	return piece->kind == kind && mission_of(piece)->due <= game->state->turn;
}

/* "Guns (Blue)", or only its name if it has no side. */
static struct phrase mission_label(const struct game *game, const struct piece *piece)
{
	int side = mission_of(piece)->side;

	return side ? phrase_format("%s (%s)", piece->name, side_name(game, side))
		    : phrase_format("%s", piece->name);
}

struct phrase missions_due(const struct game *game, int kind)
{
	struct name_list names = {0};

	FOR_PIECES (piece, game, 0, TRAIT_PLACED)
		if (mission_is_due(game, piece, kind))
			name_list_add(&names, mission_label(game, piece).text);
	return name_list_take(&names);
}

void missions_take_off(struct game *game)
{
	int kind = game->state->step == STEP_AIR_ATTACKS ? KIND_STRIKE : KIND_FIRE_MISSION;

	FOR_PIECES (piece, game, 0, TRAIT_PLACED) {
		if (!mission_is_due(game, piece, kind))
			continue;
		game_log(game, TONE_PLAIN, "Take off %s: the %s is over.",
			 mission_label(game, piece).text, noun_of(kind));
		game_task(game, "Take %s off the table.", mission_label(game, piece).text);
		piece_erase(game, piece);
	}
}

struct phrase mission_phrase(const struct game *game, const struct piece *piece)
{
	if (piece->kind == KIND_SCREEN)
		return phrase_format("%s: smoke screen, until it is removed", piece->name);
	return phrase_format("%s: %s, due in period %d at step %d", mission_label(game, piece).text,
			     noun_of(piece->kind), mission_of(piece)->due, step_of(piece->kind));
}

static bool place(struct game *game, int kind, const struct args *args)
{
	struct piece *piece = piece_add(game, kind, 0, arg_text(args, "NAME"));

	if (!piece)
		return false;
	if (kind != KIND_SCREEN) {
		const struct piece *side = arg_piece(args, "SIDE");

		mission_of(piece)->due = game->state->turn + arg_number(args, "DELAY");
		mission_of(piece)->side = side ? side->ref : 0;
	}
	sequence_heading(game, &periods_sequence);
	game_log(game, TONE_NOTICE, "%s.", mission_phrase(game, piece).text);
	return true;
}

static bool place_mission(struct game *game, int kind, const struct args *args)
{
	if (arg_number(args, "DELAY") == 0 && game->state->step >= step_of(kind))
		game_object(
			game,
			"Record it as due now. It stays on the table until that step next ends.",
			"A delay of 0 must be given before step %d; give 1 or more.",
			step_of(kind));
	return place(game, kind, args);
}

static bool run_strike(struct game *game, const struct args *args)
{
	return place_mission(game, KIND_STRIKE, args);
}

static bool run_fire_mission(struct game *game, const struct args *args)
{
	return place_mission(game, KIND_FIRE_MISSION, args);
}

static bool run_screen(struct game *game, const struct args *args)
{
	return place(game, KIND_SCREEN, args);
}

static struct phrase suggests_strike(const struct game *game, const struct args *args)
{
	return piece_free_name(game, KIND_STRIKE, 0, "Aircraft");
}

static struct phrase suggests_fire_mission(const struct game *game, const struct args *args)
{
	return piece_free_name(game, KIND_FIRE_MISSION, 0, "Guns");
}

static struct phrase suggests_screen(const struct game *game, const struct args *args)
{
	return piece_free_name(game, KIND_SCREEN, 0, "Smoke");
}

static struct phrase suggests_own_side(const struct game *game, const struct args *args)
{
	if (!viewer_is_side(game->viewer))
		return (struct phrase){0};
	return piece_path(game, piece_at(game, (int)game->viewer));
}

/* clang-format off */
#define MISSION_ARGS \
	{ARG_NUMBER, "DELAY", "Delay in periods", .least = 0, .most = LONGEST_DELAY}, \
	{ARG_PIECE, "SIDE", "Called by", .optional = true, .traits = TRAIT_SIDE, \
	 .suggests = suggests_own_side, .asked = arg_always_asked}
/* clang-format on */

const struct command mission_commands[] = {
	{"place", "Call an air strike",
	 "Records aircraft that will attack after a delay of so many periods.",
	 .args = {{ARG_LITERAL, "strike"},
		  {ARG_NAME, "NAME", "Name", .suggests = suggests_strike},
		  MISSION_ARGS},
	 .run = run_strike},
	{"place", "Plot a fire mission",
	 "Records indirect fire that will fall after a delay of so many periods.",
	 .args = {{ARG_LITERAL, "fire-mission"},
		  {ARG_NAME, "NAME", "Name", .suggests = suggests_fire_mission},
		  MISSION_ARGS},
	 .run = run_fire_mission},
	{"place", "Lay a smoke screen", "Records a smoke screen, which stays until it is removed.",
	 .args = {{ARG_LITERAL, "screen"}, {ARG_NAME, "NAME", "Name", .suggests = suggests_screen}},
	 .run = run_screen},
	{0},
};
