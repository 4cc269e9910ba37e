/* The `move` command: who may go where, and what follows from the roll. */
#include "../rules/casualties.h"
#include "../rules/deployment.h"
#include "../rules/effects.h"
#include "../rules/hazards.h"
#include "../rules/markers.h"
#include "../rules/passengers.h"
#include "adjutant/figures.h"
#include "adjutant/json.h"
#include "adjutant/marker.h"
#include "adjutant/memory.h"
#include "commands.h"
#include "preview.h"
#include "stride.h"
#include "terrain.h"

enum { QUESTION_ROWS = 4 };

const struct field move_fields[] = {
	{WORD_FIELD(move, pace, stride_pace_words)},
	{WORD_FIELD(move, ground, coc_ground_words)},
	{WORD_FIELD(move, obstacle, coc_obstacle_words)},
	{FLAG_FIELD(move, soft)},
	{NUMBER_FIELD(move, heavy_dice, 0, DICE_MAX)},
	{NUMBER_FIELD(move, heavy_inches, 0, COC_MAX_COUNT)},
	{NUMBER_FIELD(move, major_dice, 0, DICE_MAX)},
	{NUMBER_FIELD(move, major_inches, 0, COC_MAX_COUNT)},
	{0},
};

static bool suits(const struct game *game, const struct piece *mover, enum pace pace)
{
	return stride_is_driven(pace) == piece_is(game, mover, TRAIT_VEHICLE);
}

static void object_to_troops(struct game *game, const struct piece *troops)
{
	struct phrase label = piece_label(game, troops);
	enum team_status status = coc_status(game, troops);

	if (coc_troops(troops)->in_strike)
		game_object(game, "Move it this once; it stays in the strike.",
			    "%s is in the mortar strike, and cannot move while it lasts.",
			    label.text);
	if (troops->markers[MARKER_IMMOBILISED])
		game_object(game, "Move it this once; it stays immobilised.", "%s is immobilised.",
			    label.text);
	if (status != TEAM_NORMAL)
		game_object(
			game,
			phrase_format("Move it this once; it stays %s.", coc_status_name(status))
				.text,
			"%s is %s and cannot move.", label.text, coc_status_name(status));
}

static bool check_mover(struct game *game, const struct piece *mover, enum pace pace)
{
	if (!suits(game, mover, pace))
		return game_refuse(game, "%s has no %s pace; it goes %s",
				   piece_label(game, mover).text, stride_pace_words[pace],
				   stride_is_driven(pace) ? "tactical, normal or double"
							  : "cautious, rapid or flat-out");
	coc_object_to_damage(game, mover,
			     (const int[]){MARKER_COMMANDER_PANICS, MARKER_DRIVER_PANICS,
					   MARKER_DRIVER_DEAD,
					   pace == PACE_CAUTIOUS ? MARKER_ENGINE_DAMAGED : 0, 0});
	FOR_TROOPS_OF (troops, game, mover)
		object_to_troops(game, troops);
	coc_object_to_riding(game, mover);
	if (coc_effect_of_kind(game, KIND_AIRCRAFT))
		game_object(game, "Move it this once; the aircraft stay.",
			    "Nothing moves while the aircraft are overhead.");
	return true;
}

/* Why the rules forbid a move by way of this terrain, or NULL. */
static const char *bar_to(const struct piece *mover, enum pace pace, const struct terrain *terrain)
{
	bool driven = stride_is_driven(pace);

	if (driven && terrain->ground == GROUND_HEAVY)
		return "is heavy going, impassable to vehicles";
	if (driven && terrain->ground == GROUND_ROUGH && coc_troops(mover)->speed == SPEED_WHEELED)
		return "is rough ground, open only to tracks";
	if (!driven && terrain_obstacle(terrain) != OBSTACLE_NONE && pace != PACE_NORMAL)
		return "is an obstacle, crossed only at the normal pace";
	if (terrain->ground != GROUND_OPEN && pace == PACE_DOUBLE)
		return "is not open ground, which the double needs";
	return NULL;
}

