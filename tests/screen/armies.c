/* Making an army match the paper, and saving it for another day. */
#include "setting_up.h"

static const char company[] = "army: Company\n"
			      "leaders: [{name: Captain, with: Gun}]\n"
			      "units:\n"
			      "  - {name: HQ, teams: [{name: Gun, figures: 2}, {name: Runners, "
			      "figures: 3}]}\n"
			      "  - {name: Squad, count: 3, figures: 5, leader: Corporal}\n"
			      "supports: [{name: Medic, kind: item, cost: 1}]\n";

static void edit_company(void)
{
	write_scratch_file("company.yaml", company);
	set_up_armies();
	press("a");
	see("Enter details");
}

static void finish(void)
{
	back_to_overview();
	begin_game();
}

START_TEST(counted_sections_are_edited_one_by_one)
{
	set_up_armies();
	press("a");
	point_at("Section 2");
	press(DOWN DOWN "+" DOWN "12" ENTER "rRiflemen" ENTER);
	see("Rifles is now called Riflemen.");
	finish();
	expect("british/section-1/bren.figures", "3");
	expect("british/section-2/bren.figures", "4");
	expect("british/section-2/riflemen.figures", "12");
	expect("british/section-3/rifles.figures", "6");
}
END_TEST

START_TEST(the_usual_platoons_come_first_and_a_search_finds_the_rest)
{
	launch_start_screen();
	press("n" ENTER DOWN DOWN DOWN);
	see("▸ US rifle platoon");
	press("british air");
	see("Elite");
	press(PAGE_DOWN);
	see("Check it against your book.");
	press(ENTER);
	see("▸ German infantry platoon");
	see("German Fallschirmjager platoon");
	press("fall");
	see("Force Rating 7 (1st ed.)");
	press(ENTER "s ");
	finish();
	expect("british.command_dice", "6");
	expect("british/medic", "present");
}
END_TEST

START_TEST(a_mistake_is_shown_at_once_and_not_kept)
{
	edit_company();
	point_at("Runners");
	press("---");
	see("Figures cannot be '0'; give a whole number from 1 to 99.");
	press("rgun" ENTER);
	see("The name Gun is taken; choose another.");
	press("\025" ENTER);
	see("That name");
	press(ESCAPE);
	see("Enter details");
	press("d" UP "d");
	see("HQ needs at least one team");
	press("u");
	see("Undone: Deleted Runners.");
	finish();
	expect("company/hq/runners.figures", "1");
}
END_TEST

START_TEST(units_teams_and_leaders_are_added_copied_and_deleted)
{
	edit_company();
	point_at("Squad 1");
	press("c");
	see("Copied Squad 1 as Squad 4.");
	point_at("Squad 2");
	press("d");
	see_no("Squad 2  ");
	point_at("Runners");
	press("a" ENTER "Signals" ENTER "4" ENTER);
	press("aleader in" ENTER "Sergeant" ENTER);
	press("asection units" ENTER "Pioneers" ENTER);
	press("aleader leaders" ENTER "Major" ENTER);
	see("Leader is now called Major.");
	finish();
	expect("company/squad-4/corporal", "present");
	expect("company/squad-2", "absent");
	expect("company/hq/signals.figures", "4");
	expect("company/hq/sergeant.rank", "junior");
	expect("company/pioneers/team.figures", "1");
	expect("company/major.rank", "senior");
}
END_TEST

START_TEST(other_fields_are_chosen)
{
	edit_company();
	press(ENTER DOWN "+" DOWN ENTER "elite" ENTER LEFT);
	point_at("Squad 1");
	press(ENTER DOWN ENTER "vehicle" ENTER DOWN " " LEFT);
	point_at("Runners");
	press(ENTER DOWN DOWN ENTER "belt" ENTER LEFT);
	see("belt-lmg");
	finish();
	expect("company.command_dice", "6");
	expect("company/squad-1.kind", "vehicle");
	expect("company/squad-1.speed", "slow");
	expect("company/squad-2.quality", "elite");
	expect("company/hq/runners.weapon", "belt-lmg");
}
END_TEST

START_TEST(a_leader_stays_with_his_team_whatever_it_is_called)
{
	edit_company();
	point_at("HQ");
	press("c");
	see("Copied HQ as HQ 2.");
	press(UP UP "rVickers" ENTER UP "rStaff" ENTER);
	see("with Staff/Vickers");
	finish();
	expect("company/captain.with", "company/staff/vickers");
}
END_TEST

START_TEST(a_leader_outlives_his_team)
{
	edit_company();
	point_at("HQ");
	press("d");
	see("Deleted HQ.");
	finish();
	expect("company/captain.with", "null");
}
END_TEST

