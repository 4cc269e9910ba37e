/* Map Campaign: the Turn, marches, battles, recovery and supply. */
#include <string.h>

#include "adjutant/memory.h"
#include "stepping.h"

START_TEST(the_middle_steps_come_twice)
{
	static const char *const steps[][2] = {
		{"depots", "null"},	   {"recovery", "north"},	{"march-rolls", "north"},
		{"march", "north"},	   {"declare-forced", "south"}, {"forced-rolls", "south"},
		{"forced-march", "south"}, {"combat", "north"},		{"recovery", "south"},
		{"march-rolls", "south"},  {"march", "south"},		{"declare-forced", "north"},
		{"forced-rolls", "north"}, {"forced-march", "north"},	{"supply", "null"},
		{"sieges", "null"},
	};

	start("frontier");
	play("detach duke; detach earl; detach margrave");
	for (int i = 0; i < 2 * COUNT_OF(steps); i++) {
		expect("turn", i < COUNT_OF(steps) ? "1" : "2");
		expect("step", steps[i % COUNT_OF(steps)][0]);
		expect("active", steps[i % COUNT_OF(steps)][1]);
		play("next");
	}
}
END_TEST

START_TEST(a_setting_adds_a_second_combat)
{
	start_with_rules("frontier", "rules: {base: campaign, second_combat: true}\n");
	go_on_to("combat");
	go_on_to("combat");
	expect("turn", "1");
	expect("active", "south");
	play("battle host 0 guard 0; next");
	expect("step", "supply");
}
END_TEST

START_TEST(a_march_uses_the_senior_general)
{
	start("frontier");
	go_on_to("march-rolls");
	expect("questions", "march");
	play("answer 6");
	expect("north/guard.movement", "9");
	expect("north/guard.strength", "15");
	play("undo; attach duke levy; answer 1");
	expect("north/guard.movement", "0");
	play("undo; answer 2");
	expect("north/guard.movement", "1");
	go_on_to("depots");
	go_on_to("march-rolls");
	expect("questions", "march,march");
	expect("question.subject", "north/guard");
	play("answer skip; detach duke");
	expect("north/guard.movement", "0");
	expect("questions", "none");
}
END_TEST

START_TEST(a_forced_march_over_six_loses_troops)
{
	start("frontier");
	refused("force host", "after the enemy has marched");
	go_on_to("declare-forced");
	refused("force guard", "after the enemy has marched");
	refused("force watch", "general");
	play("force host");
	refused("force host", "already");
	play("next");
	refused("answer skip", "skip");
	play("answer 4");
	expect("south/host.movement", "6");
	expect("south/host.strength", "18");
	play("undo; answer 5");
	expect("south/host.strength", "17");
	play("undo; mark host disordered; answer 5");
	expect("south/host.movement", "6");
	expect("south/host.strength", "18");
	go_on_to("combat");
	expect("south/host.forced", "false");
}
END_TEST

START_TEST(the_risk_is_shown_before_the_roll)
{
	static const char *const risks[] = {"0%", "0%", "17%", "33%", "50%"};

	start("frontier");
	go_on_to("declare-forced");
	play(phrase_format("set margrave.initiative %d; force host", _i - 1).text);
	said(phrase_format("losing troops is %s", risks[_i]).text);
	play("next; mark host disordered");
	assert_shown(phrase_format("disorder. The chance of losing troops is %s",
				   risks[larger_of(_i - 1, 0)])
			     .text,
		     true);
	play("answer 1");
	expect("south/host.movement", phrase_format("%d", larger_of(_i - 1, 0)).text);
}
END_TEST

START_TEST(the_forced_march_loss_is_a_setting)
{
	start_with_rules("frontier", "rules: {base: campaign, forced_march_loss: 4}\n");
	go_on_to("declare-forced");
	play("force host; next; answer 6");
	expect("south/host.strength", "14");
	play("undo; set host.strength 3; answer 6");
	expect("south/host.status", "removed");
	expect("south/margrave.with", "null");
}
END_TEST

