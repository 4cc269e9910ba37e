#include "hazards.h"

#include "adjutant/figures.h"
#include "adjutant/marker.h"
#include "adjutant/memory.h"
#include "casualties.h"

static struct phrase dice_words(int count)
{
	return count == 1 ? phrase_format("a D6") : phrase_format("%dD6", count);
}

static struct phrase up_to(int total, int dice)
{
	return phrase_format("%d%s", total, total == dice ? "" : " or less");
}

void coc_test_soft_ground(struct game *game, const struct piece *vehicle)
{
	struct phrase label = piece_label(game, vehicle);

	if (!figure_is_known(game, "soft_ground")) {
		game_task(game, "Test %s on the soft ground, and mark it if it is immobilised.",
			  label.text);
		return;
	}
	int dice = rule_figure(game, "soft_ground", "dice");

	question_ask(
		game,
		(struct ask){QUESTION_SOFT_GROUND, piece_force(game, vehicle), vehicle->ref, dice},
		"%s rolls %s on the soft ground, and is immobilised on %s.", label.text,
		dice_words(dice).text,
		up_to(rule_figure(game, "soft_ground", "immobilised"), dice).text);
}

static bool answer_soft_ground(struct game *game, const struct args *args)
{
	struct piece *vehicle = piece_at(game, args->question->subject);
	struct phrase label = piece_label(game, vehicle);
	int total = faces_total(&args->faces);

	if (!figure_need(game, "soft_ground"))
		return false;
	if (total > rule_figure(game, "soft_ground", "immobilised")) {
		game_log(game, TONE_GOOD, "%s rolls %d, and drives on.", label.text, total);
		return true;
	}
	marker_put(game, vehicle, MARKER_IMMOBILISED);
	game_log(game, TONE_BAD, "%s rolls %d, and is immobilised.", label.text, total);
	game_task(game, "Stop %s on the soft ground, and mark it immobilised.", label.text);
	return true;
}

const struct command coc_soft_ground_answers[] = {
	DICE_ANSWER(answer_soft_ground),
	WORD_ANSWER("skip", "Skip", coc_skip_question),
	{0},
};

static void ask_if_freed(struct game *game, const struct piece *vehicle)
{
	struct ask ask = {QUESTION_IMMOBILISED, piece_force(game, vehicle), vehicle->ref};
	struct phrase label = piece_label(game, vehicle);

	if (!figure_is_known(game, "getting_free")) {
		question_ask(game, ask, "%s is immobilised, and tests. Does it get free?",
			     label.text);
		return;
	}
	ask.kind = QUESTION_GETTING_FREE;
	ask.dice = rule_figure(game, "getting_free", "dice");
	int freed = rule_figure(game, "getting_free", "freed");
	int for_good = smaller_of(rule_figure(game, "getting_free", "for-good"), freed - 1);

	question_ask(game, ask, "%s rolls %s: it gets free on %d+%s.", label.text,
		     dice_words(ask.dice).text, freed,
		     for_good < ask.dice ? ""
					 : phrase_format(", and is stuck for good on %s",
							 up_to(for_good, ask.dice).text)
						   .text);
}

void coc_test_vehicles(struct game *game)
{
	FOR_STANDING (vehicle, game, 0, TRAIT_VEHICLE) {
		if (!vehicle->markers[MARKER_IMMOBILISED] || coc_troops(vehicle)->stuck_for_good)
			continue;
		struct phrase label = piece_label(game, vehicle);

		game_log(game, TONE_NOTICE, "%s tests to get free.", label.text);
		game_brief(game, BRIEF_TEST, "%s would test to get free", label.text);
		ask_if_freed(game, vehicle);
	}
}

static bool settle_vehicle(struct game *game, const struct args *args, bool freed, bool for_good)
{
	struct piece *vehicle = piece_at(game, args->question->subject);
	struct phrase label = piece_label(game, vehicle);

	coc_troops(vehicle)->stuck_for_good = for_good;
	if (freed) {
		vehicle->markers[MARKER_IMMOBILISED] = 0;
		game_log(game, TONE_GOOD, "%s gets free.", label.text);
		game_task(game, "Take the immobilised marker off %s.", label.text);
		return true;
	}
	game_log(game, TONE_BAD, "%s stays immobilised%s.", label.text,
		 for_good ? " for the rest of the game" : "");
	return true;
}

static bool answer_freed(struct game *game, const struct args *args)
{
	return settle_vehicle(game, args, true, false);
}

static bool answer_stuck(struct game *game, const struct args *args)
{
	return settle_vehicle(game, args, false, false);
}

static bool answer_permanent(struct game *game, const struct args *args)
{
	return settle_vehicle(game, args, false, true);
}

static bool answer_getting_free(struct game *game, const struct args *args)
{
	int total = faces_total(&args->faces);

	if (!figure_need(game, "getting_free"))
		return false;
	bool freed = total >= rule_figure(game, "getting_free", "freed");

	game_log(game, TONE_PLAIN, "%s rolls %d.",
		 piece_label(game, piece_at(game, args->question->subject)).text, total);
	return settle_vehicle(game, args, freed,
			      !freed && total <= rule_figure(game, "getting_free", "for-good"));
}

