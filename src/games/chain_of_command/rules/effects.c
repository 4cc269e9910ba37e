#include "effects.h"

#include "adjutant/memory.h"
#include "deployment.h"

enum { FIRE_SMOKE_GROWTH = 6, FIRE_SMOKE_LONGEST = 18 };

static const char *const time_words[] = {"phases", "turns", NULL};

struct piece *coc_effect_of_kind(const struct game *game, enum coc_kind kind)
{
	FOR_PIECES (piece, game, 0, TRAIT_PLACED)
		if (piece->kind == (int)kind)
			return piece;
	return NULL;
}

bool coc_is_raining(const struct game *game)
{
	const struct piece *rain = coc_effect_of_kind(game, KIND_RAIN);

	return rain && coc_effect(rain)->from_turn <= game->state->turn;
}

struct piece *coc_place(struct game *game, enum coc_kind kind, const char *name)
{
	return piece_add(game, (int)kind, 0, piece_free_name(game, (int)kind, 0, name).text);
}

static void spend_round(struct game *game, struct piece *barrage)
{
	int left = --coc_effect(barrage)->rounds;

	if (left > 0) {
		game_log(game, TONE_PLAIN, "%s: %s left.", barrage->name,
			 phrase_count(left, "round", "rounds").text);
		return;
	}
	game_log(game, TONE_NOTICE, "Take off %s: it is out of rounds.", barrage->name);
	piece_task_take_off(game, barrage);
	game_brief(game, BRIEF_OTHER, "%s would end", barrage->name);
	piece_erase(game, barrage);
}

void coc_fire_round(struct game *game, struct piece *barrage)
{
	coc_effect(barrage)->fired = true;
	if (coc_effect(barrage)->uncounted)
		game_log(game, TONE_PLAIN, "%s goes on to the Turn End.", barrage->name);
	else
		spend_round(game, barrage);
}

void coc_unblock(struct game *game, struct piece *jop)
{
	if (coc_jop(jop)->under_strike || coc_jop(jop)->blocked_to_turn)
		return;
	jop->markers[MARKER_BLOCKED] = 0;
	game_log(game, TONE_GOOD, "%s is no longer blocked.", piece_label(game, jop).text);
}

struct phrase coc_time_left(const struct piece *countdown)
{
	if (countdown->kind != KIND_TURN_COUNTDOWN)
		return phrase_count(coc_effect(countdown)->phases, "Phase to go", "Phases to go");
	return phrase_count(coc_effect(countdown)->turns, "Turn to go", "Turns to go");
}

static void say_countdown(struct game *game, const struct piece *countdown, enum tone tone)
{
	game_log(game, tone, "%s: %s.", countdown->name, coc_time_left(countdown).text);
}

static void count_down(struct game *game, struct piece *countdown)
{
	struct effect *effect = coc_effect(countdown);
	int *left = countdown->kind == KIND_COUNTDOWN ? &effect->phases : &effect->turns;

	if (--*left > 0) {
		say_countdown(game, countdown, TONE_FAINT);
		return;
	}
	game_log(game, TONE_WARNING, "%s: the countdown has run out.", countdown->name);
	piece_erase(game, countdown);
}

static void spread(struct game *game, struct piece *smoke)
{
	struct effect *effect = coc_effect(smoke);

	if (effect->length >= FIRE_SMOKE_LONGEST)
		return;
	effect->length = smaller_of(effect->length + FIRE_SMOKE_GROWTH, FIRE_SMOKE_LONGEST);
	game_log(game, TONE_NOTICE, "%s grows to %d\" long.", smoke->name, effect->length);
	game_task(game, "Lengthen %s to %d\".", smoke->name, effect->length);
}

void coc_end_strike(struct game *game)
{
	FOR_PIECES (troops, game, 0, TRAIT_TROOPS)
		coc_troops(troops)->in_strike = false;
	FOR_STANDING (jop, game, 0, TRAIT_JOP) {
		if (!coc_jop(jop)->under_strike)
			continue;
		coc_jop(jop)->under_strike = false;
		coc_unblock(game, jop);
	}
}

static void lift_strike(struct game *game, struct piece *strike)
{
	game_log(game, TONE_NOTICE, "%s lifts: troops may move in its square.", strike->name);
	coc_end_strike(game);
	piece_erase(game, strike);
}