static void edit_platoon(void)
{
	write_scratch_file(
		"platoon.yaml",
		"army: Platoon\n"
		"leaders: [{name: Major, rank: ranking, wounds: 1}, Captain]\n"
		"units:\n"
		"  - name: Section\n"
		"    leader: [Sergeant 1, Sergeant 2]\n"
		"    teams: [{name: Rifles, figures: 6}, {name: Gun, figures: 3, leader: Lance}]\n"
		"  - {name: Carrier, kind: vehicle, hull: carrier, armour: 2, ap: 3, he: 4}\n");
	set_up_armies();
	press("a");
	see("Enter details");
}

START_TEST(ratings_and_wounds_are_shown_only_where_they_are_given)
{
	edit_platoon();
	resize(120, 40);
	see("ranking · 1 wound");
	see("vehicle · carrier · armour 2 · AP 3 · HE 4");
	see_no("0 wounds");
	see_no("armour 0");
}
END_TEST

START_TEST(several_leaders_and_a_teams_own_are_saved_as_they_were)
{
	edit_platoon();
	see("    Lance");
	press("sKept" ENTER);
	see("Saved for next time");
	expect_saved(
		"kept.yaml",
		"army: Kept\n"
		"rules: chain-of-command\n"
		"leaders:\n"
		"  - {name: Major, rank: ranking, wounds: 1}\n"
		"  - Captain\n"
		"units:\n"
		"  - name: Section\n"
		"    leader: [Sergeant 1, Sergeant 2]\n"
		"    teams:\n"
		"      - {name: Rifles, figures: 6}\n"
		"      - {name: Gun, figures: 3, leader: Lance}\n"
		"  - {name: Carrier, kind: vehicle, hull: carrier, armour: 2, ap: 3, he: 4}\n");
}
END_TEST

START_TEST(several_leaders_and_a_teams_own_are_edited)
{
	edit_platoon();
	point_at("Sergeant 1");
	press("cd" UP "rLance" ENTER);
	see("The name Lance is taken");
	press("\025Corporal" ENTER);
	point_at("Rifles");
	press("ateam rifles" ENTER "Scout" ENTER);
	point_at("Gun");
	press("c");
	see("Lance 2");
	press(UP UP "d");
	see("Deleted Gun.");
	finish();
	expect("platoon/section/sergeant-1.with", "platoon/section/rifles");
	expect("platoon/section/corporal.rank", "junior");
	expect("platoon/section/sergeant-3", "absent");
	expect("platoon/section/scout.with", "platoon/section/rifles");
	expect("platoon/section/lance.with", "platoon/section/rifles");
	expect("platoon/section/lance-2.with", "platoon/section/gun-2");
}
END_TEST

START_TEST(a_picked_support_follows_its_name)
{
	edit_company();
	back_to_overview();
	press("s a" UP "rDoctor" ENTER ESCAPE);
	see("1 × Doctor");
	press("a" UP "d" ESCAPE);
	see("This army lists no supports.");
	finish();
	expect("company/doctor", "absent");
}
END_TEST

START_TEST(a_list_is_saved_clean_and_never_over_another)
{
	static const char saved[] = "army: \"No. 1: the Buffs\"\n"
				    "rules: chain-of-command\n"
				    "leaders:\n"
				    "  - {name: Captain, with: Gun}\n"
				    "units:\n"
				    "  - name: HQ\n"
				    "    teams:\n"
				    "      - {name: Gun, figures: 2}\n"
				    "      - {name: Runners, figures: 3}\n"
				    "  - {name: Squad, count: 2, figures: 5, leader: Corporal}\n"
				    "  - {name: Squad 3, figures: 4, leader: Corporal}\n"
				    "supports:\n"
				    "  - {name: Medic, kind: item, cost: 1}\n";

	edit_company();
	point_at("Squad 3");
	press("-sNo. 1: the Buffs" ENTER);
	see("Saved for next time");
	press("-s" ENTER);
	see("-2.yaml");
	expect_saved("no-1-the-buffs.yaml", saved);
	back_to_overview();
	press("L");
	see("No. 1: the Buffs  ");
}
END_TEST

START_TEST(a_list_that_cannot_be_saved_says_why)
{
	write_scratch_file("data", "a file where the folder should be");
	set_up_armies();
	press("as" ENTER);
	see("Not saved: Not a directory");
}
END_TEST

