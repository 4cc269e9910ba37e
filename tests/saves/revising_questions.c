/* Where answers go, and which questions stay open, when a revision plays the later steps again. */

#include "revising.h"

START_TEST(an_answer_goes_only_to_its_own_question)
{
	start("skirmish");
	play("kill feldwebel; answer 6; kill panzerschreck 2; answer 3");
	play("revise 1 kill lieutenant");
	said("An answer is dropped, as this is no longer asked: Feldwebel");
	assert_has(log_text(), "An answer is dropped");
	expect("german.force_morale", "8");
	expect("soviet.force_morale", "9");
	expect("question.subject", "soviet/lieutenant");
	play("revise 2 kill panzerschreck 2");
	said("Nothing on the table is different");
	expect("german.force_morale", "8");
}
END_TEST

START_TEST(a_roll_that_was_refused_after_its_figure_is_not_asked_later)
{
	start("scenario: S\nsides:\n- {name: Blue, force_morale: 9, army: soviet-rifle}\n"
	      "- {name: Red, force_morale: 8, army: soviet-rifle}\n");
	play("deploy blue/lieutenant; deploy-roll blue/section-1; add blue adjutant; answer 5");
	said("cannot be done now");
	play("revise 1 deploy blue/lieutenant");
	said("Nothing on the table is different");
	expect("questions", "none");
}
END_TEST

START_TEST(an_answer_finds_a_subject_whose_slot_has_moved)
{
	start("skirmish");
	play("place smoke Cloud; add german pak; kill pak 5; answer 6; revise 1");
	expect("german.force_morale", "7");
	expect("questions", "none");
}
END_TEST

START_TEST(a_new_question_holds_up_nothing_and_is_open_at_the_end)
{
	start("skirmish");
	play("kill panzerschreck 1; next; hand 12346; end-turn; next all; next; dice 12346");
	play("revise 1 kill panzerschreck 2");
	expect("turn", "2");
	expect("questions", "team-wiped-out");
	refused("next", "answer the question first");
	play("revise 2 hand 12346; answer 6; revise 3 hand 12345");
	expect("questions", "none");
	expect("german.force_morale", "8");
}
END_TEST

START_TEST(a_rout_that_is_new_does_not_stop_the_turn_end)
{
	start("skirmish");
	play("shock scouts; end-turn; next all; next; dice 12346; revise 1 shock scouts 4");
	expect("soviet/scouts.status", "routed");
	expect("turn", "2");
	expect("dice", "6,4,3,2,1");
	expect("questions", "team-breaks");
}
END_TEST

START_TEST(a_turn_end_stops_where_it_did_though_its_question_has_gone)
{
	start("skirmish");
	play("mark german/jop-1 captured; end-turn; next all; answer 6; next; next; next; next");
	expect("turn", "2");
	play("revise 1; revise 1 end-turn");
	expect("german.force_morale", "9");
	expect("turn", "2");
	expect("phase", "1");
}
END_TEST

START_TEST(an_unanswered_volley_holds_back_no_later_one)
{
	start("skirmish");
	play("fire soviet/section-1/lmg panzerschreck close; answer hits 1; answer 1; next");
	play("fire german/squad-1/mg42 scouts close; answer hits 1; answer 6; revise 3");
	expect("soviet/scouts.figures", "1");
	expect("question.subject", "german/panzerschreck");
}
END_TEST

START_TEST(a_campaigns_question_outlasts_its_step)
{
	open_frozen("campaign-1");
	struct phrase step = look_up("step");

	play("revise 26");
	expect("questions", "attrition");
	expect("austria/militia.strength", "4");
	play("answer 1");
	expect("austria/militia.strength", "3");
	expect("step", step.text);
}
END_TEST

START_TEST(a_late_answer_leaves_the_sequence_of_play_alone)
{
	start("outpost");
	play("answer 66; answer 66; answer 1; answer 2; order posse; answer 66");
	play("pass; revise 6; answer 66");
	expect("south/posse.orders", "1");
	expect("passed", "true");
	open_frozen("chain-of-command-1");
	struct phrase active = look_up("active");

	play("revise 1; answer morale 11");
	expect("active", active.text);
	not_said("first Phase");
}
END_TEST

START_TEST(play_cannot_go_on_without_the_initiative)
{
	start("meeting");
	play("answer first; next");
	refused("revise 1", "step 2 at 1.2 (Period 1, step 2. Plot fire) could not follow: The "
			    "initiative must be settled");
}
END_TEST

START_TEST(a_step_that_closes_one_question_keeps_the_dice_of_the_one_that_it_asks)
{
	start("crossroads");
	play("next; look-up bombardment_cover; "
	     "assault british/section-1 german/squad-1 attacker 4 defender 0; answer scored 1 0");
	play("revise 1 next");
	said("Nothing on the table is different");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests,
		       a_step_that_closes_one_question_keeps_the_dice_of_the_one_that_it_asks);
	tcase_add_test(tests, an_answer_goes_only_to_its_own_question);
	tcase_add_test(tests, a_roll_that_was_refused_after_its_figure_is_not_asked_later);
	tcase_add_test(tests, an_answer_finds_a_subject_whose_slot_has_moved);
	tcase_add_test(tests, a_new_question_holds_up_nothing_and_is_open_at_the_end);
	tcase_add_test(tests, a_rout_that_is_new_does_not_stop_the_turn_end);
	tcase_add_test(tests, a_turn_end_stops_where_it_did_though_its_question_has_gone);
	tcase_add_test(tests, an_unanswered_volley_holds_back_no_later_one);
	tcase_add_test(tests, a_campaigns_question_outlasts_its_step);
	tcase_add_test(tests, a_late_answer_leaves_the_sequence_of_play_alone);
	tcase_add_test(tests, play_cannot_go_on_without_the_initiative);
}
