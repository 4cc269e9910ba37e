/* Phases, Command Dice, activations and Chain of Command points. */
#include <string.h>

#include "playing.h"

static void start_with(const char *red, const char *blue, const char *rest)
{
	start(phrase_format("scenario: Test\nsides:\n"
			    "  - {name: Red, army: soviet-rifle%s}\n"
			    "  - {name: Blue, army: us-rifle%s}\n%s",
			    red, blue, rest)
		      .text);
}

START_TEST(higher_morale_goes_first_and_the_attacker_on_a_tie)
{
	start_with(", force_morale: 8", ", force_morale: 9", "");
	expect("active", "blue");
	start_with(", force_morale: 9", ", force_morale: 9", "");
	expect("active", "red");
	start_with(", force_morale: 9", ", force_morale: 9, attacker: true", "");
	expect("active", "blue");
	start_with(", force_morale: 8", ", force_morale: 11", "first: Red\n");
	expect("active", "red");
}
END_TEST

START_TEST(starting_morale_follows_the_die_and_the_quality)
{
	static const char *const qualities[] = {"green", "regular", "elite"};
	static const int by_total[] = {8, 8, 8, 8, 9, 9, 10, 11, 11, 11};
	int quality = _i / 6;
	int face = _i % 6 + 1;
	int total = face + 2 * (quality - 1);

	start_with("", ", force_morale: 9", "");
	expect("questions", "starting-morale");
	expect("red.command_dice", "5");
	refused("dice", "");
	play(phrase_format("set red.quality %s; answer %d", qualities[quality], face).text);
	expect("red.force_morale", phrase_format("%d", by_total[total + 1]).text);
	expect("active", by_total[total + 1] >= 9 ? "red" : "blue");
	said("1st ed.");
}
END_TEST

START_TEST(starting_morale_can_be_given_outright)
{
	start_with("", "", "");
	play("set blue.force_morale 11");
	expect("questions", "starting-morale");
	expect("winner", "null");
	play("answer morale 7");
	expect("red.force_morale", "7");
	expect("active", "blue");
}
END_TEST

START_TEST(low_morale_costs_dice)
{
	static const int dice[] = {2, 3, 3, 4, 5};

	start("skirmish");
	play(phrase_format("set soviet.force_morale %d", _i + 1).text);
	expect("soviet.command_dice", phrase_format("%d", dice[_i]).text);
	play("set soviet.command_dice 1");
	expect("soviet.command_dice", "1");
}
END_TEST

START_TEST(sixes_decide_who_is_next)
{
	static const struct {
		const char *hand;
		const char *enemy_points;
		const char *active;
		const char *step;
		const char *points;
		const char *questions;
	} hands[] = {
		{"12341", "0", "german", "null", "0", "none"},
		{"62345", "0", "german", "null", "1", "none"},
		{"66551", "1", "soviet", "null", "2", "none"},
		{"66611", "1", "soviet", "leaders", "0", "none"},
		{"66665", "1", "soviet", "leaders", "7", "random-event"},
		{"66666", "1", "soviet", "leaders", "6", "random-event"},
	};

	start("skirmish");
	play(phrase_format("dice %s", hands[_i].hand).text);
	expect("german.points", hands[_i].enemy_points);
	expect("step", "null");
	play("next");
	expect("active", hands[_i].active);
	expect("step", hands[_i].step);
	expect("soviet.points", hands[_i].points);
	expect("questions", hands[_i].questions);
}
END_TEST

START_TEST(a_hand_has_the_right_size_unless_overruled)
{
	start("skirmish");
	refused("dice 1234", "overrule dice");
	refused("dice 123456", "overrule dice");
	play("dice 5555555 anyway");
	refused("hand 123", "overrule hand 123");
	expect("soviet.points", "7");
	refused("dice 12345", "This Phase has its dice");
	play("end-turn");
	refused("dice 12345", "Turn End");
}
END_TEST

START_TEST(the_program_rolls_a_whole_hand)
{
	start("skirmish");
	play("set soviet.red_die true; dice");
	ck_assert_uint_eq(strlen(look_up("dice").text), strlen("1,2,3,4,5,6"));
}
END_TEST

START_TEST(the_red_die_activates_but_its_five_and_six_do_nothing)
{
	start("skirmish");
	play("set soviet.red_die true");
	refused("dice 12345", "red");
	play("dice 611116");
	expect("next", "german");
	play("undo; dice 511115");
	expect("soviet.points", "1");
	play("undo; dice 555564; activate soviet/lieutenant");
	expect("unspent", "none");
}
END_TEST

START_TEST(the_next_hand_ends_the_phase)
{
	start("skirmish");
	play("hand 12345");
	expect("phase", "1");
	play("hand 55123");
	expect("phase", "2");
	expect("german.points", "2");
	play("hand 66612");
	refused("hand 12345", "Turn End");
	expect("active", "soviet");
}
END_TEST

