#include "events.h"

#include <string.h>

#include "adjutant/marker.h"
#include "adjutant/memory.h"
#include "bombardment.h"
#include "casualties.h"
#include "effects.h"
#include "tables.h"

enum { FIRE_SMOKE_AT_FIRST = 6, RAIN_STOPS_ON = 3, STRIKE_DICE = 3, STRIKE_SHOCKS_ON = 4 };

static void start_fire(struct game *game, int force)
{
	const struct piece *smoke = coc_place(game, KIND_FIRE_SMOKE, "Fire smoke");
	struct buffer fuel = {0};

	if (!smoke)
		return;
	coc_effect(smoke)->length = FIRE_SMOKE_AT_FIRST;
	FOR_PIECES (feature, game, 0, TRAIT_TERRAIN)
		if (coc_terrain(feature)->flammable)
			buffer_list(&fuel, ", ", "%s", feature->name);
	game_log(game, TONE_NOTICE, "Whatever can burn closest to mid-table catches fire.");
	if (fuel.length > 0)
		game_log(game, TONE_PLAIN, "These can burn: %s.", buffer_text(&fuel));
	game_log(game, TONE_NOTICE, "Roll for the wind, and lay smoke 6\" wide and %d\" long.",
		 FIRE_SMOKE_AT_FIRST);
	game_task(game,
		  "Set fire to whatever can burn closest to mid-table. Roll for the wind, and "
		  "lay smoke 6\" wide and %d\" long.",
		  FIRE_SMOKE_AT_FIRST);
	buffer_free(&fuel);
}

static void send_reinforcements(struct game *game, int force)
{
	question_ask(game, (struct ask){QUESTION_REINFORCEMENTS, force, 0, 1},
		     "%s rolls a D6 for the number of men who arrive.",
		     force_name(game, force).text);
}

static void raise_fifth_column(struct game *game, int force)
{
	int enemy = other_side(piece_side(game, piece_at(game, force)));

	if (!piece_next_standing(game, NULL, enemy, TRAIT_JOP)) {
		game_log(game, TONE_FAINT, "The enemy has no Jump-Off Point to block.");
		return;
	}
	question_ask(game, (struct ask){QUESTION_BLOCK_JOP, force},
		     "%s picks an enemy Jump-Off Point to block until the end of Turn %d.",
		     force_name(game, force).text, game->state->turn + 1);
}

static void start_rain(struct game *game, int force)
{
	const struct piece *rain = coc_effect_of_kind(game, KIND_RAIN);

	if (!rain)
		rain = coc_place(game, KIND_RAIN, "Rain");
	if (!rain)
		return;
	coc_effect(rain)->from_turn = game->state->turn + 1;
	game_log(game, TONE_NOTICE, "Sight will be %d\" at most in Turn %d.",
		 rule_figure(game, "sight_limits", "in-rain"), game->state->turn + 1);
}

static void find_vintage(struct game *game, int force)
{
	struct force_record *record = coc_force(game, force);
	int before = record->force_morale;

	record->force_morale = smaller_of(before + 1, COC_MAX_MORALE);
	game_log(game, TONE_GOOD, "%s Force Morale %d → %d.", force_name(game, force).text, before,
		 record->force_morale);
}

static void call_strike(struct game *game, int force)
{
	if (!coc_place(game, KIND_MORTAR_STRIKE, "Mortar strike"))
		return;
	game_log(game, TONE_NOTICE, "Nothing moves in its square until the next Phase ends.");
	question_ask(game, (struct ask){QUESTION_STRIKE_AREA, force},
		     "Find the 24\" square with your book's grid. Which teams, vehicles and "
		     "Jump-Off Points are in it?");
}

static void send_aircraft(struct game *game, int force)
{
	if (coc_effect_of_kind(game, KIND_AIRCRAFT) || coc_place(game, KIND_AIRCRAFT, "Aircraft"))
		game_log(game, TONE_NOTICE, "Nothing moves until the next Phase ends.");
}

/* In the order of coc_event_words. An event with nothing to record is only said. */
static const struct random_event {
	const char *title;
	void (*happen)(struct game *game, int force);
	const char *said;
} events[] = {
	{"Fire", start_fire},
	{"Reinforcements", send_reinforcements},
	{"Fifth column", raise_fifth_column},
	{"Heavy rain", start_rain},
	{"Fine vintage", find_vintage},
	{"Mortar strike", call_strike},
	{"Stray barrage", .said = "Find where it falls, and what it does, in your book."},
	{"Aircraft", send_aircraft},
	{"Informer", .said = "The roller's opponent must deploy a unit now."},
};

static const struct random_event *event_for(const struct game *game, int face)
{
	return &events[text_find_word(rule_words(game, "random_events")[face - 1],
				      coc_event_words)];
}

const char *coc_event_title(const struct game *game, int face)
{
	return event_for(game, face)->title;
}

void coc_ask_random_event(struct game *game, int force)
{

	game_heading(game, EVENT_HEADING);
	question_ask(game, (struct ask){QUESTION_RANDOM_EVENT, force, 0, 1},
		     "%s rolls a D6 for the Random Event.", force_name(game, force).text);
	game_heading(game, "");
}

bool coc_event_is_in_hand(const struct game *game)
{
	FOR_QUESTIONS (question, game)
		if (!question->overtaken && strcmp(question->heading, EVENT_HEADING) == 0)
			return game->state->step == STEP_LEADERS;
	return false;
}

