/* Close combat: the sums, the losses, and the odds against every fall of the dice. */
#include <stdlib.h>

#include "playing.h"

START_TEST(each_line_of_the_sum_counts)
{
	static const struct {
		const char *command;
		const char *attacker;
		const char *defender;
	} sums[] = {
		{"assault section squad", "11", "11"},
		{"assault section squad moved 3 arc", "11", "17"},
		{"assault section squad cover light", "8", "11"},
		{"assault section squad cover bunker", "6", "11"},
		{"assault section squad rear", "11", "6"},
		{"assault section raiders", "11", "14"},
		{"assault section militia", "11", "6"},
		{"shock militia 3; shock bren 3; assault section militia", "10", "3"},
		{"shock militia 9; assault section militia", "11", "0"},
		{"shock bren 11; assault section militia", "3", "6"},
		{"attach major bren; enter militia farm; assault section militia", "8", "6"},
		{"assault section squad dice 40 2", "40", "2"},
		{"assault section squad defender 2", "11", "2"},
	};

	for (size_t i = 0; i < sizeof(sums) / sizeof(*sums); i++) {
		start("combined");
		play(sums[i].command);
		expect("result.attacker_dice", sums[i].attacker);
		expect("result.defender_dice", sums[i].defender);
	}
}
END_TEST

START_TEST(both_sides_losses_land_together)
{
	start("combined");
	play("assault section squad; answer scored 1 2");
	expect("red/squad/mg.figures", "4");
	play("answer 11111111156");
	expect("result.winner", "blue");
	expect("result.margin", "1");
	said("thrown back 6\" (1st ed.)");
	expect("red/squad/mg.figures", "2");
	expect("red/squad/men.figures", "4");
	expect("red/squad/men.shock", "1");
	expect("blue/section/bren.figures", "2");
	expect("blue/section/bren.shock", "1");
	play("undo");
	expect("red/squad/mg.figures", "4");
	expect("blue/section/bren.figures", "3");
}
END_TEST

START_TEST(kills_that_a_team_cannot_take_pass_on)
{
	start("combined");
	play("assault squad section dice 8 0; answer scored 8 0");
	expect("blue/section/bren.figures", "0");
	expect("blue/section/rifles.figures", "1");
	said("18\"");
}
END_TEST

START_TEST(skipping_applies_nothing)
{
	start("combined");
	play("assault section squad; answer scored 3 3; answer skip");
	expect("red/squad/mg.figures", "4");
	expect("questions", "none");
}
END_TEST

START_TEST(a_draw_is_fought_again_for_three_rounds_without_cover)
{
	start("combined");
	refused("assault again", "No drawn");
	play("assault section squad cover hard moved 2; answer scored 0 0; answer scored 0 0");
	expect("result.winner", "null");
	play("assault again");
	expect("result.attacker_dice", "11");
	expect("result.defender_dice", "11");
	play("answer scored 0 0; answer scored 0 0; assault again; answer scored 0 0; answer "
	     "scored 0 0");
	refused("assault again", "No drawn");
}
END_TEST

START_TEST(what_cannot_be_a_close_combat_is_refused)
{
	start("combined");
	refused("assault section mortar", "two sides");
	refused("assault section panzer", "panzer");
	play("assault section squad");
	refused("answer scored 6 6", "cannot score");
}
END_TEST

START_TEST(the_odds_agree_with_every_fall_of_the_dice)
{
	enum { FALLS = 6 * 6 * 6 * 6 * 6 };
	double attacker = 0;
	double defender = 0;

	start("scenario: S\nrules: {base: chain-of-command, assault_hits: {kill: 4}}\nsides:\n"
	      "- {name: A, force_morale: 9, army: {units: [{name: One, figures: 30}]}}\n"
	      "- {name: B, force_morale: 9, army: {units: [{name: Two, figures: 30}]}}\n");
	play("assault one two dice 3 2");
	struct phrase attacker_odds = look_up("result.attacker_wins");
	struct phrase defender_odds = look_up("result.defender_wins");

	for (int first = 0; first < 6 * 6 * 6; first++) {
		play(phrase_format("answer %d%d%d", first / 36 + 1, first / 6 % 6 + 1,
				   first % 6 + 1)
			     .text);
		for (int second = 0; second < 6 * 6; second++) {
			play(phrase_format("answer %d%d", second / 6 + 1, second % 6 + 1).text);
			attacker += *look_up("result.winner").text == 'a';
			defender += *look_up("result.winner").text == 'b';
			play("undo");
		}
		play("undo");
	}
	ck_assert_double_eq_tol(strtod(attacker_odds.text, NULL), attacker / (double)FALLS, 1e-6);
	ck_assert_double_eq_tol(strtod(defender_odds.text, NULL), defender / (double)FALLS, 1e-6);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, each_line_of_the_sum_counts);
	tcase_add_test(tests, both_sides_losses_land_together);
	tcase_add_test(tests, kills_that_a_team_cannot_take_pass_on);
	tcase_add_test(tests, skipping_applies_nothing);
	tcase_add_test(tests, a_draw_is_fought_again_for_three_rounds_without_cover);
	tcase_add_test(tests, what_cannot_be_a_close_combat_is_refused);
	tcase_add_test(tests, the_odds_agree_with_every_fall_of_the_dice);
}
