/* `history` and `revise`: what a revision does to the game, its dice and its log. */
#include <stdlib.h>
#include <string.h>

#include "adjutant/report.h"
#include "revising.h"

START_TEST(history_lists_the_steps_that_stand_and_changes_nothing)
{
	start("skirmish");
	play("history");
	expect("result.steps", "none");
	play("dice 12345; note Hello; roll 2d6; shock scouts; undo; hand 12346; shock scouts 2");
	size_t saved = strlen(session_text(playing()));

	assert_has(reply_to(VIEWER_UMPIRE, "history"),
		   "\"steps\": [{\"number\": 1, \"turn\": 1, \"phase\": 1, \"command\": \"dice "
		   "12345\"}, "
		   "{\"number\": 2, \"turn\": 1, \"phase\": 2, \"command\": \"hand 12346\"}, "
		   "{\"number\": 3, \"turn\": 1, \"phase\": 2, \"command\": \"shock scouts 2\"}]");
	ck_assert_uint_eq(strlen(session_text(playing())), saved);
}
END_TEST

START_TEST(a_hand_is_stamped_with_the_phase_that_it_begins)
{
	start("skirmish");
	play("dice 12346; hand 12346");
	assert_has(log_text(), "1.1  Soviet rolls 1 2 3 4 6.\n1.2  Turn 1, Phase 2: German.\n");
}
END_TEST

START_TEST(a_withdrawal_is_one_difference)
{
	start("company");
	play("kill a-platoon/sergeant; answer lose 9; answer skip; revise 2 answer lose 1");
	said("A Platoon is no longer withdrawn");
	not_said("exited");
	play("revise 2 answer lose 9");
	said("A Platoon is withdrawn");
	not_said("exited");
}
END_TEST

START_TEST(it_says_what_is_different)
{
	start("skirmish");
	play(wrong_team);
	play("revise 2 shock german/squad-2/rifles 3");
	said("Squad 1 is not deployed. Squad 1 Rifles has 0 Shock. Squad 2 is deployed. "
	     "Squad 2 Rifles has 3 Shock.");
	play("revise 2 mark german/squad-2/rifles overwatch");
	said("Squad 2 Rifles has 0 Shock and is marked Overwatch.");
	play("revise 5 hand 55122");
	said("The Command Dice in hand are different.");
	play("revise 5");
	said("Soviet has 1 point.");
	said("It is Turn 1");
	play("kill feldwebel; answer 6; add german pak; place smoke Cloud; revise 7");
	said("Pak is not in the game.");
	play("revise 5 kill panzerschreck 2");
	said("Feldwebel is not deployed and is no longer killed. Panzerschreck is wiped out. "
	     "German Force Morale is 9. Still to answer: \"Panzerschreck: team wiped out.");
}
END_TEST

START_TEST(one_undo_takes_it_back_and_redo_restores_it_after_a_restart)
{
	start_saved("test.game");
	play(wrong_team);
	play("revise 2 shock german/squad-2/rifles 3");
	resume("test.game");
	expect("german/squad-2/rifles.shock", "3");
	play("undo");
	said("Undid: Changed a step at 1.1, which was: Squad 1 Rifles takes 3 Shock");
	expect("german/squad-1/rifles.shock", "3");
	expect("german/squad-2/rifles.shock", "0");
	expect("phase", "3");
	play("undo");
	expect("phase", "2");
	resume("test.game");
	play("redo; redo");
	expect("german/squad-2/rifles.shock", "3");
	refused("redo", "nothing to redo");
}
END_TEST

START_TEST(history_the_log_and_the_report_show_the_game_as_it_stands)
{
	struct buffer revised = {0};
	struct buffer straight = {0};

	start("skirmish");
	play("dice 12345; kill panzerschreck; note Charge; hand 12346; shock scouts");
	play("revise 2 kill scouts");
	char *history = strdup(reply_to(VIEWER_UMPIRE, "history"));
	char *log = strdup(log_text());

	*strstr(log, "     Changed a step at 1.1, which was: Panzerschreck loses 1 man") = '\0';
	report_markdown(playing(), &revised);
	start("skirmish");
	play("dice 12345; kill scouts; note Charge; hand 12346; shock scouts");
	report_markdown(playing(), &straight);
	ck_assert_str_eq(history, reply_to(VIEWER_UMPIRE, "history"));
	ck_assert_str_eq(log, log_text());
	ck_assert_str_eq(buffer_text(&revised), buffer_text(&straight));
	free(history);
	free(log);
	buffer_free(&revised);
	buffer_free(&straight);
}
END_TEST

