/* Who is dead, who is recovering and who comes back. */
#include "campaigning.h"

START_TEST(half_are_dead_and_a_quarter_miss_a_game_rounded_down)
{
	start("skirmish");
	play("kill soviet/section-1/rifles 5; kill soviet/section-2/rifles 4; kill soviet/gun 2; "
	     "win german");
	reckon("soviet");
	expect_men("all", "11 0: 5 2 4: 18");
	expect_men("Section 1 Rifles", "5 0: 2 1 2: 3");
	expect_men("Section 2 Rifles", "4 0: 2 1 1: 3");
	expect_men("Gun", "2 0: 1 0 1: 4");
	expect_men("Section 1 LMG", "0 0: 0 0 0: 3");
	assert_has(after.proposal.working.text, "our reading");
}
END_TEST

static const struct {
	const char *rules;
	const char *ending;
	const char *numbers;
	enum ending result;
} endings[] = {
	{"", "set red.force_morale 5; win blue", "8 0: 2 1 5: 29", ENDING_WON},
	{"", "set red.force_morale 0", "8 0: 0 0 8: 32", ENDING_WON},
	{"", "set blue.force_morale 2; win blue", "8 0: 4 2 2: 26", ENDING_WON},
	{"", "set red.force_morale 5; win red", "8 0: 4 2 2: 26", ENDING_LOST},
	{"", "set red.force_morale 5; draw", "8 0: 4 2 2: 26", ENDING_DRAWN},
	{"", "set red.force_morale 5", "8 0: 4 2 2: 26", ENDING_UNFINISHED},
	{"rules: {base: chain-of-command, aftermath: {dead: 80, recovering: 20, winner_recovers: "
	 "false}}\n",
	 "set red.force_morale 5; win blue", "8 0: 6 1 1: 25", ENDING_WON},
	{"rules: {base: chain-of-command-1e, aftermath: {dead: 50, recovering: 25, "
	 "winner_recovers: true}}\n",
	 "set red.force_morale 5; win blue", "8 0: 2 1 5: 29", ENDING_WON},
};

START_TEST(only_a_winner_gets_back_his_lead)
{
	start_with("british-rifle", endings[_i].rules);
	play("kill blue/section-1/rifles 4; kill blue/section-2/rifles 4");
	play(endings[_i].ending);
	reckon("blue");
	expect_men("all", endings[_i].numbers);
	ck_assert_int_eq(aftermath_entry(&after).result, endings[_i].result);
}
END_TEST

START_TEST(each_platoon_has_its_own_lead_and_one_that_withdrew_has_none)
{
	start("company");
	play("kill a-platoon/section-1/rifles 4; kill b-platoon/section-1/rifles 4; "
	     "set a-platoon.force_morale 0; set german.force_morale 8; win british");
	reckon("a-platoon");
	expect_men("all", "4 0: 2 1 1: 29");
	ck_assert_int_eq(aftermath_entry(&after).result, ENDING_WON);
	ck_assert_int_eq(after.losses.gap_count, 0);
	reckon("british/b-platoon");
	expect_men("all", "4 0: 1 0 3: 31");
	ck_assert_str_eq(after.record.army, "B Platoon (British rifle platoon)");
}
END_TEST

