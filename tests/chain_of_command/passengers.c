/* Riding in vehicles, and what the damage tables do to those aboard. */
#include "playing.h"
#include <string.h>

static void start_with_tables(void)
{
	start("scenario: Shelled\n"
	      "rules:\n"
	      "  base: chain-of-command\n"
	      "  tables:\n"
	      "    shell:\n"
	      "      rows:\n"
	      "        1: {mark: order-fewer}\n"
	      "        2: {shock: 1, damage: 1}\n"
	      "        3: {damage: 0}\n"
	      "        4: {wreck: true, aboard: each}\n"
	      "        5-6: {out: true, aboard: 1d6}\n"
	      "sides:\n"
	      "- name: Blue\n"
	      "  force_morale: 9\n"
	      "  army:\n"
	      "    units:\n"
	      "    - {name: Truck, kind: vehicle, hull: soft}\n"
	      "    - {name: Tank, kind: vehicle, leader: Commander}\n"
	      "    - {name: Squad, teams: [{name: MG, figures: 2}, {name: Men, figures: 4}]}\n"
	      "- {name: Red, force_morale: 9, army: german-infantry}\n");
}

/* Red's roster, with a bar after each row's name. */
static struct phrase roster(void)
{
	const struct game *game = session_game(playing());
	struct view rows = {0};
	struct buffer text = {0};

	game->setup->views.roster(game, SECOND_SIDE, DETAIL_MOST, &rows);
	for (int i = 0; i < rows.count; i++) {
		const struct row *row = &rows.rows[i];

		if (row->piece)
			buffer_format(&text, "%*s%s|", (int)strspn(row->spans[0].text, " "), "",
				      row->spans[row->count - 1].text);
	}
	view_free(&rows);
	return phrase_take(&text);
}

START_TEST(a_unit_rides_with_its_leaders_and_gets_out_again)
{
	start("combined");
	play("attach captain squad; enter squad halftrack");
	expect("red/squad/mg.in", "red/halftrack");
	expect("red/squad/corporal.in", "red/halftrack");
	expect("red/captain.in", "red/halftrack");
	expect("red/halftrack/driver.in", "null");
	expect("red/halftrack.deployed", "true");
	play("detach captain; leave squad");
	expect("red/squad/men.in", "null");
	expect("red/squad/corporal.in", "null");
	expect("red/captain.in", "red/halftrack");
	play("attach captain raiders");
	expect("red/captain.in", "null");
}
END_TEST

START_TEST(a_leader_who_boards_or_leaves_by_himself_parts_from_his_team)
{
	start("combined");
	play("enter squad/corporal halftrack");
	expect("red/squad/corporal.with", "null");
	expect("red/squad/mg.in", "null");
	play("enter squad halftrack; attach squad/corporal men; leave squad/corporal");
	expect("red/squad/corporal.with", "null");
	expect("red/squad/corporal.in", "null");
	expect("red/squad/men.in", "red/halftrack");
}
END_TEST

START_TEST(only_men_of_its_own_side_can_board)
{
	start("combined");
	refused("enter section halftrack", "enemy's");
	refused("enter jeep tank", "cannot carry");
	refused("enter tank tank", "cannot carry");
	refused("enter captain farm", "only for troops");
	refused("enter driver halftrack", "crew");
	refused("set blue/mortar.in halftrack", "own side");
	refused("set blue/jeep.in tank", "own side");
	refused("set red/squad/corporal.in halftrack", "detach");
	refused("leave captain", "not in");
}
END_TEST

START_TEST(a_shortened_path_still_means_terrain_and_troops)
{
	start("scenario: Short\nterrain: [{name: Track}]\nsides:\n"
	      "- name: Blue\n  army:\n    leaders: [Sergeant]\n    units:\n"
	      "    - {name: Section, figures: 4}\n    - {name: Truck, kind: vehicle}\n"
	      "- {name: Red, army: {units: [{name: Men, figures: 4}]}}\n");
	play("enter se tr");
	expect("blue/section.in", "terrain/track");
}
END_TEST

START_TEST(passengers_have_their_rows_under_the_vehicle)
{
	start("combined");
	play("enter squad halftrack; enter captain halftrack");
	ck_assert_str_eq(roster().text, "Raiders|Militia|Panzer|  Ace|Halftrack|  Driver|  Captain|"
					"  Squad|    Corporal|    MG|    Men|");
	play("leave captain; leave mg");
	ck_assert_str_eq(roster().text,
			 "Captain|Squad|  Corporal|  MG|Raiders|Militia|Panzer|  Ace|"
			 "Halftrack|  Driver|  Squad Men|");
}
END_TEST

START_TEST(they_exit_with_it)
{
	start("combined");
	play("enter mg halftrack; enter captain halftrack; exit halftrack");
	said("carrying Captain, Squad MG");
	expect("red/squad/mg.status", "exited");
	expect("red/squad/corporal.status", "exited");
	expect("red/captain.status", "exited");
	expect("red/squad/men.status", "normal");
	expect("questions", "none");
}
END_TEST

