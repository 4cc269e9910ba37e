/* Shock, kills, leaders and the bursts of keys that record them. */
#include "keymap.h"
#include "playing.h"

START_TEST(status_changes_just_past_equal_and_exactly_at_double)
{
	static const struct {
		int shock;
		const char *status;
	} limits[] = {{10, "normal"}, {11, "pinned"}, {19, "pinned"}, {20, "broken"}};

	start("skirmish");
	play(phrase_format("hit soviet/section-1/lmg 0 1 soviet/section-1/rifles 0 %d",
			   limits[_i].shock - 1)
		     .text);
	expect("soviet/section-1/lmg.status", limits[_i].status);
	expect("soviet/section-1/rifles.status", limits[_i].status);
	expect("soviet/section-2/rifles.status", "normal");
}
END_TEST

START_TEST(a_split_team_stands_on_its_own)
{
	start("skirmish");
	play("shock soviet/section-1/rifles 7; split soviet/section-1/rifles");
	expect("soviet/section-1/rifles.status", "pinned");
	expect("soviet/section-1/lmg.status", "normal");
	refused("split soviet/section-1/rifles", "already");
	refused("split soviet/scouts", "by itself");
	play("shock soviet/section-1/rifles 5");
	expect("questions", "team-breaks");
	said("2D6+6\" (1st ed.)");
	play("join soviet/section-1");
	expect("soviet/section-1/lmg.status", "pinned");
	expect("soviet/section-1/rifles.status", "broken");
	refused("join soviet/section-1", "Nothing is split");
}
END_TEST

START_TEST(a_pin_takes_tactical_and_outlasts_a_rally)
{
	start("skirmish");
	play("mark soviet/scouts tactical; shock soviet/scouts 3");
	expect("soviet/scouts.markers", "none");
	refused("rally soviet/scouts 4", "only 3");
	play("rally soviet/scouts 3");
	said("lifts at the Turn End");
	refused("mark soviet/scouts tactical", "until it has been rallied");
	play("set soviet/scouts.status normal; mark soviet/scouts tactical");
	expect("soviet/scouts.cover", "light");
}
END_TEST

START_TEST(leaders_count_unless_stunned_or_away)
{
	start("skirmish");
	play("attach soviet/lieutenant soviet/gun; shock soviet/gun 7");
	expect("soviet/gun.status", "normal");
	play("wound soviet/lieutenant");
	expect("soviet/gun.status", "normal");
	expect("soviet/lieutenant.orders", "2");
	play("stun soviet/lieutenant");
	expect("soviet/gun.status", "pinned");
	play("undo; detach soviet/gun/layer");
	expect("soviet/gun.status", "pinned");
	refused("attach soviet/gun/layer soviet/scouts", "overrule attach");
	play("set soviet/gun/layer.with soviet/scouts; kill soviet/gun/layer");
	refused("set soviet/gun/layer.with soviet/gun", "left the table");
}
END_TEST

START_TEST(a_wiped_out_team_hands_on_its_leaders_within_its_group)
{
	start("skirmish");
	play("hit german/squad-1/mg42 9 9");
	expect("german/squad-1/mg42.shock", "0");
	expect("german/squad-1/mg42.killed", "4");
	expect("german/squad-1/corporal.with", "german/squad-1/rifles");
	play("split german/squad-2/mg42; kill german/squad-2/mg42 4");
	expect("german/squad-2/corporal.with", "null");
}
END_TEST

START_TEST(a_loss_reminds_of_the_leader_once)
{
	start("skirmish");
	play("kill soviet/scouts");
	not_said("Check whether");
	play("shock soviet/section-1/rifles");
	not_said("Check whether");
	play("kill soviet/section-1/rifles");
	said("Sergeant is hit");
}
END_TEST

START_TEST(a_vehicle_carries_shock_and_dies_to_one_kill)
{
	start("skirmish");
	play("shock soviet/tank 50");
	expect("soviet/tank.status", "normal");
	refused("kill soviet/tank 2", "One kill");
	play("kill soviet/tank");
	expect("soviet/tank.status", "wiped-out");
	expect("soviet/tank.shock", "0");
}
END_TEST

START_TEST(corrections_keep_figures_and_status_in_step)
{
	start("skirmish");
	play("set soviet/scouts.shock 4");
	expect("soviet/scouts.status", "broken");
	play("set soviet/scouts.figures 0");
	expect("soviet/scouts.status", "wiped-out");
	expect("questions", "none");
	refused("set soviet/scouts.status normal", "figures");
	refused("set soviet/scouts.shock 1", "left the table");
	play("set soviet/scouts.figures 3");
	expect("soviet/scouts.status", "normal");
	expect("soviet/scouts.strength", "3");
	play("set soviet/scouts.status wiped-out");
	expect("soviet/scouts.figures", "0");
	refused("set active none", "active");
}
END_TEST

START_TEST(a_sections_total_is_told_once_when_every_hit_has_landed)
{
	start("crossroads");
	play("hit british/section-1/bren 3 3 british/section-1/rifles 0 1");
	said("Section 1 Bren is wiped out, and its 3 Shock goes with it.");
	said("Section 1 has 1 Shock on 7 figures.");
	not_said("4 on");
	play("hit british/section-2/rifles 0 1 british/section-2/bren 1 1");
	said("Section 2 has 2 Shock on 9 figures.");
	not_said("on 10");
	play("shock british/section-2/rifles 8");
	said("Section 2 is PINNED: 10 Shock on 9 figures.");
	not_said("Section 2 has");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, status_changes_just_past_equal_and_exactly_at_double, 0, 4);
	tcase_add_test(tests, a_split_team_stands_on_its_own);
	tcase_add_test(tests, a_pin_takes_tactical_and_outlasts_a_rally);
	tcase_add_test(tests, leaders_count_unless_stunned_or_away);
	tcase_add_test(tests, a_wiped_out_team_hands_on_its_leaders_within_its_group);
	tcase_add_test(tests, a_loss_reminds_of_the_leader_once);
	tcase_add_test(tests, a_vehicle_carries_shock_and_dies_to_one_kill);
	tcase_add_test(tests, corrections_keep_figures_and_status_in_step);
	tcase_add_test(tests, a_sections_total_is_told_once_when_every_hit_has_landed);
}