static const struct {
	const char *commands;
	const char *lmg;    /* of Section 1, which has 3 */
	const char *rifles; /* which has 6 */
	int losses;
} fates[] = {
	{"rout soviet/section-1", "0 0: 0 0 0: 3", "0 0: 0 0 0: 6", 0},
	{"exit soviet/section-1", "0 0: 0 0 0: 3", "0 0: 0 0 0: 6", 0},
	{"remove soviet/section-1", "0 0: 0 0 0: 3", "0 0: 0 0 0: 6", 0},
	{"kill soviet/section-1/lmg 2; surrender soviet/section-1", "2 1: 1 0 1: 1",
	 "0 6: 0 0 0: 0", 9},
	{"kill soviet/section-1/lmg 3", "3 0: 1 0 2: 2", "0 0: 0 0 0: 6", 3},
	{"scouts soviet/section-1/rifles", "0 0: 0 0 0: 3", "0 0: 0 0 0: 6", 0},
	{"scouts soviet/section-1/rifles; kill soviet/section-1/scouts 2", "0 0: 0 0 0: 3",
	 "2 0: 1 0 1: 5", 2},
	{"scouts soviet/section-1/rifles; kill soviet/section-1/scouts; join soviet/section-1",
	 "0 0: 0 0 0: 3", "1 0: 0 0 1: 6", 1},
	{"scouts soviet/section-1/rifles; surrender soviet/section-1/scouts", "0 0: 0 0 0: 3",
	 "0 2: 0 0 0: 4", 2},
	{"scouts soviet/section-1/rifles; exit soviet/section-1/rifles; join soviet/section-1; "
	 "kill soviet/section-1/scouts 2",
	 "0 0: 0 0 0: 3", "2 0: 1 0 1: 5", 2},
	{"kill soviet/section-1/lmg 2; transfer soviet/section-1/rifles soviet/section-1/lmg 2",
	 "2 0: 1 0 1: 2", "0 0: 0 0 0: 6", 2},
	{"transfer soviet/section-1/rifles soviet/section-1/lmg 2; kill soviet/section-1/lmg 5",
	 "3 0: 1 1 1: 1", "2 0: 1 0 1: 5", 5},
	{"transfer soviet/section-1/rifles soviet/section-1/lmg 2; surrender soviet/section-1/lmg",
	 "0 3: 0 0 0: 0", "0 2: 0 0 0: 4", 5},
	{"kill soviet/section-1/rifles 2; set soviet/section-1/rifles.figures 6", "0 0: 0 0 0: 3",
	 "0 0: 0 0 0: 6", 0},
	{"set soviet/section-1/rifles.figures 4", "0 0: 0 0 0: 3", "0 0: 0 0 0: 6", 0},
	{"set soviet/section-1/lmg.status wiped-out", "3 0: 1 0 2: 2", "0 0: 0 0 0: 6", 3},
	{"kill soviet/section-1/lmg 2; transfer soviet/section-1/rifles soviet/section-1/lmg 2; "
	 "kill soviet/section-1/rifles 4",
	 "2 0: 1 0 1: 2", "4 0: 2 1 1: 3", 6},
	{"set soviet/section-1/lmg.figures 5; kill soviet/section-1/lmg 5", "3 0: 1 0 2: 2",
	 "0 0: 0 0 0: 6", 3},
	{"add soviet team Cooks 4; kill soviet/cooks 2", "0 0: 0 0 0: 3", "0 0: 0 0 0: 6", 0},
};

START_TEST(losses_come_off_the_teams_that_the_men_began_in)
{
	start("skirmish");
	play(fates[_i].commands);
	reckon("soviet");
	expect_men("Section 1 LMG", fates[_i].lmg);
	expect_men("Section 1 Rifles", fates[_i].rifles);
	ck_assert_int_eq(aftermath_entry(&after).losses, fates[_i].losses);
	ck_assert_int_eq(aftermath_entry(&after).strength, 25);
}
END_TEST

START_TEST(a_section_without_teams_takes_back_its_scouts)
{
	start_with("{units: [{name: Squad, kind: section, figures: 9, leader: Sergeant}]}", "");
	play("scouts blue/squad 3; kill blue/squad/scouts 2");
	reckon("blue");
	expect_men("Squad", "2 0: 1 0 1: 8");
	play_on();
	expect("blue/squad/scouts", "absent");
	expect("blue/squad.figures", "8");
}
END_TEST

START_TEST(reinforcements_are_lent_for_the_game)
{
	start_with("british-rifle", "");
	play("kill blue/section-1/rifles 2; dice 66661; next; answer 2; answer 3; answer "
	     "blue/section-1/rifles; "
	     "answer blue/section-1/rifles; answer blue/piat");
	expect("blue/piat.figures", "3");
	reckon("blue");
	expect_men("Section 1 Rifles", "2 0: 1 0 1: 5");
	expect_men("PIAT", "0 0: 0 0 0: 2");
}
END_TEST

START_TEST(the_recovering_miss_one_game_and_the_dead_stay_dead)
{
	start_with("british-rifle", "");
	play("kill blue/section-1/rifles 4");
	reckon("blue");
	play_on();
	expect("blue/section-1/rifles.figures", "3");
	expect("blue/section-1/rifles.recovering", "1");
	expect("blue/section-1/rifles.establishment", "6");
	expect("blue/section-2/rifles.figures", "6");
	reckon("blue");
	play_on();
	expect("blue/section-1/rifles.figures", "4");
	expect("blue/section-1/rifles.recovering", "0");
	expect("blue/section-1/rifles.establishment", "6");
}
END_TEST

