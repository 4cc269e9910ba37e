/* Deploying, scouts, pieces that join in play, cover, and the built-in forces. */
#include "playing.h"

START_TEST(acting_on_part_of_a_unit_deploys_it_all)
{
	static const char *const commands[] = {
		"deploy soviet/section-1",	   "shock soviet/section-1/lmg",
		"wound soviet/section-1/sergeant", "mark soviet/section-1/lmg overwatch",
		"enter soviet/section-1/lmg wood", "attach soviet/lieutenant soviet/section-1",
		"split soviet/section-1/lmg",
	};

	start("skirmish");
	expect("soviet/section-1/rifles.deployed", "false");
	play(commands[_i]);
	expect("soviet/section-1/rifles.deployed", "true");
	expect("soviet/section-1/sergeant.deployed", "true");
	expect("soviet/section-2/rifles.deployed", "false");
	refused("deploy soviet/section-1", "already");
}
END_TEST

START_TEST(scouts_leave_a_man_and_bring_back_their_shock)
{
	start("skirmish");
	refused("scouts soviet/section-1/lmg 3", "keep one");
	refused("scouts soviet/gun", "by itself");
	play("shock soviet/section-1/rifles; scouts soviet/section-1/rifles 3; scouts "
	     "soviet/section-1/rifles");
	expect("soviet/section-1/scouts.shock", "0");
	expect("soviet/section-1/scouts-2.figures", "2");
	play("attach soviet/lieutenant soviet/section-1/scouts-2; hit soviet/section-1/scouts-2 1 "
	     "2");
	play("join soviet/section-1");
	expect("soviet/section-1/scouts", "absent");
	expect("soviet/section-1/rifles.figures", "5");
	expect("soviet/section-1/rifles.strength", "6");
	expect("soviet/section-1/rifles.shock", "3");
	expect("soviet/lieutenant.with", "soviet/section-1/rifles");
}
END_TEST

START_TEST(scouts_with_no_team_to_return_to_stay_a_team)
{
	start("skirmish");
	play("scouts soviet/section-1/rifles; kill soviet/section-1/rifles 4; join "
	     "soviet/section-1/scouts");
	expect("soviet/section-1/scouts.split", "false");
}
END_TEST

static const char riders[] =
	"scenario: Riders\n"
	"terrain: [{name: Wood, cover: light}]\n"
	"sides:\n"
	"  - name: Red\n"
	"    force_morale: 9\n"
	"    army:\n"
	"      units:\n"
	"        - {name: Riders, kind: section, leader: Sergeant, figures: 6}\n"
	"        - {name: Tank, kind: vehicle, leader: Commander}\n"
	"        - name: Squad\n"
	"          count: 2\n"
	"          leader: [Sergeant, Corporal]\n"
	"          teams: [{name: Gun, figures: 4}, {name: Rifles, figures: 6}]\n"
	"  - {name: Blue, army: german-infantry, force_morale: 9}\n";

START_TEST(a_section_without_teams_sends_out_scouts_who_act_apart_from_it)
{
	start(riders);
	play("scouts riders; attach riders/sergeant riders/scouts; enter red/riders wood");
	expect("red/riders.figures", "4");
	expect("red/riders/scouts.cover", "none");
	play("mark riders/scouts overwatch; move red/riders double; answer 111");
	expect("red/riders/scouts.markers", "overwatch");
	expect("red/riders/scouts.shock", "0");
	play("fire red/riders blue/squad-1 close");
	expect("result.dice", "4");
	play("answer hits 0; hit riders/scouts 1 2; join red/riders");
	expect("red/riders/scouts", "absent");
	expect("red/riders.figures", "5");
	expect("red/riders.shock", "3");
	expect("red/riders/sergeant.with", "red/riders");
}
END_TEST

START_TEST(a_section_without_teams_is_not_wiped_out_while_its_scouts_stand)
{
	start(riders);
	play("scouts riders; kill red/riders 4");
	expect("questions", "team-wiped-out");
	refused("join riders/scouts", "nobody to rejoin");
	play("answer skip; kill riders/scouts 2");
	expect("red/riders/scouts.status", "wiped-out");
	expect("questions", "section-wiped-out");
	start(riders);
	play("scouts riders; rout red/riders");
	expect("red/riders/scouts.status", "normal");
}
END_TEST

START_TEST(a_tank_and_its_commander_are_one_activation)
{
	start(riders);
	play("dice 33431; activate tank/commander");
	refused("activate red/tank", "has activated");
	start(riders);
	play("dice 33431; activate red/tank");
	refused("activate tank/commander", "has activated");
}
END_TEST

START_TEST(both_of_a_squads_leaders_count_as_figures_and_keep_to_it)
{
	start(riders);
	play("shock red/squad-1/rifles 12");
	expect("red/squad-1/rifles.status", "normal");
	play("shock red/squad-1/rifles");
	expect("red/squad-1/rifles.status", "pinned");
	refused("attach red/squad-1/corporal red/squad-2/rifles", "own unit");
}
END_TEST