START_TEST(a_led_team_that_grows_to_a_squad_becomes_a_section)
{
	edit_company();
	point_at("Squad 1");
	press("+");
	see("That makes Squad 1 a section.");
	see("6 figures · section");
	press("u");
	see_no("· section");
	see_no("u undo");
	press(DOWN "d" UP "8" ENTER);
	see("Squad 1: figures 8.");
	see_no("· section");
	press("aleader in" ENTER "Sergeant" ENTER);
	see("8 figures · section");
	finish();
	expect("company/squad-1/sergeant.with", "company/squad-1");
}
END_TEST

START_TEST(a_kind_that_was_chosen_is_kept)
{
	edit_company();
	point_at("Squad 1");
	press(ENTER DOWN ENTER "team" ENTER LEFT "+");
	see("6 figures · team");
	see_no("kind: section");
}
END_TEST

static const char doubtful[] = "army: Doubtful\n"
			       "units: [{name: Squad, figures: 10, leader: Corporal}]\n";

START_TEST(a_lists_warning_is_shown_before_and_after_it_is_chosen)
{
	write_scratch_file("doubtful.yaml", doubtful);
	launch_start_screen();
	press("n" ENTER);
	see("Line 2: warning: Squad: 10 men");
	press(ENTER);
	see("Take note");
	see("doubtful.yaml:2:9: Squad: 10 men");
	press(ESCAPE);
	see("Second army");
	press(ENTER "a" DOWN);
	see("10 men and a leader with");
	press("+");
	see("11 men and a leader with");
	back_to_overview();
	press("Ldoubtful" ENTER);
	see("Take note");
	press(ESCAPE);
	see("Begin the game");
	begin_game();
	expect("doubtful/squad.figures", "11");
}
END_TEST

START_TEST(a_doubtful_edit_is_queried_until_it_is_settled)
{
	edit_company();
	point_at("Runners");
	press(ENTER DOWN DOWN ENTER "smg" ENTER);
	see("'weapon: smg' gives one");
	press(DOWN ENTER "pistol" ENTER);
	see("Runners: arms pistol.");
	see_no("gives one");
}
END_TEST

START_TEST(other_games_have_their_own_fields)
{
	set_up_scenario("olmutz");
	press("A");
	point_at("Light corps  ");
	press("+" DOWN "a" ENTER "Hussars" ENTER "6" ENTER);
	see("strength 6");
	finish();
	expect("austria/light-corps.strength", "10");
	expect("austria/hussars.strength", "6");
}
END_TEST

START_TEST(a_support_is_not_offered_a_fortress_to_start_in)
{
	write_scratch_file("mine.yaml",
			   "scenario: Our siege\nrules: campaign\n"
			   "sides:\n"
			   "- name: Blue\n"
			   "  army:\n"
			   "    units: [{name: Guards, strength: 9, morale: 5}]\n"
			   "    supports: [{name: Levy, strength: 2, morale: 3}]\n"
			   "- {name: Red, army: {units: [{name: A, strength: 9, morale: 5}]}}\n");
	set_up_scenario("our siege");
	press("a" DOWN);
	see("Starts in");
	press(DOWN);
	see("─ Levy ─");
	see_no("Starts in");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_support_is_not_offered_a_fortress_to_start_in);
	tcase_add_test(tests, counted_sections_are_edited_one_by_one);
	tcase_add_test(tests, the_usual_platoons_come_first_and_a_search_finds_the_rest);
	tcase_add_test(tests, a_mistake_is_shown_at_once_and_not_kept);
	tcase_add_test(tests, units_teams_and_leaders_are_added_copied_and_deleted);
	tcase_add_test(tests, other_fields_are_chosen);
	tcase_add_test(tests, a_leader_stays_with_his_team_whatever_it_is_called);
	tcase_add_test(tests, a_leader_outlives_his_team);
	tcase_add_test(tests, ratings_and_wounds_are_shown_only_where_they_are_given);
	tcase_add_test(tests, several_leaders_and_a_teams_own_are_saved_as_they_were);
	tcase_add_test(tests, several_leaders_and_a_teams_own_are_edited);
	tcase_add_test(tests, a_picked_support_follows_its_name);
	tcase_add_test(tests, a_list_is_saved_clean_and_never_over_another);
	tcase_add_test(tests, a_list_that_cannot_be_saved_says_why);
	tcase_add_test(tests, a_led_team_that_grows_to_a_squad_becomes_a_section);
	tcase_add_test(tests, a_kind_that_was_chosen_is_kept);
	tcase_add_test(tests, a_lists_warning_is_shown_before_and_after_it_is_chosen);
	tcase_add_test(tests, a_doubtful_edit_is_queried_until_it_is_settled);
	tcase_add_test(tests, other_games_have_their_own_fields);
}