/* Why wire or a roadblock stops this mover, or NULL. */
static const char *bar_of_item(const struct piece *mover, enum pace pace, enum item_role role)
{
	bool driven = stride_is_driven(pace);

	if (role == ITEM_WIRE && (!driven || coc_troops(mover)->speed == SPEED_WHEELED ||
				  coc_troops(mover)->hull == HULL_SOFT))
		return "stops all but fully tracked vehicles";
	if (role != ITEM_ROADBLOCK)
		return NULL;
	return driven ? "stops vehicles"
		      : bar_to(mover, pace, &(struct terrain){.obstacle = OBSTACLE_MINOR});
}

static void object_to_passing(struct game *game, const struct piece *feature, const char *bar)
{
	game_object(game,
		    phrase_format("Move past %s as if it were not there.", feature->name).text,
		    "%s %s.", feature->name, bar);
}

static bool hinders_moves(enum item_role role)
{
	return role == ITEM_MINEFIELD || role == ITEM_WIRE || role == ITEM_ROADBLOCK;
}

static bool go_by_item(struct game *game, const struct piece *mover, struct piece *item,
		       struct move *move)
{
	enum item_role role = coc_item_role(item);
	const char *bar = bar_of_item(mover, (enum pace)move->pace, role);

	if (!hinders_moves(role))
		return game_refuse(game, "%s does not hinder a move; leave it out.", item->name);
	coc_deploy(game, item);
	if (bar)
		object_to_passing(game, item, bar);
	else if (role == ITEM_ROADBLOCK)
		move->obstacle = larger_of(move->obstacle, OBSTACLE_MINOR);
	else if (role == ITEM_MINEFIELD)
		game_log(game, TONE_PROMPT, "We lack the rule for entering %s: record any harm.",
			 item->name);
	else if (coc_troops(mover)->hull == HULL_CARRIER)
		game_log(game, TONE_PROMPT, "%s stops a half-track: only full tracks cross it.",
			 item->name);
	return true;
}

static bool go_by(struct game *game, const struct args *args, const struct piece *feature,
		  struct move *move)
{
	const struct terrain *terrain = coc_terrain(feature);
	enum pace pace = (enum pace)move->pace;
	enum obstacle obstacle = terrain_obstacle(terrain);
	const char *bar = bar_to(arg_piece(args, "TEAM|UNIT"), pace, terrain);
	bool on_foot = !stride_is_driven(pace);

	if (terrain->stream == STREAM_DEEP)
		return game_refuse(
			game,
			"%s is too deep to cross without a bridge; if there is one, leave it out",
			feature->name);
	if (!bar && on_foot && obstacle == OBSTACLE_MAJOR) {
		if (!figure_need(game, "major_obstacle"))
			return false;
		move->major_dice = rule_figure(game, "major_obstacle", "dice");
		move->major_inches = rule_figure(game, "major_obstacle", "inches");
		bar = move->major_dice ? NULL : "is a major obstacle, which infantry cannot cross";
	}
	if (bar) {
		object_to_passing(game, feature, bar);
		return true;
	}
	if (terrain->ground == GROUND_HEAVY) {
		if (!figure_need(game, "heavy_going"))
			return false;
		move->heavy_dice = rule_figure(game, "heavy_going", "dice");
		move->heavy_inches = rule_figure(game, "heavy_going", "inches");
	}
	move->soft |= terrain->soft && !on_foot;
	move->ground = larger_of(move->ground, terrain->ground);
	move->obstacle = larger_of(move->obstacle, (int)obstacle);
	return true;
}

static void remind_driver(struct game *game, const struct piece *vehicle, const struct args *args)
{
	for (int i = 0; i < args->round_count; i++) {
		const struct piece *feature = round_piece(args, i, "FEATURE");

		if (!piece_is(game, feature, TRAIT_TERRAIN))
			continue;
		if (terrain_obstacle(coc_terrain(feature)) != OBSTACLE_NONE)
			game_log(game, TONE_NOTICE,
				 "%s is not counted: see your book for vehicles at obstacles.",
				 feature->name);
	}
	if (coc_troops(vehicle)->shock > 0)
		game_log(game, TONE_NOTICE, "Its Shock does not slow it" OUR_READING ".");
}

