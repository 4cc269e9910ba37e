/* A mission's steps before the first Phase. */
#include <string.h>

#include "adjutant/report.h"
#include "playing.h"

#define ARMY(title, more) "army: {army: " title ", " more "units: [{name: Men, figures: 5}]}"
#define GAME(mission, blue, red)                                                                   \
	"scenario: Test\n" mission "\nsides:\n"                                                    \
	"- {name: Red, " red "}\n- {name: Blue, attacker: true, " blue "}\n"
#define EVEN(mission)                                                                              \
	GAME(mission, ARMY("Blues", "force_rating: 0, "), ARMY("Reds", "force_rating: 0, "))
#define USUAL "mission: {support: {attacker: 2d6, defender: half}, patrol: {free_moves: 1d6}}"

START_TEST(the_steps_come_in_order_and_each_asks_the_attacker_first)
{
	start(EVEN("mission: {support: {attacker: 2d6, defender: 1d6}, "
		   "points: {attacker: 1d3, defender: 2}, patrol: {free_moves: 1d6}}"));
	expect("step", "support");
	expect("questions", "support,support");
	expect("question.side", "blue");
	play("answer 45; answer 3");
	expect("blue.support_points", "9");
	expect("red.support_points", "3");
	play("next");
	expect("step", "picks");
	play("next");
	expect("questions", "starting-morale,starting-morale");
	expect("question.side", "blue");
	play("answer 1; answer 6");
	reopen();
	expect("questions", "points");
	refused("answer 4", "3");
	play("answer 3");
	expect("blue.points", "3");
	expect("red.points", "2");
	play("next");
	expect("questions", "free-moves");
	play("answer 4; next");
	expect("step", "null");
	expect("phase", "1");
	expect("active", "red");
}
END_TEST

static const struct {
	const char *blue;
	const char *red;
	const char *answer;
	const char *blue_points;
	const char *red_points;
} budgets[] = {
	{"force_rating: 0", "force_rating: 0", "answer 34", "7", "3"},
	{"force_rating: -2", "force_rating: +1", "answer 34", "10", "3"},
	{"force_rating: 7", "force_rating: 0", "answer total 12", "12", "13"},
	{"force_rating: 0, support_bonus: 2", "force_rating: 0, support_bonus: -9", "answer 66",
	 "14", "0"},
	{"force_rating: 0, support_points: 5", "force_rating: 1", "state", "5", "2"},
};

START_TEST(a_budget_is_the_roll_the_ratings_and_the_bonus)
{
	start(phrase_format(GAME(USUAL, "%s, " ARMY("Blues", ""), "%s, " ARMY("Reds", "")),
			    budgets[_i].red, budgets[_i].blue)
		      .text);
	play(budgets[_i].answer);
	expect("questions", "none");
	expect("blue.support_points", budgets[_i].blue_points);
	expect("red.support_points", budgets[_i].red_points);
}
END_TEST

START_TEST(ratings_are_asked_for_and_a_skipped_one_gives_nobody_points)
{
	start(GAME(USUAL, ARMY("Blues", ""), ARMY("Reds", "")));
	play("answer 44");
	expect("questions", "figure");
	play("answer -1; answer 3");
	expect("red.force_rating", "3");
	expect("blue.support_points", "12");
	play("undo; answer skip");
	said("neither side gains");
	expect("blue.support_points", "8");
	expect("red.support_points", "4");
}
END_TEST

START_TEST(the_morale_bonus_keeps_the_die_within_one_to_six)
{
	start(GAME("mission: {support: {attacker: 3}}",
		   ARMY("Blues", "force_rating: 0, morale_bonus: 2, quality: green, "),
		   ARMY("Reds", "force_rating: 0, morale_bonus: -3, quality: elite, ")));
	play("next; next; answer 6; answer 2");
	expect("blue.force_morale", "9");
	expect("red.force_morale", "9");
}
END_TEST

START_TEST(play_waits_for_the_steps_but_a_hand_ends_the_patrol_phase)
{
	start(EVEN(USUAL));
	play("answer 11");
	refused("hand 12345", "first Phase has not begun");
	refused("end-turn", "first Phase has not begun");
	play("next; next; answer 3; answer 3; next; answer 1; hand 12345");
	expect("step", "null");
	expect("active", "blue");
	expect("blue.points", "1");
	play("undo");
	expect("step", "patrol");
}
END_TEST

static const char *const titles[] = {"Patrol",		"Probe",	"Attack and Defend",
				     "Delaying Action", "Flank Attack", "Attack on an Objective"};

START_TEST(a_die_chooses_the_mission)
{
	start(EVEN("mission: roll"));
	expect("mission", "null");
	expect("questions", "mission");
	play(phrase_format("answer %d", _i + 1).text);
	reopen();
	expect("mission", titles[_i]);
	expect("questions", "figure");
}
END_TEST