static void fly_off(struct game *game, struct piece *aircraft)
{
	game_log(game, TONE_NOTICE, "The aircraft have gone: troops may move again.");
	piece_erase(game, aircraft);
}

static void for_each_of_kind(struct game *game, enum coc_kind kind,
			     void (*visit)(struct game *game, struct piece *piece))
{
	FOR_PIECES (piece, game, 0, TRAIT_PLACED)
		if (piece->kind == (int)kind)
			visit(game, piece);
}

void coc_effects_end_phase(struct game *game)
{
	for_each_of_kind(game, KIND_MORTAR_STRIKE, lift_strike);
	for_each_of_kind(game, KIND_AIRCRAFT, fly_off);
	for_each_of_kind(game, KIND_COUNTDOWN, count_down);
	for_each_of_kind(game, KIND_FIRE_SMOKE, spread);
}

void coc_count_turns_down(struct game *game)
{
	for_each_of_kind(game, KIND_TURN_COUNTDOWN, count_down);
}

/* Players name smoke after where it lies, and "hedge" alone would seem to mean the hedge. */
static struct phrase smoke_label(const struct piece *smoke)
{
	return phrase_format("%s%s", smoke->name,
			     text_mentions(smoke->name, "smoke") ? "" : " smoke");
}

static void blow_away(struct game *game, struct piece *smoke)
{
	struct phrase label = smoke_label(smoke);

	game_log(game, TONE_NOTICE, "Take off %s.", label.text);
	game_task(game, "Take %s off the table.", label.text);
	game_brief(game, BRIEF_OTHER, "%s would go", label.text);
	piece_erase(game, smoke);
}

void coc_clear_smoke(struct game *game)
{
	for_each_of_kind(game, KIND_SMOKE, blow_away);
}

static void cease_fire(struct game *game, struct piece *barrage)
{
	game_log(game, TONE_NOTICE, "Take off %s: it ends with the Turn.", barrage->name);
	piece_task_take_off(game, barrage);
	game_brief(game, BRIEF_OTHER, "%s would end", barrage->name);
	piece_erase(game, barrage);
}

void coc_spend_ammunition(struct game *game)
{
	bool all_end = rule_setting(game, "barrages_end_with_turn");

	for_each_of_kind(game, KIND_BOMBARDMENT, all_end ? cease_fire : spend_round);
	for_each_of_kind(game, KIND_BARRAGE, all_end ? cease_fire : spend_round);
}

static bool run_place_smoke(struct game *game, const struct args *args)
{
	const struct piece *smoke = piece_add(game, KIND_SMOKE, 0, arg_text(args, "NAME"));

	if (!smoke)
		return false;
	game_log(game, TONE_NOTICE, "%s is on the table until the Turn End.",
		 smoke_label(smoke).text);
	return true;
}

static bool place_rounds(struct game *game, enum coc_kind kind, const struct args *args)
{
	const struct piece *piece = piece_add(game, (int)kind, 0, arg_text(args, "NAME"));
	const struct piece *side = arg_piece(args, "SIDE");

	if (!piece)
		return false;
	coc_effect(piece)->rounds = arg_number(args, "ROUNDS");
	coc_effect(piece)->side = side ? side->ref : 0;
	game_log(game, TONE_NOTICE, "%s begins, with %s.", piece->name,
		 phrase_count(arg_number(args, "ROUNDS"), "round", "rounds").text);
	if (kind == KIND_BOMBARDMENT)
		game->outcome->offer = "bombard";
	return true;
}

static bool run_place_bombardment(struct game *game, const struct args *args)
{
	return place_rounds(game, KIND_BOMBARDMENT, args);
}

static bool run_place_barrage(struct game *game, const struct args *args)
{
	return place_rounds(game, KIND_BARRAGE, args);
}

static bool run_place_countdown(struct game *game, const struct args *args)
{
	bool in_turns = arg_number(args, "phases|turns") != 0;
	const struct piece *countdown = piece_add(
		game, in_turns ? KIND_TURN_COUNTDOWN : KIND_COUNTDOWN, 0, arg_text(args, "NAME"));

	if (!countdown)
		return false;
	if (in_turns)
		coc_effect(countdown)->turns = arg_number(args, "N");
	else
		coc_effect(countdown)->phases = arg_number(args, "N");
	say_countdown(game, countdown, TONE_NOTICE);
	return true;
}