/* Troops may be leaving the ground that they are in, so it counts only if it is named. */
static void remind_of_going(struct game *game, const struct piece *mover, const struct move *move)
{
	FOR_TROOPS_OF (troops, game, mover) {
		const struct piece *feature = coc_terrain_around(game, troops);

		if (feature && coc_terrain(feature)->ground > move->ground) {
			game_log(game, TONE_NOTICE, "It starts in %s, which counts only if named.",
				 feature->name);
			return;
		}
	}
}

static void remind(struct game *game, const struct args *args, const struct move *move)
{
	const struct piece *mover = arg_piece(args, "TEAM|UNIT");
	int shock = stride_shock(game, (enum pace)move->pace);

	remind_of_going(game, mover, move);
	if (piece_is(game, mover, TRAIT_VEHICLE))
		remind_driver(game, mover, args);
	if (shock > 0)
		game_log(game, TONE_CAUTION, "The double costs each team %d Shock%s.", shock,
			 rule_label(game, "double_shock", ""));
	if (coc_effect_of_kind(game, KIND_MORTAR_STRIKE))
		game_log(game, TONE_NOTICE, "Nothing may move in the mortar strike's square.");
	if (move->soft && figure_is_known(game, "soft_ground"))
		game_log(game, TONE_NOTICE, "The ground is soft, so it then tests.");
	else if (move->soft)
		figure_offer(
			game, "soft_ground",
			"The ground is soft: test for being immobilised, or look the test up.");
}

static void ask_move(struct game *game, const struct piece *mover, const struct move *move,
		     const struct stride *stride)
{
	struct phrase label = piece_label(game, mover);
	const char *pace = stride_pace_words[move->pace];
	struct ask ask = {
		.kind = QUESTION_MOVE,
		.side = piece_force(game, mover),
		.subject = mover->ref,
		.dice = stride->dice.terms[0].count,
		.data = move,
	};

	game_log(game, TONE_PLAIN, "%s starts a %s move: %s.", label.text, pace,
		 stride->working.text);
	question_ask(game, ask, "%s makes a %s move: roll %s.", label.text, pace,
		     phrase_count(ask.dice, "die", "dice").text);
}

static bool run_move(struct game *game, const struct args *args)
{
	struct piece *mover = arg_piece(args, "TEAM|UNIT");
	struct move move = {.pace = arg_number(args, "PACE")};
	struct stride stride;

	if (!check_mover(game, mover, (enum pace)move.pace))
		return false;
	for (int i = 0; i < args->round_count; i++) {
		struct piece *feature = round_piece(args, i, "FEATURE");

		if (piece_is(game, feature, TRAIT_ITEM) ? !go_by_item(game, mover, feature, &move)
							: !go_by(game, args, feature, &move))
			return false;
	}
	stride = stride_of(game, mover, &move);
	coc_deploy(game, mover);
	ask_move(game, mover, &move, &stride);
	remind(game, args, &move);
	stride_show(&stride, preview_rows_left(game->outcome), &game->outcome->page);
	return true;
}

static void arrive(struct game *game, struct piece *troops, enum pace pace)
{
	coc_lift_marker(game, troops, MARKER_OVERWATCH, "moving");
	if (pace != PACE_TACTICAL) {
		coc_lift_marker(game, troops, MARKER_TACTICAL, "moving");
	} else if (!troops->markers[MARKER_TACTICAL] && coc_status(game, troops) == TEAM_NORMAL) {
		marker_put(game, troops, MARKER_TACTICAL);
		game_log(game, TONE_NOTICE, "%s is Tactical.", piece_label(game, troops).text);
	}
	marker_put(game, troops, MARKER_MOVED);
}

static bool answer_move(struct game *game, const struct args *args)
{
	const struct piece *mover = piece_at(game, args->question->subject);
	const struct move *move = coc_move(args->question);
	struct stride stride = stride_of(game, mover, move);
	int inches = stride_inches(&stride, dice_total(&stride.dice, &args->faces));
	int shock = stride_shock(game, (enum pace)move->pace);

	game_log(game, TONE_STRONG, "%s rolls %s and moves %d\": %s.",
		 piece_label(game, mover).text, faces_phrase(&args->faces).text, inches,
		 stride.working.text);
	game_task(game, "Move %s up to %d\".", piece_label(game, mover).text, inches);
	/* A move from an earlier Turn leaves its Shock, but the markers have changed since. */
	FOR_TROOPS_OF (troops, game, mover) {
		if (!question_is_from_earlier_turn(game, args->question))
			arrive(game, troops, (enum pace)move->pace);
		if (shock > 0)
			coc_hit(game, troops, 0, shock);
	}
	if (move->soft)
		coc_test_soft_ground(game, mover);
	json_number(&game->outcome->result, "inches", inches);
	return true;
}

