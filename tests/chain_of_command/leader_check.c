/* The check that a leader makes when his men are killed. */
#include "keying.h"
#include "saving.h"

#define CORPORAL "german/squad-1/corporal"
#define RIFLES "german/squad-1/rifles"
#define MG42 "german/squad-1/mg42"

START_TEST(it_outlasts_other_commands_and_a_restart)
{
	start_saved("test.game");
	play("kill " RIFLES " 2; shock scouts; hit " RIFLES " 0 1");
	expect(CORPORAL ".check", "2");
	expect("german/squad-2/corporal.check", "0");
	resume("test.game");
	play("leader-check " CORPORAL " 2");
	said("Squad 1 Rifles has 4 figures.");
	expect(RIFLES ".killed", "1");
	expect(RIFLES ".shock", "1");
	expect("soviet/scouts.shock", "1");
	expect(CORPORAL ".check", "0");
	expect("questions", "leader-hit");
	resume("test.game");
	play("undo");
	expect(RIFLES ".figures", "3");
	expect(CORPORAL ".check", "2");
	expect("questions", "none");
}
END_TEST

START_TEST(it_ends_with_a_miss_or_with_the_phase)
{
	start("skirmish");
	play("kill " RIFLES " 2; leader-check " CORPORAL " 3");
	expect(RIFLES ".figures", "3");
	expect("questions", "none");
	refused("leader-check " CORPORAL " 1", "has no check to make");
	play("kill " RIFLES "; next");
	refused("leader-took-it " CORPORAL, "has no check to make");
	play("kill " RIFLES "; end-turn");
	expect(CORPORAL ".check", "0");
}
END_TEST

START_TEST(each_loss_sets_the_score_afresh_and_is_the_one_given_back)
{
	start("skirmish");
	play("kill " RIFLES " 3; kill " MG42);
	expect(CORPORAL ".check", "1");
	play("leader-took-it " CORPORAL);
	expect(RIFLES ".figures", "2");
	expect(MG42 ".figures", "4");
	play("answer skip; hit " RIFLES " 2 0 " MG42
	     " 4 0 german/squad-2/mg42 4 0 german/squad-2/rifles 4 0");
	expect("german/squad-2/corporal.check", "6");
}
END_TEST

START_TEST(a_pin_a_lost_team_and_its_test_all_go_with_the_kill)
{
	start("skirmish");
	play("shock " RIFLES " 7; mark " MG42 " overwatch; kill " MG42 " 4; answer 6");
	expect("german.force_morale", "8");
	expect(RIFLES ".status", "pinned");
	play("leader-check " CORPORAL " 4");
	expect(MG42 ".status", "normal");
	expect(MG42 ".markers", "overwatch");
	expect(CORPORAL ".with", MG42);
	expect(RIFLES ".status", "normal");
	expect("german.force_morale", "9");
	expect("questions", "leader-hit");
}
END_TEST

START_TEST(both_sides_check_after_a_close_combat)
{
	start("skirmish");
	play("assault soviet/section-1 german/squad-1 dice 4 4; answer scored 2 0; answer scored 1 "
	     "0");
	expect(CORPORAL ".check", "2");
	expect("soviet/section-1/sergeant.check", "1");
	play("leader-check " CORPORAL " 1; answer wounded; answer skip");
	expect(MG42 ".figures", "4");
	expect(RIFLES ".figures", "4");
	play("leader-check soviet/section-1/sergeant 1");
	expect("soviet/section-1/lmg.figures", "3");
	expect(MG42 ".figures", "4");
	expect(CORPORAL ".wounds", "1");
}
END_TEST

START_TEST(a_volley_sets_it_when_it_lands)
{
	start("skirmish");
	play("fire soviet/section-1 german/squad-1 close; answer hits 4; answer 61");
	expect(CORPORAL ".check", "0");
	play("answer 66");
	expect(CORPORAL ".check", "3");
	play("leader-took-it " CORPORAL);
	expect(MG42 ".figures", "4");
	expect(RIFLES ".figures", "3");
}
END_TEST

START_TEST(two_leaders_cannot_both_take_one_kill)
{
	start("skirmish");
	play("attach soviet/lieutenant soviet/gun; kill soviet/gun 2; leader-took-it lieutenant");
	expect("soviet/gun/layer.check", "1");
	play("leader-check layer 1");
	expect("soviet/gun.figures", "5");
	play("answer skip; answer skip; kill soviet/gun; leader-took-it layer");
	expect("soviet/lieutenant.check", "0");
}
END_TEST

START_TEST(the_program_rolls_it_once)
{
	start("skirmish");
	play("hit " RIFLES " 4 0 " MG42 " 2 0; leader-check " CORPORAL);
	expect(MG42 ".figures", "3");
	struct phrase next = give("roll 20d6");

	start("skirmish");
	play("roll 1d6");
	assert_phrase(give("roll 20d6"), next.text);
}
END_TEST

START_TEST(a_mend_of_the_kill_or_of_the_die_decides_it_again)
{
	start("skirmish");
	play("kill " RIFLES " 2; shock scouts; leader-check " CORPORAL
	     " 2; answer wounded; answer 6; next");
	play("revise 2");
	expect(RIFLES ".figures", "4");
	play("revise 1 kill " RIFLES " 3");
	expect(RIFLES ".figures", "3");
	expect(CORPORAL ".wounds", "1");
	play("revise 2 leader-check " CORPORAL " 4");
	expect(RIFLES ".figures", "2");
	expect(CORPORAL ".wounds", "0");
	expect("german.force_morale", "9");
	play("revise 1 kill " RIFLES " 4");
	expect(RIFLES ".figures", "2");
	expect("questions", "leader-hit");
	play("revise 1 kill scouts");
	said("now does nothing");
	expect(RIFLES ".figures", "5");
}
END_TEST

START_TEST(a_command_can_give_a_kill_to_a_leader_at_once)
{
	start("skirmish");
	play("attach soviet/lieutenant soviet/gun; burst soviet/gun 2 0 1");
	expect("questions", "which-leader");
	expect("soviet/lieutenant.check", "0");
	refused("answer german/feldwebel", "side");
	play("answer soviet/lieutenant; answer killed");
	expect("questions", "senior-killed");
	expect("soviet/gun.figures", "4");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, it_outlasts_other_commands_and_a_restart);
	tcase_add_test(tests, it_ends_with_a_miss_or_with_the_phase);
	tcase_add_test(tests, each_loss_sets_the_score_afresh_and_is_the_one_given_back);
	tcase_add_test(tests, a_pin_a_lost_team_and_its_test_all_go_with_the_kill);
	tcase_add_test(tests, both_sides_check_after_a_close_combat);
	tcase_add_test(tests, a_volley_sets_it_when_it_lands);
	tcase_add_test(tests, two_leaders_cannot_both_take_one_kill);
	tcase_add_test(tests, the_program_rolls_it_once);
	tcase_add_test(tests, a_mend_of_the_kill_or_of_the_die_decides_it_again);
	tcase_add_test(tests, a_command_can_give_a_kill_to_a_leader_at_once);
}