static void ask_again_if_freed(struct game *game, const struct question *was)
{
	ask_if_freed(game, piece_at(game, was->subject));
}

static bool look_up_getting_free(struct game *game, const struct args *args)
{
	return figure_need_to_ask(game, "getting_free", args->question, ask_again_if_freed);
}

/* clang-format off */
#define VEHICLE_RESULTS \
	WORD_ANSWER("freed", "Freed", answer_freed), \
	WORD_ANSWER("stuck", "Still stuck", answer_stuck), \
	WORD_ANSWER("permanent", "Stuck for good", answer_permanent)
/* clang-format on */

const struct command coc_immobilised_answers[] = {
	VEHICLE_RESULTS,
	{LOOK_UP_ANSWER(look_up_getting_free)},
	{0},
};

const struct command coc_getting_free_answers[] = {
	DICE_ANSWER(answer_getting_free),
	VEHICLE_RESULTS,
	{0},
};

/* Whether the team's building is "unstable" or "collapsing"; or NULL, if it is in no danger. */
static const char *danger_to(const struct game *game, const struct piece *team)
{
	const struct piece *building = piece_at(game, team->in);

	if (building && building->markers[MARKER_COLLAPSING])
		return "collapsing";
	if (building && building->markers[MARKER_UNSTABLE])
		return "unstable";
	return NULL;
}

/* `what` is "dice", "shock" or "kill". */
static int building_figure(const struct game *game, const char *danger, const char *what)
{
	return rule_figure(game, "unsafe_buildings", phrase_format("%s-%s", danger, what).text);
}

static bool buildings_are_known(const struct game *game)
{
	return figure_is_known(game, "unsafe_buildings");
}

static bool buildings_are_unknown(const struct game *game)
{
	return !buildings_are_known(game);
}

static void ask_harm(struct game *game, const struct piece *team)
{
	const char *danger = danger_to(game, team);
	struct phrase test = {"It tests"};

	if (!danger)
		return;
	if (buildings_are_known(game))
		test = phrase_format("Roll %s (%s)",
				     dice_words(building_figure(game, danger, "dice")).text,
				     coc_harm_words(building_figure(game, danger, "shock"),
						    building_figure(game, danger, "kill"), 1)
					     .text);
	question_ask(game, (struct ask){QUESTION_BUILDING, piece_force(game, team), team->ref},
		     "%s is in %s, which is %s. %s: what kills and Shock?",
		     piece_label(game, team).text, piece_at(game, team->in)->name, danger,
		     test.text);
}

void coc_test_buildings(struct game *game)
{
	FOR_STANDING (team, game, 0, TRAIT_TEAM) {
		if (!danger_to(game, team))
			continue;
		const char *building = piece_at(game, team->in)->name;
		struct phrase label = piece_label(game, team);

		game_log(game, TONE_NOTICE, "%s tests in %s, which is %s.", label.text, building,
			 danger_to(game, team));
		game_brief(game, BRIEF_TEST, "%s would test in %s", label.text, building);
		ask_harm(game, team);
	}
}

static bool answer_harm(struct game *game, const struct args *args)
{
	coc_hit(game, piece_at(game, args->question->subject), arg_number(args, "KILLS"),
		arg_number(args, "SHOCK"));
	return true;
}

static bool answer_roll_harm(struct game *game, const struct args *args)
{
	struct piece *team = piece_at(game, args->question->subject);
	const char *danger = danger_to(game, team);
	struct faces faces;

	if (!danger)
		return game_refuse(game, "%s is no longer in an unsafe building; skip this test.",
				   piece_label(game, team).text);
	if (!figure_need(game, "unsafe_buildings"))
		return false;
	game_roll(game, building_figure(game, danger, "dice"), &faces);
	game_record_dice(game, args->question->side, "building", &faces);
	int kills = faces_at_least(&faces, building_figure(game, danger, "kill"));
	int shock = larger_of(
		faces_at_least(&faces, building_figure(game, danger, "shock")) - kills, 0);

	game_log(game, TONE_PLAIN, "%s rolls %s: %s, %d Shock.", piece_label(game, team).text,
		 faces_phrase(&faces).text, phrase_count(kills, "kill", "kills").text, shock);
	if (kills + shock > 0)
		coc_hit(game, team, kills, shock);
	return true;
}

static void ask_harm_again(struct game *game, const struct question *was)
{
	ask_harm(game, piece_at(game, was->subject));
}

static bool look_up_buildings(struct game *game, const struct args *args)
{
	return figure_need_to_ask(game, "unsafe_buildings", args->question, ask_harm_again);
}

const struct command coc_building_answers[] = {
	{"answer", "Kills and Shock", "Give the team's kills, then its Shock.",
	 .args = {{ARG_NUMBER, "KILLS", "Kills", .most = COC_MAX_FIGURES},
		  {ARG_NUMBER, "SHOCK", "Shock", .most = COC_MAX_SHOCK}},
	 .run = answer_harm},
	{"answer", "Roll for me", "Have the dice rolled for you.", .args = {{ARG_LITERAL, "roll"}},
	 .run = answer_roll_harm, .offered = buildings_are_known},
	{LOOK_UP_ANSWER(look_up_buildings), .offered = buildings_are_unknown},
	WORD_ANSWER("skip", "Skip", coc_skip_question),
	{0},
};