static bool answer_stay(struct game *game, const struct args *args)
{
	game_log(game, TONE_PLAIN, "The move of %s is left to the players.",
		 piece_label(game, piece_at(game, args->question->subject)).text);
	return true;
}

void move_show(const struct game *game, const struct question *question, struct view *view)
{
	struct stride stride =
		stride_of(game, piece_at(game, question->subject), coc_move(question));

	view_line(view, TONE_PLAIN, "It goes %s.", stride.working.text);
	stride_show(&stride, QUESTION_ROWS, view);
}

static bool offers_mover(const struct game *game, const struct args *args,
			 const struct piece *piece)
{
	FOR_TROOPS_OF (troops, game, piece)
		if (coc_status(game, troops) != TEAM_NORMAL ||
		    troops->markers[MARKER_IMMOBILISED] || coc_troops(troops)->in_strike)
			return false;
	return true;
}

static void pace_choices(const struct game *game, const struct args *args, struct choices *choices)
{
	const struct piece *mover = arg_piece(args, "TEAM|UNIT");

	for (enum pace pace = 0; pace < PACE_COUNT; pace++) {
		struct move move = {.pace = (int)pace};
		struct phrase note = {0};

		if (mover && !suits(game, mover, pace))
			continue;
		if (mover)
			note = without_edition_label(stride_of(game, mover, &move).working.text);
		if (stride_shock(game, pace) > 0)
			note = phrase_format("%s, then %d Shock a team", note.text,
					     stride_shock(game, pace));
		choices_add(choices, stride_pace_words[pace], stride_pace_words[pace], note.text);
	}
}

static struct phrase suggest_pace(const struct game *game, const struct args *args)
{
	bool driven = piece_is(game, arg_piece(args, "TEAM|UNIT"), TRAIT_VEHICLE);

	return phrase_format("%s", stride_pace_words[driven ? PACE_RAPID : PACE_NORMAL]);
}

/* Open ground makes no difference, so it is not offered. */
static void feature_choices(const struct game *game, const struct args *args,
			    struct choices *choices)
{
	FOR_PIECES (feature, game, 0, TRAIT_TERRAIN) {
		struct phrase going = terrain_going_words(coc_terrain(feature));

		if (*going.text)
			choices_add(choices, piece_path(game, feature).text, feature->name,
				    going.text)
				->piece = feature->ref;
	}
	FOR_STANDING (item, game, 0, TRAIT_ITEM)
		if (hinders_moves(coc_item_role(item)))
			choices_add(choices, piece_path(game, item).text,
				    piece_label(game, item).text,
				    coc_role_words[coc_item_role(item)])
				->piece = item->ref;
}

const struct command move_commands[] = {
	{"move", "Move",
	 "Asks for a move's dice and says the inches, allowing for the features "
	 "named.",
	 COMMAND_WAITS | COMMAND_REVIEW,
	 .args = {{ARG_PIECE, "TEAM|UNIT", "Who", .traits = TRAITS_OF_UNITS,
		   .offers = offers_mover},
		  {ARG_WORD, "PACE", "Pace", .words = stride_pace_words, .choices = pace_choices,
		   .suggests = suggest_pace},
		  {ARG_PIECE, "FEATURE", "Through or over", .optional = true, .repeats = true,
		   .traits = TRAIT_TERRAIN | TRAIT_ITEM, .prefers = TRAIT_TERRAIN,
		   .choices = feature_choices}},
	 .run = run_move},
	{0},
};

const struct command move_answers[] = {
	DICE_ANSWER(answer_move),
	WORD_ANSWER("skip", "Skip", answer_stay),
	{0},
};