START_TEST(lost_leaders_and_vehicles_leave_gaps_and_the_rest_come_back_fit)
{
	start("skirmish");
	play("kill soviet/section-1/sergeant; kill soviet/tank; surrender soviet/gun; "
	     "set soviet/lieutenant.wounds 2; set soviet/section-2/sergeant.status stunned");
	reckon("soviet");
	ck_assert_int_eq(aftermath_entry(&after).leaders_lost, 2);
	assert_has(write_list("next.yaml"), "leader: {name: Sergeant, vacant: true}");
	for (int game = 0; game < 2; game++) {
		play_on();
		expect("blue/section-1/sergeant", "absent");
		expect("blue/tank", "absent");
		expect("blue/lieutenant.wounds", "0");
		expect("blue/section-2/sergeant.status", "fit");
		reckon("blue");
		ck_assert_int_eq(after.losses.gap_count, 3);
		ck_assert_int_eq(aftermath_entry(&after).leaders_lost, 0);
	}
}
END_TEST

START_TEST(items_have_all_their_uses_again)
{
	start_with("{units: [{name: Team, figures: 2, items: [{name: Rocket, uses: 2}]}, {name: "
		   "Medic, kind: item}]}",
		   "");
	play("set blue/team/rocket.uses 0; remove blue/medic");
	reckon("blue");
	play_on();
	expect("blue/team/rocket.uses", "2");
	expect("blue/medic", "present");
}
END_TEST

static const struct {
	const char *force;
	const char *title;
} titles[] = {
	{"blue", "Thursday Devons"},
	{"red/a", "A (German infantry platoon)"},
	{"red/b", "B (German infantry platoon)"},
	{"red/c", "Red C"},
};

START_TEST(a_list_keeps_its_title_unless_another_has_the_same)
{
	start("scenario: Raid\n"
	      "sides:\n"
	      "- name: Blue\n"
	      "  force_morale: 9\n"
	      "  army: {army: Thursday Devons, units: [{name: Team, figures: 2}]}\n"
	      "- name: Red\n"
	      "  platoons:\n"
	      "  - {name: A, force_morale: 9, army: german-infantry}\n"
	      "  - {name: B, force_morale: 9, army: german-infantry}\n"
	      "  - {name: C, force_morale: 9, army: {units: [{name: Team, figures: 2}]}}\n");
	reckon(titles[_i].force);
	assert_has(write_list("first.yaml"), phrase_format("army: %s\n", titles[_i].title).text);
	play_on();
	reckon("blue");
	ck_assert_str_eq(after.record.army, titles[_i].title);
}
END_TEST

static struct phrase strength_losses_fit(void)
{
	const struct past_game entry = aftermath_entry(&after);

	return phrase_format("%d %d %d", entry.strength, entry.losses, entry.fit);
}

START_TEST(a_platoon_of_vehicles_is_counted_in_vehicles)
{
	struct phrase error;

	start_with("{units: [{name: Tank, count: 3, kind: vehicle}]}", "");
	play("kill blue/tank-3");
	reckon("blue");
	expect_same(strength_losses_fit(), "3 1 2");
	assert_has(write_list("first.yaml"), "strength: 3");
	play_on();
	reckon("blue");
	expect_same(strength_losses_fit(), "2 0 2");
	ck_assert(aftermath_fill(&after, 0, GAP_REPLACED, 0, "New tank", &error));
	expect_same(strength_losses_fit(), "2 0 3");
}
END_TEST

START_TEST(vehicles_are_not_added_to_men)
{
	start_with("{units: [{name: Tank, kind: vehicle}, {name: Team, figures: 4}]}", "");
	play("kill blue/tank");
	reckon("blue");
	expect_same(strength_losses_fit(), "4 0 4");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, half_are_dead_and_a_quarter_miss_a_game_rounded_down);
	tcase_add_loop_test(tests, only_a_winner_gets_back_his_lead, 0, COUNT_OF(endings));
	tcase_add_test(tests, each_platoon_has_its_own_lead_and_one_that_withdrew_has_none);
	tcase_add_loop_test(tests, losses_come_off_the_teams_that_the_men_began_in, 0,
			    COUNT_OF(fates));
	tcase_add_test(tests, a_section_without_teams_takes_back_its_scouts);
	tcase_add_test(tests, reinforcements_are_lent_for_the_game);
	tcase_add_test(tests, the_recovering_miss_one_game_and_the_dead_stay_dead);
	tcase_add_test(tests, lost_leaders_and_vehicles_leave_gaps_and_the_rest_come_back_fit);
	tcase_add_test(tests, items_have_all_their_uses_again);
	tcase_add_loop_test(tests, a_list_keeps_its_title_unless_another_has_the_same, 0,
			    COUNT_OF(titles));
	tcase_add_test(tests, a_platoon_of_vehicles_is_counted_in_vehicles);
	tcase_add_test(tests, vehicles_are_not_added_to_men);
}
