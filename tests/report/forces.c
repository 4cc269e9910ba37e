/* The order of battle, the losses and the survivors; and mistakes that were corrected. */
#include "reporting.h"

START_TEST(the_order_of_battle_has_the_supports)
{
	start("crossroads");
	play("kill british/section-1/bren 2; set turn 2; add british sherman");
	reported("| Lieutenant | senior leader |\n");
	reported("| Section 1 | Corporal, Bren (3 men), Rifles (6 men) |\n");
	reported("| Sherman | tank, Commander | 6 | Turn 2 |\n\n### German");
	reported("| Support | Details |\n| ------------- | ------- |\n| Panzerschreck | 2 men |\n");
}
END_TEST

START_TEST(losses_are_totalled_and_given_by_unit)
{
	start("skirmish");
	play("kill section-1/lmg 3; kill section-1/rifles; wound section-1/sergeant; kill tank");
	play("rout section-2; surrender gun; kill lieutenant");
	reported("| Men fielded | 25 | 20 |\n| Men lost | 4 | 0 |\n| Men routed | 9 | 0 |\n"
		 "| Men taken prisoner | 5 | 0 |\n| Leaders killed | 1 | 0 |\n"
		 "| Leaders wounded | 1 | 0 |\n| Leaders routed | 1 | 0 |\n"
		 "| Leaders taken prisoner | 1 | 0 |\n| Vehicles lost | 1 | 0 |\n");
	reported("| Section 1 | 4 of 9 | LMG wiped out; Sergeant wounded |\n"
		 "| Section 2 | 0 of 9 | routed; Sergeant routed |\n");
	reported("| Tank | | wrecked |\n\n### German\n\nNo losses.");
	reported("| Section 1 | 5 of 9 | Sergeant wounded |\n| Scouts | 2 of 2 | not deployed "
		 "|\n\n");
}
END_TEST

START_TEST(leaving_in_good_order_is_no_loss)
{
	start("skirmish");
	play("label section-1 Heroes; exit section-1; exit tank");
	reported("### Soviet\n\nNo losses.");
	reported("| Section 1 | 9 of 9 | left in good order; \"Heroes\" |");
	not_reported("Vehicles lost");
}
END_TEST

START_TEST(men_who_change_teams_are_no_loss)
{
	start("skirmish");
	play("scouts section-1/rifles 3; hit section-1/scouts 1 1; join section-1");
	play("transfer section-1/rifles section-1/lmg 2");
	reported("| Section 1 | 1 of 9 |");
	reported("Section 1 loses 1 man and takes 1 Shock.\n");
}
END_TEST

START_TEST(the_other_games_count_their_own_losses)
{
	start("meeting");
	play("answer first; remove bikes; suppress jeeps");
	reported("| Jeeps | close recce, 7 elements |");
	reported("| Units fielded | 4 | 2 |\n| Units destroyed | 0 | 1 |");
	reported("| Jeeps | Suppressed |");
	start("outpost");
	play("remove ensign; set posse.morale broken");
	reported("| Units broken | 0 | 1 |\n| Generals lost | 1 | 0 |");
	start("frontier");
	play("set guard.strength 11; remove watch");
	reported("| Strength fielded | 17 | 21 |\n| Strength lost | 4 | 3 |");
	reported("| Guard | 11 of 15 | morale 6 |");
}
END_TEST

static const struct {
	const char *scenario;
	const char *commands;
} mistakes[] = {
	{"skirmish", "kill squad-1/rifles; next; set squad-1/rifles.figures 5"},
	{"skirmish", "kill scouts 2; answer skip; next; set scouts.figures 2"},
	{"skirmish", "set scouts.status wiped-out; set scouts.figures 2"},
	{"skirmish", "kill scouts; set scouts.killed 0"},
	{"skirmish",
	 "kill tank; answer lose 2; next; set tank.status normal; set soviet.force_morale 9"},
	{"skirmish", "rout squad-1/rifles; set squad-1/rifles.status normal"},
	{"skirmish", "kill feldwebel; answer skip; next; set feldwebel.status fit"},
	{"skirmish", "wound feldwebel; answer skip; next; set feldwebel.wounds 0"},
	{"skirmish", "win german; set winner none"},
	{"meeting", "answer first; remove bikes; set bikes.status normal"},
	{"outpost", "shake posse; set posse.morale confident"},
	{"frontier", "set guard.strength 5; set turn 2; set guard.strength 15"},
};

START_TEST(a_mistake_that_is_corrected_is_no_loss_and_no_turning_point)
{
	start(mistakes[_i].scenario);
	play(mistakes[_i].commands);
	reported("No losses.\n\n### ");
	reported("No losses.\n\n## Survivors");
	not_reported("Turning points");
}
END_TEST

START_TEST(only_the_men_put_back_come_off_the_killed)
{
	start("skirmish");
	play("kill squad-1/rifles 3; set squad-1/rifles.figures 3");
	expect("german/squad-1/rifles.killed", "2");
	play("set squad-1/mg42.figures 3; set squad-1/mg42.figures 5");
	expect("german/squad-1/rifles.killed", "2");
	reported("First blood: Squad 1 loses 2 men.");
	play("set squad-1/rifles.figures 9");
	expect("german/squad-1/rifles.killed", "0");
}
END_TEST

START_TEST(a_kill_can_be_corrected_after_a_transfer)
{
	start("skirmish");
	play("kill squad-1/mg42; transfer squad-1/rifles squad-1/mg42; set squad-1/rifles.figures "
	     "5");
	expect("german/squad-1/mg42.killed", "0");
	reported("| Men lost | 0 | 0 |");
}
END_TEST

START_TEST(a_wound_that_a_leader_began_with_is_no_loss)
{
	start("scenario: Raid\n"
	      "sides:\n"
	      "- {name: Red, force_morale: 9, army: german-infantry}\n"
	      "- name: Blue\n"
	      "  force_morale: 9\n"
	      "  army: {leaders: [{name: Major, wounds: 1}], units: [{name: Team, figures: 2}]}\n");
	play("kill blue/team");
	not_reported("Leaders wounded");
	reported("not deployed; wounded |");
	play("wound blue/major; answer skip");
	reported("| Leaders wounded | 0 | 1 |");
	play("set blue/major.wounds 1");
	not_reported("Leaders wounded");
}
END_TEST

START_TEST(a_unit_that_began_broken_is_no_loss)
{
	start("scenario: Raid\n"
	      "rules: order-pool\n"
	      "sides:\n"
	      "- {name: Red, army: {units: [{name: Mob, command: 7, morale: broken}]}}\n"
	      "- {name: Blue, army: {units: [{name: Guard, command: 7}]}}\n");
	not_reported("Units broken");
	play("set blue/guard.morale broken");
	reported("| Units broken | 0 | 1 |");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, the_order_of_battle_has_the_supports);
	tcase_add_test(tests, losses_are_totalled_and_given_by_unit);
	tcase_add_test(tests, leaving_in_good_order_is_no_loss);
	tcase_add_test(tests, men_who_change_teams_are_no_loss);
	tcase_add_test(tests, the_other_games_count_their_own_losses);
	tcase_add_loop_test(tests, a_mistake_that_is_corrected_is_no_loss_and_no_turning_point, 0,
			    COUNT_OF(mistakes));
	tcase_add_test(tests, only_the_men_put_back_come_off_the_killed);
	tcase_add_test(tests, a_kill_can_be_corrected_after_a_transfer);
	tcase_add_test(tests, a_wound_that_a_leader_began_with_is_no_loss);
	tcase_add_test(tests, a_unit_that_began_broken_is_no_loss);
}