static bool answer_event(struct game *game, const struct args *args)
{
	int force = question_force(args->question);
	int face = args->faces.face[0];
	const struct random_event *event = event_for(game, face);

	game_log(game, TONE_HEADING, "%s rolls %d: %s.", force_name(game, force).text, face,
		 event->title);
	if (event->happen) {
		event->happen(game, force);
	} else {
		game_log(game, TONE_NOTICE, "%s", event->said);
		game_task(game, "%s: %s", event->title, event->said);
	}
	return !game->outcome->refused;
}

const struct command coc_random_event_answers[] = {
	DICE_ANSWER(answer_event),
	WORD_ANSWER("skip", "Skip", coc_skip_question),
	{0},
};

static bool answer_rain(struct game *game, const struct args *args)
{
	struct piece *rain = coc_effect_of_kind(game, KIND_RAIN);
	int face = args->faces.face[0];

	if (face < RAIN_STOPS_ON) {
		game_log(game, TONE_NOTICE, "Rolled %d: it rains on.", face);
		return true;
	}
	game_log(game, TONE_GOOD, "Rolled %d: the rain stops.", face);
	if (rain)
		piece_erase(game, rain);
	return true;
}

const struct command coc_rain_answers[] = {DICE_ANSWER(answer_rain), {0}};

static bool is_enemy_jop(const struct game *game, const struct args *args, const struct piece *jop)
{
	const struct question *question = question_in_hand(game);

	return question && piece_side(game, jop) != question->side;
}

/* A block that the players put there lasts until they lift it, whatever comes on top. */
static bool is_blocked_by_hand(const struct piece *jop)
{
	return jop->markers[MARKER_BLOCKED] && !coc_jop(jop)->under_strike &&
	       !coc_jop(jop)->blocked_to_turn;
}

static bool answer_jop(struct game *game, const struct args *args)
{
	struct piece *jop = arg_piece(args, "JOP");

	if (piece_side(game, jop) == args->question->side)
		game_object(game, "Block this one instead.",
			    "Pick one of the enemy's Jump-Off Points.");
	/* A revision may have left the question open since an earlier Turn. */
	int last_turn =
		1 + (args->question->from_turn ? args->question->from_turn : game->state->turn);

	game_log(game, TONE_NOTICE, "%s %s blocked until the end of Turn %d.",
		 piece_label(game, jop).text, last_turn < game->state->turn ? "was" : "is",
		 last_turn);
	if (last_turn < game->state->turn)
		return true;
	if (!is_blocked_by_hand(jop))
		coc_jop(jop)->blocked_to_turn = last_turn;
	marker_put(game, jop, MARKER_BLOCKED);
	return true;
}

const struct command coc_block_jop_answers[] = {
	{"answer", "Choose the point", "Name the enemy Jump-Off Point to block.",
	 .args = {{ARG_PIECE, "JOP", "Jump-Off Point", .traits = TRAIT_JOP,
		   .offers = is_enemy_jop}},
	 .run = answer_jop},
	WORD_ANSWER("skip", "Skip", coc_skip_question),
	{0},
};

static bool was_named(const struct args *args, const struct piece *piece)
{
	for (int i = 0; i < args->round_count; i++) {
		int named = round_piece(args, i, "PATH")->ref;

		if (named == piece->ref || named == piece->parent)
			return true;
	}
	return false;
}

static void strike(struct game *game, struct piece *piece)
{
	struct ask ask = {QUESTION_STRIKE, piece_force(game, piece), piece->ref, STRIKE_DICE};
	struct phrase label = piece_label(game, piece);

	if (piece_is(game, piece, TRAIT_JOP)) {
		coc_jop(piece)->under_strike = !is_blocked_by_hand(piece);
		marker_put(game, piece, MARKER_BLOCKED);
		game_log(game, TONE_NOTICE, "%s is blocked until the next Phase ends.", label.text);
		return;
	}
	coc_troops(piece)->in_strike = coc_effect_of_kind(game, KIND_MORTAR_STRIKE) != NULL;
	game_log(game, TONE_CAUTION, "%s is under the strike.", label.text);
	question_ask(game, ask, "%s is under the strike. Roll %dD6: each %d or more is a Shock.",
		     label.text, STRIKE_DICE, STRIKE_SHOCKS_ON);
}

static bool answer_area(struct game *game, const struct args *args)
{
	FOR_STANDING (piece, game, 0, TRAIT_TROOPS | TRAIT_JOP)
		if (was_named(args, piece))
			strike(game, piece);
	return true;
}

static bool answer_empty_area(struct game *game, const struct args *args)
{
	game_log(game, TONE_PLAIN, "The strike falls on empty ground.");
	return true;
}

static void list_for_strike(const struct game *game, const struct args *args,
			    struct choices *choices)
{
	coc_list_targets(game, question_in_hand(game)->side, args->command->args->traits, choices);
}

const struct command coc_strike_area_answers[] = {
	{"answer", "Choose who is in it", "Name all that is in the square.",
	 .args = {{ARG_PIECE, "PATH", "In the square", .repeats = true,
		   .traits = TRAIT_GROUP | TRAIT_TROOPS | TRAIT_JOP, .is_never_default = true,
		   .choices = list_for_strike}},
	 .run = answer_area},
	WORD_ANSWER("none", "Nobody", answer_empty_area),
	{0},
};

static bool answer_strike(struct game *game, const struct args *args)
{
	struct piece *troops = piece_at(game, args->question->subject);

	game_log(game, TONE_PLAIN, "The strike rolls %s.", faces_phrase(&args->faces).text);
	if (piece_is(game, troops, TRAIT_TROOPS))
		coc_hit(game, troops, 0, faces_at_least(&args->faces, STRIKE_SHOCKS_ON));
	return true;
}

const struct command coc_strike_answers[] = {DICE_ANSWER(answer_strike), {0}};