START_TEST(a_built_in_missions_dice_come_from_the_book)
{
	start(EVEN("mission: probe"));
	refused("answer 2x6 half", "not dice");
	play("answer 1d6+6 4; answer 2");
	expect("blue.support_points", "8");
	expect("red.support_points", "4");
	play("undo; undo; answer keep; answer 23");
	expect("red.support_points", "2");
	play("undo; undo; answer skip");
	expect("questions", "support,support");
	play("answer total 7; answer total 1");
	expect("blue.support_points", "7");
	expect("red.support_points", "1");
}
END_TEST

START_TEST(the_first_edition_has_no_starting_points)
{
	start(EVEN("rules: chain-of-command-1e\nmission: attack-and-defend"));
	play("answer keep; answer 11; next; next; answer 3; answer 3");
	expect("questions", "none");
	expect("blue.points", "0");
}
END_TEST

START_TEST(platoons_share_their_sides_points_and_all_play_the_first_phase)
{
	start(GAME(USUAL,
		   "platoons: [{name: A, " ARMY("Blues", "force_rating: 1, ") "}, {name: B, " ARMY(
			   "Blues", "force_rating: 1, ") "}]",
		   ARMY("Reds", "force_rating: 0, ")));
	play("answer 45");
	expect("blue/a.support_points", "5");
	expect("blue/b.support_points", "4");
	expect("red.support_points", "6");
	play("allot blue/b 7");
	expect("blue/a.support_points", "2");
	refused("allot blue/a 10", "only 9 support points");
	play("next; next; answer 6; answer 6; answer 1; next; answer 1; hand 12345");
	not_said("sits this Phase out");
	expect("phase", "1");
	expect("blue/a.dice", "5,4,3,2,1");
}
END_TEST

START_TEST(a_mended_roll_changes_both_budgets_and_play_stays_where_it_was)
{
	start(EVEN(USUAL));
	play("answer 11; next; next; answer 3; answer 6; next; answer 1; hand 12345");
	play("revise 1 answer 66");
	expect("blue.support_points", "12");
	expect("red.support_points", "6");
	expect("step", "null");
	expect("dice", "5,4,3,2,1");
}
END_TEST

START_TEST(dice_that_were_looked_up_stay_with_their_mission)
{
	struct buffer report = {0};

	start(EVEN("mission: roll"));
	play("answer 4; answer 2d6+1 half");
	report_markdown(playing(), &report);
	ck_assert_ptr_nonnull(strstr(buffer_text(&report), "2d6+1 half"));
	buffer_free(&report);
	play("revise 1 answer 3");
	said("no longer asked");
	expect("question.figure", "mission_support.attack-and-defend");
}
END_TEST

START_TEST(a_list_with_a_pre_game_barrage_brings_a_reminder_whatever_was_picked)
{
	start(_i ? "lock" : EVEN("mission: {points: {attacker: 1d3}, support: {attacker: 1d6}}"));
	play("answer 1; next; next; answer 1; answer 1; answer 1; next");
	said_at(__FILE__, __LINE__, "pre-game barrage", _i);
}
END_TEST

START_TEST(a_concession_before_force_morale_is_rolled_is_no_draw)
{
	start(EVEN("mission: flank-attack"));
	play("win blue");
	expect("winner", "blue");
}
END_TEST

static const char *const random_games[] = {
	EVEN(USUAL),
	GAME("mission: roll", "army: british-rifle", "army: german-infantry"),
	GAME("rules: chain-of-command-1e\nmission: roll", "army: us-rifle", "army: soviet-rifle"),
	GAME("mission: flank-attack",
	     "platoons: [{name: A, army: british-rifle}, {name: B, army: us-rifle}]",
	     "army: german-infantry"),
};

START_TEST(random_missions_hold_together)
{
	play_random_game(random_games[_i % COUNT_OF(random_games)], (unsigned)_i + 1, 150);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, the_steps_come_in_order_and_each_asks_the_attacker_first);
	tcase_add_loop_test(tests, a_budget_is_the_roll_the_ratings_and_the_bonus, 0,
			    COUNT_OF(budgets));
	tcase_add_test(tests, ratings_are_asked_for_and_a_skipped_one_gives_nobody_points);
	tcase_add_test(tests, the_morale_bonus_keeps_the_die_within_one_to_six);
	tcase_add_test(tests, play_waits_for_the_steps_but_a_hand_ends_the_patrol_phase);
	tcase_add_loop_test(tests, a_die_chooses_the_mission, 0, COUNT_OF(titles));
	tcase_add_test(tests, a_built_in_missions_dice_come_from_the_book);
	tcase_add_test(tests, the_first_edition_has_no_starting_points);
	tcase_add_test(tests, platoons_share_their_sides_points_and_all_play_the_first_phase);
	tcase_add_test(tests, a_mended_roll_changes_both_budgets_and_play_stays_where_it_was);
	tcase_add_test(tests, dice_that_were_looked_up_stay_with_their_mission);
	tcase_add_loop_test(
		tests, a_list_with_a_pre_game_barrage_brings_a_reminder_whatever_was_picked, 0, 2);
	tcase_add_test(tests, a_concession_before_force_morale_is_rolled_is_no_draw);
	tcase_add_loop_test(tests, random_missions_hold_together, 0, 12);
}