static bool run_use(struct game *game, const struct args *args)
{
	struct piece *piece = arg_piece(args, "ITEM");

	if (piece_is(game, piece, TRAIT_ROUNDS)) {
		coc_fire_round(game, piece);
		return true;
	}
	if (coc_item(piece)->uses == 0)
		game_object(game, "Use it once more.", "%s is used up.",
			    piece_label(game, piece).text);
	coc_deploy(game, piece);
	coc_item(piece)->uses = larger_of(coc_item(piece)->uses - 1, 0);
	game_log(game, TONE_PLAIN, "%s is used: %d left.", piece_label(game, piece).text,
		 coc_item(piece)->uses);
	return true;
}

static bool has_uses(const struct game *game, const struct args *args, const struct piece *piece)
{
	return piece_is(game, piece, TRAIT_ROUNDS) || coc_item(piece)->uses > 0;
}

static struct phrase suggest_smoke(const struct game *game, const struct args *args)
{
	return piece_free_name(game, KIND_SMOKE, 0, "Smoke");
}

static struct phrase suggest_bombardment(const struct game *game, const struct args *args)
{
	return piece_free_name(game, KIND_BOMBARDMENT, 0, "Bombardment");
}

static struct phrase suggest_barrage(const struct game *game, const struct args *args)
{
	return piece_free_name(game, KIND_BARRAGE, 0, "Smoke barrage");
}

static struct phrase suggest_countdown(const struct game *game, const struct args *args)
{
	return piece_free_name(game, KIND_COUNTDOWN, 0, "Countdown");
}

/* A side's own seat speaks for that side, and a shared screen for the side that is playing. */
static struct phrase suggest_firing_side(const struct game *game, const struct args *args)
{
	int side = viewer_is_side(game->viewer) ? (int)game->viewer : game->state->active;

	return piece_path(game, piece_at(game, side));
}

#define ROUNDS_ARGS(word, suggest_name)                                                            \
	{                                                                                          \
		{ARG_LITERAL, word}, {ARG_NAME, "NAME", "Name", .suggests = (suggest_name)},       \
			{ARG_NUMBER, "ROUNDS", "Rounds", .least = 1, .most = COC_MAX_COUNT},       \
			{ARG_PIECE,                                                                \
			 "SIDE",                                                                   \
			 "Fired by",                                                               \
			 .optional = true,                                                         \
			 .traits = TRAIT_SIDE,                                                     \
			 .suggests = suggest_firing_side},                                         \
	}

const struct command coc_effect_commands[] = {
	{"place", "Place smoke", "Put down smoke that lasts to the Turn End.",
	 .args = {{ARG_LITERAL, "smoke"}, {ARG_NAME, "NAME", "Name", .suggests = suggest_smoke}},
	 .run = run_place_smoke},
	{"place", "Place a bombardment", "Begin a bombardment that lasts while it has rounds.",
	 .args = ROUNDS_ARGS("bombardment", suggest_bombardment), .run = run_place_bombardment},
	{"place", "Place a smoke barrage", "Begin a smoke barrage that lasts while it has rounds.",
	 .args = ROUNDS_ARGS("barrage", suggest_barrage), .run = run_place_barrage},
	{"place", "Start a countdown", "Count Phases or Turns down, and say when they run out.",
	 .args = {{ARG_LITERAL, "countdown"},
		  {ARG_NAME, "NAME", "Name", .suggests = suggest_countdown},
		  {ARG_NUMBER, "N", "How many", .least = 1, .most = COC_MAX_COUNT},
		  {ARG_WORD, "phases|turns", "Counted in", .optional = true, .words = time_words}},
	 .run = run_place_countdown},
	{"use", "Use an item or a round", "Spend one use of an item, or one round of a barrage.",
	 .args = {{ARG_PIECE, "ITEM", "What", .traits = TRAIT_ITEM | TRAIT_ROUNDS,
		   .offers = has_uses}},
	 .run = run_use},
	{0},
};
