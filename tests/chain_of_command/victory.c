/* Objectives, the final countdown, and the conditions of victory. */
#include <string.h>

#include "adjutant/memory.h"
#include "playing.h"
#include "random_command.h"

#define ARMY                                                                                       \
	"army: {army: Some, force_rating: 0, leaders: [Boss], "                                    \
	"units: [{name: Men, figures: 5}, {name: More, figures: 5}]}"
#define SIDES                                                                                      \
	"\nsides:\n- {name: Red, force_morale: 4, " ARMY "}\n"                                     \
	"- {name: Blue, attacker: true, force_morale: 6, " ARMY "}\n"
#define GAME(terms) "scenario: Test\n" terms SIDES
#define PLATOONS(terms)                                                                            \
	"scenario: Test\n" terms "\nsides:\n- {name: Red, force_morale: 4, " ARMY "}\n"            \
	"- name: Blue\n  attacker: true\n  platoons:\n"                                            \
	"  - {name: One, force_morale: 6, " ARMY "}\n  - {name: Two, force_morale: 8, " ARMY "}\n"
#define COUNTDOWN "objectives: [Hill]\nvictory: [{countdown: Hill}]"
#define MISSION(more) "mission: {support: {attacker: 0, defender: 0}, " more "}"
#define TO_PHASE_1 "next; next; next; next"
#define TURN_END "end-turn; next all"

static struct phrase stakes(void)
{
	const struct game *game = session_game(playing());
	struct view view = {0};
	struct buffer text = {0};

	game->setup->views.stakes(game, DETAIL_WORDS, &view);
	for (int i = 0; i < view.count; i++) {
		row_text(&view.rows[i], -1, &text);
		buffer_add(&text, "\n");
	}
	view_free(&view);
	return phrase_take(&text);
}

#define at_stake(words)                                                                            \
	ck_assert_msg(strstr(stakes().text, words), "no '%s' in:\n%s", words, stakes().text)

START_TEST(the_countdown_is_as_long_as_the_losers_morale)
{
	start(GAME(COUNTDOWN));
	expect("table/hill.held_by", "red");
	expect("table/final-countdown", "absent");
	refused("take hill red", "already");
	play("take hill blue");
	expect("table/final-countdown.phases", "4");
	expect("table/final-countdown.objective", "table/hill");
	play("next; " TURN_END "; next; next");
	reopen();
	at_stake("retake Hill within 1 Phase\n");
	expect("questions", "none");
	play("next");
	reopen();
	expect("questions", "victory");
	expect("question.side", "blue");
	play("answer yes");
	said("Blue wins a major victory");
	expect("winner", "blue");
	expect("victory", "major");
	refused("take hill red", "has won");
	play("undo; undo");
	expect("victory", "null");
	expect("table/final-countdown.phases", "1");
}
END_TEST

START_TEST(there_is_one_countdown_for_the_objective_last_taken)
{
	start(GAME("objectives: [Hill, {name: Wood, held_by: none}, Barn]\n"
		   "victory: [{countdown: Hill}, {countdown: Wood}]"));
	at_stake("Nobody holds Wood");
	play("take hill blue; next; take barn blue");
	expect("table/final-countdown.phases", "3");
	play("take wood red");
	expect("table/final-countdown.phases", "6");
	expect("table/final-countdown.objective", "table/wood");
	play("dice 6612");
	expect("questions", "none");
	play("hand 6661");
	expect("table/final-countdown", "absent");
	expect("question.side", "red");
	play("answer no; next; next all; next; next");
	expect("questions", "none");
}
END_TEST

START_TEST(a_correction_starts_no_countdown_and_an_objective_cannot_be_removed)
{
	start(GAME(COUNTDOWN));
	play("set table/hill.held_by blue");
	expect("table/final-countdown", "absent");
	refused("remove table/hill", "is an objective");
}
END_TEST

START_TEST(an_objective_may_share_a_terrain_features_name)
{
	start("crossroads");
	play("enter british/piat farmhouse; take farmhouse british");
	expect("table/farmhouse.held_by", "british");
	expect("british/piat.in", "terrain/farmhouse");
}
END_TEST

START_TEST(holding_is_judged_when_only_the_new_turn_is_left)
{
	start(GAME("objectives: [Hill]\nvictory: [{holds: Hill, side: attacker}]"));
	play(TURN_END);
	expect("questions", "none");
	play("take hill blue");
	expect("questions", "victory");
	refused("next", "question");
	play("answer no; note still held");
	expect("questions", "none");
	play("next; end-turn; next");
	expect("questions", "none");
	play("next all");
	expect("questions", "victory");
	play("take hill red");
	expect("questions", "none");
}
END_TEST