START_TEST(they_get_out_however_it_is_lost)
{
	static const char *const losses[] = {"kill halftrack", "rout halftrack",
					     "surrender halftrack", "remove halftrack",
					     "set red/halftrack.status wiped-out"};

	start("combined");
	play("enter squad halftrack");
	play(losses[_i]);
	expect("red/squad/mg.in", "null");
	expect("red/squad/mg.status", "normal");
	expect("red/squad/corporal.in", "null");
	expect("red/squad/corporal.status", "fit");
}
END_TEST

START_TEST(hits_aboard_are_asked_only_if_someone_is_there)
{
	start("combined");
	play("damage halftrack 2; answer 5");
	expect("questions", "none");
	play("enter captain halftrack; damage halftrack 2; answer 5");
	said("Check whether Captain");
	expect("questions", "none");
	play("enter men halftrack; mark men tactical; damage halftrack 2; answer 5");
	expect("questions", "aboard");
	expect("question.dice", "2");
	refused("answer hits 13", "at most 12");
	play("answer hits 2; answer 53");
	expect("red/squad/men.figures", "4");
	expect("red/squad/men.shock", "1");
	expect("red/squad/men.in", "red/halftrack");
}
END_TEST

START_TEST(those_who_get_out_of_a_wreck_still_take_its_hits)
{
	start("combined");
	play("enter squad halftrack; damage halftrack 3; answer 1");
	said("get out: Squad.");
	expect("red/squad/mg.in", "null");
	expect("questions", "support-killed,aboard");
	play("answer 1; enter squad farm; answer 3");
	expect("questions", "effect,effect");
	play("answer 55; answer 3");
	expect("red/squad/mg.figures", "2");
	expect("red/squad/men.shock", "1");
}
END_TEST

START_TEST(the_question_goes_when_nobody_is_left_to_hit)
{
	start("combined");
	play("enter raiders halftrack; damage halftrack 2; answer 5; exit raiders");
	expect("questions", "none");
}
END_TEST

START_TEST(a_row_can_hit_each_man_or_turn_them_out)
{
	start_with_tables();
	play("enter blue/squad truck; consult shell truck; answer 4; answer skip");
	expect("question.dice", "2");
	play("answer 11");
	expect("question.dice", "4");
	play("answer 1156");
	expect("blue/squad/men.figures", "2");
	play("enter blue/squad tank; consult shell tank; answer 5");
	expect("blue/squad/men.in", "null");
	expect("questions", "aboard");
	play("answer skip");
	refused("consult shell blue/squad/men", "does not go on");
}
END_TEST

START_TEST(a_row_can_roll_on_a_damage_table)
{
	start_with_tables();
	play("consult shell tank; answer 2; answer 4");
	expect("blue/tank.shock", "2");
	expect("blue/tank.markers", "engine-damaged");
	play("consult shell tank; answer 3; answer 5");
	said("no net hits");
	expect("blue/tank.shock", "3");
}
END_TEST

START_TEST(an_order_fewer_lasts_through_the_next_phase)
{
	start_with_tables();
	play("consult shell tank; answer 1; next");
	expect("blue/tank/commander.orders", "1");
	play("next");
	expect("blue/tank/commander.orders", "2");
}
END_TEST

START_TEST(passengers_must_get_out_to_walk)
{
	start("combined");
	play("enter squad halftrack");
	refused("move squad normal", "aboard Halftrack");
	refused("assault squad section", "aboard Halftrack");
	play("overrule move squad normal");
	expect("red/squad/mg.in", "null");
	expect("red/squad/corporal.in", "null");
}
END_TEST

START_TEST(passengers_can_fire_and_only_armour_hides_them)
{
	start("combined");
	play("enter halftrack farm; enter squad halftrack; fire squad section close; answer skip");
	expect("red/squad/mg.cover", "none");
	refused("fire section squad close", "behind the armour");
	play("overrule fire section squad close; answer skip; enter mortar jeep");
	play("fire raiders mortar close");
	expect("questions", "to-hit");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_unit_rides_with_its_leaders_and_gets_out_again);
	tcase_add_test(tests, a_leader_who_boards_or_leaves_by_himself_parts_from_his_team);
	tcase_add_test(tests, only_men_of_its_own_side_can_board);
	tcase_add_test(tests, a_shortened_path_still_means_terrain_and_troops);
	tcase_add_test(tests, passengers_have_their_rows_under_the_vehicle);
	tcase_add_test(tests, they_exit_with_it);
	tcase_add_loop_test(tests, they_get_out_however_it_is_lost, 0, 5);
	tcase_add_test(tests, hits_aboard_are_asked_only_if_someone_is_there);
	tcase_add_test(tests, those_who_get_out_of_a_wreck_still_take_its_hits);
	tcase_add_test(tests, the_question_goes_when_nobody_is_left_to_hit);
	tcase_add_test(tests, a_row_can_hit_each_man_or_turn_them_out);
	tcase_add_test(tests, a_row_can_roll_on_a_damage_table);
	tcase_add_test(tests, an_order_fewer_lasts_through_the_next_phase);
	tcase_add_test(tests, passengers_must_get_out_to_walk);
	tcase_add_test(tests, passengers_can_fire_and_only_armour_hides_them);
}