START_TEST(the_report_follows_an_answer_past_a_question_left_open)
{
	struct buffer report = {0};

	start("skirmish");
	play("kill panzerschreck; dice 66661; next; answer 4; revise 1 kill panzerschreck 2");
	report_markdown(playing(), &report);
	assert_has(buffer_text(&report), "Random Event for Soviet: Heavy rain");
	buffer_free(&report);
}
END_TEST

START_TEST(the_programs_dice_stay_through_two_revisions)
{
	start("skirmish");
	play("shock scouts; shock tank; dice; undo; roll 3d6; dice; kill feldwebel; answer roll");
	char *log = strdup(strstr(log_text(), "Soviet rolls"));

	play("revise 1; revise 1");
	assert_has(log_text(), log);
	play("revise 1 hand");
	assert_has(log_text(), log);
	free(log);
}
END_TEST

START_TEST(a_revision_does_not_rewind_or_spend_the_dice)
{
	start("skirmish");
	play("shock scouts; dice");
	char *unrevised = strdup(reply_to(VIEWER_UMPIRE, "roll 20d6"));

	start("skirmish");
	play("shock scouts; dice; revise 1");
	ck_assert_str_eq(reply_to(VIEWER_UMPIRE, "roll 20d6"), unrevised);
	free(unrevised);
}
END_TEST

START_TEST(a_hand_stands_as_it_was_rolled)
{
	static const char *const hands[] = {"dice 12345", "dice"};

	start("skirmish");
	play("set soviet.force_morale 8");
	play(hands[_i]);
	struct phrase five = look_up("dice");

	play("revise 1 set soviet.force_morale 3");
	expect("soviet.command_dice", "3");
	expect("dice", five.text);
	play(phrase_format("revise 2 %s", hands[_i]).text);
	expect("dice", five.text);
	refused("revise 2 dice 1111", "rolls 3 dice, not 4");
	refused("revise 2 dice 1111", "revise 2 overrule dice 1111");
	play("revise 2 dice 321; revise 1");
	expect("dice", "3,2,1");
}
END_TEST

START_TEST(a_refusal_names_the_step_and_changes_nothing)
{
	start("skirmish");
	refused("revise 1", "no steps");
	play("add german pak; next; shock pak");
	refused("revise 1", "step 3 at 1.2 (Pak takes 1 Shock, now 1 on 5) could not follow: "
			    "nothing that fits");
	refused("revise 4", "there is no step 4; the last is 3");
	refused("revise 0", "whole number");
	refused("revise 1 shock nobody", "that cannot be step 1: nothing that fits");
	refused("revise 2 undo", "only a command that changes the game");
	refused("revise 2 revise 1", "only a command that changes the game");
	refused("revise 2 note Hello", "only a command that changes the game");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, history_lists_the_steps_that_stand_and_changes_nothing);
	tcase_add_test(tests, a_hand_is_stamped_with_the_phase_that_it_begins);
	tcase_add_test(tests, it_says_what_is_different);
	tcase_add_test(tests, a_withdrawal_is_one_difference);
	tcase_add_test(tests, one_undo_takes_it_back_and_redo_restores_it_after_a_restart);
	tcase_add_test(tests, history_the_log_and_the_report_show_the_game_as_it_stands);
	tcase_add_test(tests, the_report_follows_an_answer_past_a_question_left_open);
	tcase_add_test(tests, the_programs_dice_stay_through_two_revisions);
	tcase_add_test(tests, a_revision_does_not_rewind_or_spend_the_dice);
	tcase_add_loop_test(tests, a_hand_stands_as_it_was_rolled, 0, 2);
	tcase_add_test(tests, a_refusal_names_the_step_and_changes_nothing);
}