START_TEST(each_unit_that_leaves_counts_once)
{
	start("objectives");
	play("exit british/section-1/bren; exit british/section-1/rifles; exit german/squad-1");
	play("exit british/lieutenant");
	expect("questions", "none");
	at_stake("get 1 more unit off the table");
	play("exit british/piat; answer no; next");
	expect("questions", "none");
	play("exit british/section-2");
	expect("questions", "victory");
}
END_TEST

START_TEST(a_platoon_that_withdraws_has_not_broken_through)
{
	start(PLATOONS("victory: [{exits: 1, side: attacker}]"));
	play("set blue/one.force_morale 0");
	expect("questions", "none");
	play("exit blue/two/men");
	expect("questions", "victory");
}
END_TEST

START_TEST(only_captured_jump_off_points_count)
{
	start(GAME("victory: [{jops: 2, side: attacker}]"));
	play("remove red/jop-3; mark blue/jop-1 captured; unmark blue/jop-1 captured");
	play("mark red/jop-1 captured; " TURN_END "; answer lose 1");
	expect("red/jop-1.status", "removed");
	expect("questions", "none");
	play("mark red/jop-2 captured");
	expect("questions", "victory");
	play("unmark red/jop-2 captured");
	expect("questions", "none");
}
END_TEST

START_TEST(phases_are_counted_through_the_turns)
{
	start(GAME("victory: [{phases: 4, side: defender}]"));
	at_stake("hold out for 4 Phases");
	play("next; " TURN_END "; next");
	reopen();
	at_stake("hold out for 2 more Phases");
	play("next");
	expect("questions", "none");
	play("next");
	expect("question.side", "red");
	play("answer no; next; " TURN_END "; next");
	expect("questions", "none");
	at_stake("Red to win: break the enemy");
}
END_TEST

START_TEST(the_players_judge_a_question_at_each_turn_end)
{
	start("sunken-lane");
	play("answer 3; answer 3; " TURN_END);
	said("Is the tank wrecked");
	play("answer no; next; " TURN_END "; answer yes");
	expect("winner", "german");
	expect("victory", "major");
}
END_TEST

START_TEST(a_win_closes_the_other_sides_claim)
{
	start("objectives");
	play("next; next; next; next; next; next; next; next; take mill british; end-turn");
	expect("question.side", "german");
	play("answer yes");
	expect("questions", "none");
	expect("winner", "german");
}
END_TEST

START_TEST(breaking_the_enemy_is_minor_and_a_declared_win_major)
{
	start(GAME(COUNTDOWN));
	play("set red.force_morale 0");
	expect("winner", "blue");
	expect("victory", "minor");
	play("set red.force_morale 2");
	expect("victory", "null");
	play("win red");
	expect("victory", "major");
	play("set victory minor");
	expect("victory", "minor");
	play("draw");
	expect("victory", "null");
	refused("set victory major", "Nobody has won");
}
END_TEST

START_TEST(an_attacker_with_too_little_morale_only_draws)
{
	start(GAME(MISSION("least_morale: 3")));
	play(TO_PHASE_1);
	at_stake("break the enemy, with Force Morale 3 or more");
	play("set blue.force_morale 2; set red.force_morale 0");
	said("so the game is a draw");
	reopen();
	expect("drawn", "true");
	expect("winner", "null");
	play("set blue.force_morale 3");
	expect("winner", "blue");
	expect("victory", "minor");
	play("set red.force_morale 1; set blue.force_morale 0");
	expect("winner", "red");
}
END_TEST

START_TEST(a_rolled_mission_gets_its_objectives_even_when_the_roll_is_mended)
{
	start(GAME("mission: roll"));
	expect("table/objective", "absent");
	play("answer 4");
	said("rearguard");
	reopen();
	expect("table/objective.held_by", "red");
	refused("take objective blue", "");
	play("revise 1 answer 3");
	expect("table/objective", "absent");
	expect("table/objective-2.held_by", "red");
	play("undo; undo");
	expect("table/objective-2", "absent");
}
END_TEST

START_TEST(the_first_edition_has_its_own_conditions)
{
	start(GAME("mission: delaying-action\nrules: chain-of-command-1e"));
	expect("table/objective", "absent");
	at_stake("Blue to win: capture 1 Jump-Off Point\n");
	start(GAME("mission: delaying-action"));
	at_stake("Blue to win: take Objective and keep it through the countdown\n");
}
END_TEST