START_TEST(a_battle_takes_losses_and_disorders_the_loser)
{
	start("frontier");
	refused("battle guard 1 host 2", "Combat step");
	go_on_to("combat");
	refused("battle guard 1 levy 1", "each side");
	play("battle guard 1 host 4");
	said("set the base morale of Guard, Host");
	expect("north/guard.strength", "14");
	expect("north/guard.markers", "none");
	expect("south/host.strength", "14");
	expect("south/host.morale", "4");
	play("battle guard 0 host 0");
	expect("south/host.morale", "4");
	play("battle host 0 levy 2");
	expect("north/levy.status", "removed");
	expect("north/levy.markers", "none");
}
END_TEST

START_TEST(recovery_lifts_only_the_disorder)
{
	start("frontier");
	go_on_to("combat");
	play("battle guard 0 host 6; battle guard 0 watch 1; morale host 3");
	expect("south/host.morale", "2");
	play("next");
	expect("questions", "recovery");
	play("answer 3");
	expect("south/host.markers", "disordered");
	play("undo; answer 2");
	expect("south/host.markers", "none");
	expect("south/host.morale", "3");
	expect("south/watch.markers", "disordered");
}
END_TEST

START_TEST(unsupplied_stacks_are_asked_their_losses)
{
	start("frontier");
	play("mark levy unsupplied; mark host unsupplied");
	go_on_to("supply");
	expect("questions", "attrition,attrition");
	play("answer 2; answer 0");
	expect("north/levy.status", "removed");
	expect("south/host.strength", "18");
	expect("south/host.markers", "unsupplied");
}
END_TEST

START_TEST(a_stack_can_be_corrected)
{
	start("frontier");
	play("mark guard disordered; set guard.morale 3");
	expect("north/guard.base_morale", "4");
	play("set guard.base_morale 6");
	expect("north/guard.morale", "5");
	play("set levy.strength 0");
	expect("north/levy.status", "removed");
	refused("set levy.status normal", "strength");
	play("set levy.strength 1");
	expect("north/levy.status", "normal");
	refused("set duke.initiative 4", "-1 to 3");
}
END_TEST

START_TEST(the_step_and_the_half_can_be_corrected)
{
	start("frontier");
	refused("set active north", "correct the step");
	play("set step march-rolls");
	expect("questions", "none");
	expect("active", "north");
	play("set step combat; set active south; next");
	expect("step", "supply");
	play("set step depots; next");
	expect("active", "north");
}
END_TEST

START_TEST(next_all_stops_where_there_is_something_to_do)
{
	start("frontier");
	play("next all");
	expect("step", "march-rolls");
	play("answer skip; next all");
	expect("step", "declare-forced");
	play("next all");
	expect("step", "combat");
	play("next all; answer 3; next all");
	expect("step", "march");
	play("next all; next all");
	expect("step", "forced-march");
	assert_shown("mark any stack that is out of supply", true);
	play("next all");
	expect("turn", "2");
	expect("step", "depots");
}
END_TEST

START_TEST(pieces_join_the_campaign)
{
	start("frontier");
	play("place depot Mill; add north Recruits; add south stack Free corps 5 4");
	play("add south general Colonel -1; attach colonel free-corps; add south fortress Tower 6");
	expect("table/mill.kind", "depot");
	expect("north/recruits.base_morale", "2");
	expect("south/free-corps.morale", "4");
	expect("south/free-corps.initiative", "-1");
	play("enter free-corps tower; add terrain Fort fortress 5 owner north; enter levy fort");
}
END_TEST

START_TEST(losses_beyond_a_stacks_strength_remove_it)
{
	start("frontier");
	go_on_to("combat");
	play("battle guard 0 watch 4; mark levy unsupplied");
	expect("south/watch.strength", "0");
	expect("south/watch.status", "removed");
	go_on_to("supply");
	play("answer 3");
	said("loses 2 to attrition");
	expect("north/levy.status", "removed");
}
END_TEST

START_TEST(disorder_takes_1_off_even_a_morale_of_0)
{
	start("frontier");
	refused("set levy.morale -1", "0 to 99");
	play("set levy.base_morale 0; mark levy disordered");
	expect("north/levy.morale", "-1");
	play("unmark levy disordered");
	expect("north/levy.morale", "0");
}
END_TEST

