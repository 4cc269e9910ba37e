#include "missions.h"

#include "records.h"
#include "steps.h"

int mission_kind_of_step(int step)
{
	if (step == STEP_INDIRECT_FIRE)
		return KIND_FIRE_MISSION;
	return step == STEP_AIR_ATTACKS ? KIND_STRIKE : 0;
}

static int step_of(int kind)
{
	return kind == KIND_STRIKE ? STEP_AIR_ATTACKS : STEP_INDIRECT_FIRE;
}

static const char *noun_of(int kind)
{
	return kind == KIND_STRIKE ? "air strike" : "fire mission";
}

/* One that a correction has left overdue is resolved at the next chance. */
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

void missions_resolve(struct game *game, int kind)
{
	FOR_PIECES (piece, game, 0, TRAIT_PLACED) {
		if (!mission_is_due(game, piece, kind))
			continue;
		game_log(game, TONE_PLAIN, "Take off %s: the %s is over.",
			 mission_label(game, piece).text, noun_of(kind));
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
	game_heading(game, periods_steps[game->state->step]);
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
