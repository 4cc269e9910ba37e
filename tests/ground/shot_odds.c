/* The odds of a shot, against every way in which its dice can fall. */
#include <stdlib.h>

#include "adjutant/memory.h"
#include "playing.h"

enum { MOST_DICE = 3 };

/* The faces of one of the ways in which the dice can fall. */
static struct phrase faces_of(int way, int dice)
{
	struct phrase faces = {""};

	for (int die = 0; die < dice; die++, way /= 6)
		faces.text[die] = (char)('1' + way % 6);
	return faces;
}

/* Gives every answer to the open question in turn, by the game's own rules. Many answers lead to
 * the same position as the one before, whose chance is then used again. */
static double chance_of_wreck(const struct game *game, int vehicle)
{
	const struct question *question = question_next(game, NULL);
	struct state *last = NULL;
	double last_chance = 0;
	double sum = 0;
	int ways = 1;

	if (piece_is_gone(game, piece_at(game, vehicle)))
		return 1;
	if (!question || question->subject != vehicle)
		return 0;
	ck_assert_int_le(question->dice, MOST_DICE);
	for (int die = 0; die < question->dice; die++)
		ways *= 6;
	for (int way = 0; way < ways; way++) {
		struct outcome outcome = {0};
		struct game next = game_copy(game, &outcome);

		if (!command_run(
			    &next,
			    phrase_format("answer %s", faces_of(way, question->dice).text).text))
			ck_abort_msg("%s", buffer_text(&outcome.error));
		if (!last || !state_equal(last, next.state))
			last_chance = chance_of_wreck(&next, vehicle);
		sum += last_chance;
		free(last);
		last = next.state;
		outcome_free(&outcome);
	}
	free(last);
	return sum / ways;
}

static void start_duel(const char *rules)
{
	start(phrase_format("scenario: Duel\nrules:\n  base: chain-of-command\n%s"
			    "sides:\n- name: Blue\n  force_morale: 9\n  army:\n    units:\n"
			    "    - {name: Gun, figures: 3, ap: 3}\n"
			    "    - {name: Bomb, kind: item, ap: 2, by_hand: true}\n"
			    "- name: Red\n  force_morale: 9\n  army:\n    units:\n"
			    "    - {name: Tank, kind: vehicle, armour: 1}\n"
			    "    - {name: Truck, kind: vehicle, hull: soft}\n",
			    rules)
		      .text);
}

#define USUAL "  anti_tank: {aim-dice: 2, shock: 1, front: 5, side: 4, rear: 3, save: 5}\n"
#define HOUSE                                                                                      \
	"  anti_tank: {aim-dice: 1, shock: 1, front: 2, side: 2, rear: 2, save: 3}\n"              \
	"  tables:\n"                                                                              \
	"    tank-0: {dice: 2d6, rows: {2-10: {}, 11+: {kills: 1}}}\n"                             \
	"    tank-1: {rows: {1-3: {damage: 0}, 4-5: {}, 6: {wreck: true}}}\n"

static const struct {
	const char *rules;
	const char *shot;
	const char *target;
} shots[] = {
	{USUAL, "gun tank rear", "red/tank"},	  {USUAL, "gun truck front hull-down", "red/truck"},
	{USUAL, "bomb truck side", "red/truck"},  {HOUSE, "gun tank ap 2", "red/tank"},
	{HOUSE, "bomb tank needs 6", "red/tank"},
};

START_TEST(the_chance_of_a_wreck_is_that_of_playing_every_roll)
{
	start_duel(shots[_i].rules);
	play(phrase_format("odds shoot %s", shots[_i].shot).text);
	expect("questions", "none");
	double wrecked = strtod(look_up("result.wrecked").text, NULL);

	play(phrase_format("shoot %s", shots[_i].shot).text);
	const struct game *game = session_game(playing());

	ck_assert_double_gt(wrecked, 0);
	ck_assert_double_eq_tol(
		wrecked, chance_of_wreck(game, piece_find(game, shots[_i].target)->ref), 1e-9);
}
END_TEST

START_TEST(the_chance_of_a_hit_counts_the_ways_that_reach_the_score)
{
	start_duel(USUAL);
	for (int needs = 1; needs <= 13; needs++) {
		int ways = 0;

		for (int way = 0; way < 36; way++)
			ways += 2 + way % 6 + way / 6 >= needs;
		play(phrase_format("odds shoot gun tank needs %d", needs).text);
		expect("result.hit", phrase_format("%.9f", ways / 36.0).text);
	}
	play("odds shoot bomb tank");
	expect("result.hit", "1");
	expect("blue/bomb.uses", "1");
}
END_TEST

/* Half the rolls go round again, and a third of the rest wreck it. */
START_TEST(a_table_that_is_rolled_on_again_is_summed_to_its_limit)
{
	start_duel(
		"  anti_tank: {aim-dice: 1, shock: 1, front: 1, side: 1, rear: 1, save: 6}\n"
		"  tables:\n    soft-1: {rows: {1-3: {damage: 1}, 4-5: {}, 6: {wreck: true}}}\n");
	play("odds shoot gun truck needs 1 ap 1");
	expect("result.wrecked", "0.33333333");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, the_chance_of_a_wreck_is_that_of_playing_every_roll, 0,
			    COUNT_OF(shots));
	tcase_add_test(tests, the_chance_of_a_hit_counts_the_ways_that_reach_the_score);
	tcase_add_test(tests, a_table_that_is_rolled_on_again_is_summed_to_its_limit);
}