START_TEST(a_stack_marked_during_the_supply_step_is_asked_once)
{
	start("frontier");
	play("set step supply; mark guard unsupplied");
	expect("questions", "attrition");
	play("unmark guard unsupplied");
	expect("questions", "none");
	play("mark guard unsupplied; answer 2");
	expect("north/guard.strength", "13");
	play("next; mark host unsupplied");
	expect("questions", "none");
}
END_TEST

START_TEST(a_recovery_that_cannot_succeed_is_not_asked)
{
	start("frontier");
	play("detach duke; mark guard disordered; next all");
	said("no roll can recover it at Earl's initiative of -1");
	expect("step", "recovery");
	expect("questions", "none");
	expect("north/guard.markers", "disordered");
}
END_TEST

START_TEST(an_open_recovery_closes_once_it_cannot_succeed)
{
	start("frontier");
	play("mark guard disordered; next");
	expect("questions", "recovery");
	play("detach duke");
	said("no roll can recover it at Earl's initiative of -1");
	expect("questions", "none");
}
END_TEST

START_TEST(a_revision_does_not_move_where_next_all_stopped)
{
	start("frontier");
	play("detach duke; mark guard disordered; next all; revise 2 mark levy disordered");
	expect("step", "recovery");
	play("next; answer 3; next all; revise 1 detach earl");
	expect("step", "march");

	start("frontier");
	play("detach duke; mark levy disordered; next all; revise 2 mark guard disordered");
	expect("step", "march-rolls");
}
END_TEST

/* This save asked for a recovery roll at initiative 0, and is cut off before the answer. */
START_TEST(an_old_save_keeps_its_open_recovery_that_cannot_succeed)
{
	struct problems problems = {0};
	struct buffer save = {0};

	read_source_file("tests/frozen/campaign-1.game", &save);
	const char *end = strstr(save.bytes, "Main army stays disordered");

	while (end[-1] != '\n')
		end--;
	start_session(session_parse("save", save.bytes, (size_t)(end - save.bytes), SESSION_READ,
				    &problems));
	ck_assert_int_eq(problems.count, 0);
	expect("questions", "recovery");
	play("revise 1 place depot Glatz");
	expect("questions", "recovery");
	play("answer 1");
	said("stays disordered on a 1 against initiative 0");
	play("undo; answer skip; next");
	expect("step", "march-rolls");
	buffer_free(&save);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, the_risk_is_shown_before_the_roll, 0, 5);
	tcase_add_test(tests, the_middle_steps_come_twice);
	tcase_add_test(tests, a_setting_adds_a_second_combat);
	tcase_add_test(tests, a_march_uses_the_senior_general);
	tcase_add_test(tests, a_forced_march_over_six_loses_troops);
	tcase_add_test(tests, the_forced_march_loss_is_a_setting);
	tcase_add_test(tests, a_battle_takes_losses_and_disorders_the_loser);
	tcase_add_test(tests, recovery_lifts_only_the_disorder);
	tcase_add_test(tests, unsupplied_stacks_are_asked_their_losses);
	tcase_add_test(tests, a_stack_can_be_corrected);
	tcase_add_test(tests, the_step_and_the_half_can_be_corrected);
	tcase_add_test(tests, next_all_stops_where_there_is_something_to_do);
	tcase_add_test(tests, pieces_join_the_campaign);
	tcase_add_test(tests, losses_beyond_a_stacks_strength_remove_it);
	tcase_add_test(tests, disorder_takes_1_off_even_a_morale_of_0);
	tcase_add_test(tests, a_stack_marked_during_the_supply_step_is_asked_once);
	tcase_add_test(tests, a_recovery_that_cannot_succeed_is_not_asked);
	tcase_add_test(tests, an_open_recovery_closes_once_it_cannot_succeed);
	tcase_add_test(tests, a_revision_does_not_move_where_next_all_stopped);
	tcase_add_test(tests, an_old_save_keeps_its_open_recovery_that_cannot_succeed);
}