START_TEST(men_transfer_within_a_unit)
{
	start("skirmish");
	refused("transfer soviet/section-1/rifles soviet/section-2/lmg", "one unit");
	refused("transfer soviet/section-1/rifles soviet/section-1/rifles", "one unit");
	refused("transfer soviet/section-1/rifles soviet/section-1/lmg 6", "keep one");
	play("kill soviet/section-1/lmg 2; transfer soviet/section-1/rifles soviet/section-1/lmg "
	     "5");
	expect("soviet/section-1/lmg.figures", "6");
	expect("soviet/section-1/rifles.figures", "1");
	expect("soviet/section-1/rifles.strength", "3");
}
END_TEST

START_TEST(pieces_that_join_are_on_the_table)
{
	start("crossroads");
	expect("german/panzerschreck.deployed", "false");
	play("add british Sherman; add german team Tank hunters 3; add german Leutnant");
	expect("british/sherman/commander.with", "british/sherman");
	expect("british/sherman.deployed", "true");
	expect("german/tank-hunters.strength", "3");
	expect("german/leutnant.orders", "3");
	refused("add german team Tank hunters 3", "already");
}
END_TEST

START_TEST(an_item_runs_out)
{
	start("crossroads");
	play("use german/squad-2/panzerfaust");
	expect("german/squad-2/mg42.deployed", "true");
	refused("use german/squad-2/panzerfaust", "used up");
}
END_TEST

START_TEST(cover_is_bettered_once_and_only_up_to_hard)
{
	start("skirmish");
	play("enter soviet/scouts wheat");
	expect("soviet/scouts.cover", "light");
	play("mark soviet/scouts moved");
	expect("soviet/scouts.cover", "none");
	play("enter soviet/scouts wood; mark soviet/scouts tactical");
	expect("soviet/scouts.cover", "hard");
	play("enter soviet/scouts farmhouse; shock soviet/scouts 3");
	expect("soviet/scouts.cover", "hard");
	play("enter soviet/scouts pillbox");
	expect("soviet/scouts.cover", "bunker");
	play("leave soviet/scouts");
	expect("soviet/scouts.cover", "light");
	play("shock soviet/scouts");
	expect("soviet/scouts.cover", "none");
}
END_TEST

START_TEST(terrain_has_its_defaults)
{
	start("skirmish");
	expect("terrain/farmhouse.cover", "hard");
	expect("terrain/brook.obstacle", "minor");
	play("add terrain Tent building true cover none");
	expect("terrain/tent.cover", "none");
	refused("add terrain Bog soft true", "broken or rough");
	refused("set terrain/marsh.ground open", "broken or rough");
}
END_TEST

START_TEST(the_four_platoons_have_their_men)
{
	start("crossroads");
	expect("british/2-mortar.figures", "3");
	expect("british/section-3/bren.figures", "3");
	expect("british/section-3/corporal.rank", "junior");
	expect("british/sergeant.rank", "senior");
	expect("german/squad-3/mg42.figures", "4");
	expect("german/squad-3/mg42.quality", "regular");
	start("sunken-lane");
	expect("american/squad-3/rifles.figures", "8");
	expect("german/jop-4", "present");
	start("frozen-mill");
	expect("soviet/section-3/rifles.figures", "6");
	expect("soviet/jop-4", "absent");
}
END_TEST

START_TEST(random_games_with_a_section_without_teams_stay_sound)
{
	play_random_game(riders, (unsigned)_i + 1, 400);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, acting_on_part_of_a_unit_deploys_it_all, 0, 7);
	tcase_add_test(tests, scouts_leave_a_man_and_bring_back_their_shock);
	tcase_add_test(tests, scouts_with_no_team_to_return_to_stay_a_team);
	tcase_add_test(tests, a_section_without_teams_sends_out_scouts_who_act_apart_from_it);
	tcase_add_test(tests, a_section_without_teams_is_not_wiped_out_while_its_scouts_stand);
	tcase_add_test(tests, a_tank_and_its_commander_are_one_activation);
	tcase_add_test(tests, both_of_a_squads_leaders_count_as_figures_and_keep_to_it);
	tcase_add_test(tests, men_transfer_within_a_unit);
	tcase_add_test(tests, pieces_that_join_are_on_the_table);
	tcase_add_test(tests, an_item_runs_out);
	tcase_add_test(tests, cover_is_bettered_once_and_only_up_to_hard);
	tcase_add_test(tests, terrain_has_its_defaults);
	tcase_add_test(tests, the_four_platoons_have_their_men);
	tcase_add_loop_test(tests, random_games_with_a_section_without_teams_stay_sound, 0, 6);
}