START_TEST(swapping_sides_moves_the_points_of_the_hand)
{
	start("skirmish");
	play("dice 66555; swap");
	expect("active", "german");
	expect("german.points", "3");
	expect("soviet.points", "1");
}
END_TEST

START_TEST(activating_spends_the_fewest_dice)
{
	start("skirmish");
	play("dice 31122; activate soviet/lieutenant");
	expect("unspent", "2,2,1");
	play("activate soviet/tank");
	expect("unspent", "2");
	refused("activate soviet/gun", "needs a 1");
	play("activate soviet/section-1");
	expect("unspent", "none");
}
END_TEST

START_TEST(named_dice_must_add_up_and_be_in_hand)
{
	start("skirmish");
	refused("activate soviet/scouts", "Activate it without a die");
	play("dice 11114");
	refused("activate soviet/section-1 111", "needs a 2");
	refused("activate soviet/lieutenant 22", "lacks");
	play("activate soviet/lieutenant 1111");
	expect("unspent", "4");
}
END_TEST

START_TEST(a_piece_activates_once_and_comes_off_overwatch)
{
	start("skirmish");
	play("mark soviet/section-1 overwatch; dice 66211; activate soviet/section-1");
	expect("soviet/section-1/rifles.markers", "none");
	refused("activate soviet/section-1/lmg", "has activated");
	refused("activate german/panzerschreck", "active side");
	play("activate soviet/section-1/lmg anyway; hand 11111; activate soviet/section-1/lmg");
	expect("unspent", "1,1,1,1");
}
END_TEST

START_TEST(the_broken_and_the_stunned_cannot_activate)
{
	start("skirmish");
	play("dice 11144; shock soviet/scouts 4; stun soviet/lieutenant; shock soviet/gun 7");
	refused("activate soviet/scouts", "Broken");
	refused("activate soviet/lieutenant", "stunned");
	play("activate soviet/gun");
}
END_TEST

START_TEST(a_die_is_six_points_with_limits_on_its_use)
{
	start("skirmish");
	play("set german.points 5");
	refused("spend german ambush", "Spend the 5 points that it has");
	play("set german.points 30; set soviet.points 6; spend german interrupt; spend german "
	     "ambush");
	refused("spend soviet interrupt", "enemy's Phase");
	refused("spend german interrupt", "once");
	refused("spend german ambush", "once");
	refused("spend german lunch", "move-jop");
	refused("spend german 0", "number");
	play("spend german move-jop; spend german 2; next; spend german ambush");
	expect("german.points", "4");
}
END_TEST

START_TEST(a_bought_turn_end_waits_for_the_phase)
{
	start("skirmish");
	play("set german.points 12; dice 66123; spend german end-turn");
	expect("step", "null");
	refused("spend german end-turn", "already");
	play("next; next all; next");
	expect("turn", "2");
	expect("active", "soviet");
	expect("turn_ending", "false");
}
END_TEST

START_TEST(a_bombardment_is_called_to_mind_in_its_own_phases)
{
	start("skirmish");
	play("place bombardment Mortars 2 german; next");
	said("compulsory");
	play("next");
	not_said("compulsory");
	play("use mortars; use mortars");
	expect("table/mortars", "absent");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, higher_morale_goes_first_and_the_attacker_on_a_tie);
	tcase_add_loop_test(tests, starting_morale_follows_the_die_and_the_quality, 0, 18);
	tcase_add_test(tests, starting_morale_can_be_given_outright);
	tcase_add_loop_test(tests, low_morale_costs_dice, 0, 5);
	tcase_add_loop_test(tests, sixes_decide_who_is_next, 0, 6);
	tcase_add_test(tests, a_hand_has_the_right_size_unless_overruled);
	tcase_add_test(tests, the_program_rolls_a_whole_hand);
	tcase_add_test(tests, the_red_die_activates_but_its_five_and_six_do_nothing);
	tcase_add_test(tests, the_next_hand_ends_the_phase);
	tcase_add_test(tests, swapping_sides_moves_the_points_of_the_hand);
	tcase_add_test(tests, activating_spends_the_fewest_dice);
	tcase_add_test(tests, named_dice_must_add_up_and_be_in_hand);
	tcase_add_test(tests, a_piece_activates_once_and_comes_off_overwatch);
	tcase_add_test(tests, the_broken_and_the_stunned_cannot_activate);
	tcase_add_test(tests, a_die_is_six_points_with_limits_on_its_use);
	tcase_add_test(tests, a_bought_turn_end_waits_for_the_phase);
	tcase_add_test(tests, a_bombardment_is_called_to_mind_in_its_own_phases);
}