START_TEST(a_revision_moves_the_countdown_and_the_count_of_phases)
{
	start("objectives");
	play("take mill british; next; next");
	play("revise 1 take bridge british");
	expect("table/mill.held_by", "german");
	expect("table/final-countdown.phases", "1");
	play("revise 2");
	reopen();
	expect("table/final-countdown.phases", "2");
	at_stake("hold out for 8 more Phases");
}
END_TEST

START_TEST(striking_out_a_taking_takes_the_victory_with_it)
{
	start(GAME(COUNTDOWN));
	play("take hill blue; next; next; next; next; answer yes; revise 1");
	expect("table/hill.held_by", "red");
	expect("winner", "null");
}
END_TEST

START_TEST(by_default_any_platoons_sixes_count)
{
	start(PLATOONS(COUNTDOWN));
	play("take hill blue; dice 12345; dice 66661");
	expect("questions", "victory");
	play("answer no; next");
	expect("questions", "random-event");
}
END_TEST

START_TEST(a_house_rule_leaves_that_to_the_first_platoon)
{
	start(PLATOONS(COUNTDOWN "\nrules: {base: chain-of-command, "
				 "first_platoon_leads: true}"));
	play("take hill blue; dice 12345; dice 66661; next");
	expect("questions", "none");
	expect("table/final-countdown.phases", "3");
	play("undo; undo; undo; dice 66661");
	expect("questions", "victory");
	play("answer no; dice 12345; next");
	expect("questions", "random-event");
}
END_TEST

START_TEST(the_built_in_scenarios_end_as_their_briefings_say)
{
	start("frozen-mill");
	play(TURN_END "; next; " TURN_END "; next; " TURN_END);
	expect("question.side", "german");
	play("answer no; next; take mill soviet; " TURN_END);
	expect("question.side", "soviet");
	start("canal-bridge");
	play("answer 3; answer 3");
	for (int phase = 1; phase <= 24; phase++)
		play("next");
	expect("question.side", "british");
	start("hill-farm");
	play("take farmhouse british; " TURN_END);
	expect("question.side", "british");
	start("sunken-lane");
	play("answer 3; answer 3; exit american/squad-1");
	expect("question.side", "american");
}
END_TEST

static const char *const random_games[] = {
	"objectives",
	"objectives",
	"objectives",
	GAME("mission: roll"),
	GAME("mission: roll"),
	GAME(MISSION("least_morale: 6") "\n" COUNTDOWN),
	GAME("victory: [{ask: Well, side: attacker}, {phases: 2, side: defender}]"),
	PLATOONS("objectives: [Hill, {name: Wood, held_by: none}]\n"
		 "victory: [{countdown: Hill}, {countdown: Wood}, {exits: 1, side: attacker}]"),
};

START_TEST(random_games_with_conditions_hold_together)
{
	random_favour((const char *const[]){"take", "next", "exit", "undo", NULL});
	play_random_game(random_games[_i], (unsigned)_i + 1, 300);
	random_favour(NULL);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, the_countdown_is_as_long_as_the_losers_morale);
	tcase_add_test(tests, there_is_one_countdown_for_the_objective_last_taken);
	tcase_add_test(tests, a_correction_starts_no_countdown_and_an_objective_cannot_be_removed);
	tcase_add_test(tests, an_objective_may_share_a_terrain_features_name);
	tcase_add_test(tests, holding_is_judged_when_only_the_new_turn_is_left);
	tcase_add_test(tests, each_unit_that_leaves_counts_once);
	tcase_add_test(tests, a_platoon_that_withdraws_has_not_broken_through);
	tcase_add_test(tests, only_captured_jump_off_points_count);
	tcase_add_test(tests, phases_are_counted_through_the_turns);
	tcase_add_test(tests, the_players_judge_a_question_at_each_turn_end);
	tcase_add_test(tests, a_win_closes_the_other_sides_claim);
	tcase_add_test(tests, breaking_the_enemy_is_minor_and_a_declared_win_major);
	tcase_add_test(tests, an_attacker_with_too_little_morale_only_draws);
	tcase_add_test(tests, a_rolled_mission_gets_its_objectives_even_when_the_roll_is_mended);
	tcase_add_test(tests, the_first_edition_has_its_own_conditions);
	tcase_add_test(tests, a_revision_moves_the_countdown_and_the_count_of_phases);
	tcase_add_test(tests, striking_out_a_taking_takes_the_victory_with_it);
	tcase_add_test(tests, by_default_any_platoons_sixes_count);
	tcase_add_test(tests, a_house_rule_leaves_that_to_the_first_platoon);
	tcase_add_test(tests, the_built_in_scenarios_end_as_their_briefings_say);
	tcase_add_loop_test(tests, random_games_with_conditions_hold_together, 0,
			    COUNT_OF(random_games));
}
