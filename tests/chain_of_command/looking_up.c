/* The rules whose figures only the players' book has. Those given here are made up. */
#include <string.h>

#include "adjutant/load.h"
#include "playing.h"

#define LOSER_SHOCK "1 0 0 2 3 1 9 0"
#define SQUAD_LOSES_BY(kills) "assault section squad dice 9 0; answer scored " kills " 0"
#define TO_THE_VEHICLES "end-turn; next; next; next; next; next; next; next"
#define BUILDINGS "answer 3 1 7 4 7 1"

START_TEST(the_losers_shock_is_offered_and_lands_once_looked_up)
{
	start("combined");
	play(SQUAD_LOSES_BY("2"));
	said("extra Shock");
	expect("questions", "none");
	reopen();
	play("look-up; answer " LOSER_SHOCK);
	expect("red/squad/mg.shock", "2");
	expect("red/squad/men.shock", "2");
	play("note nothing more; shock bren");
	expect("red/squad/mg.shock", "2");
	play("undo; undo");
	expect("red/squad/mg.shock", "0");
}
END_TEST

START_TEST(the_losers_shock_is_not_added_twice_or_late)
{
	static const char *const meanwhile[] = {"shock men 2; rally men 2", "next",
						"assault section militia; answer skip"};

	start("combined");
	play(SQUAD_LOSES_BY("2"));
	play(meanwhile[_i]);
	play("look-up; answer " LOSER_SHOCK);
	expect("red/squad/mg.shock", "0");
	expect("red/squad/men.shock", "0");
}
END_TEST

START_TEST(the_losers_shock_lands_with_the_result_once_known)
{
	static const char *const cases[][3] = {{SQUAD_LOSES_BY("1"), "1", "0"},
					       {SQUAD_LOSES_BY("3"), "3", "2"},
					       {SQUAD_LOSES_BY("5"), "5", "4"},
					       {SQUAD_LOSES_BY("7"), "0", "9"}};

	start("combined");
	play("look-up assault_shock; answer " LOSER_SHOCK);
	play(cases[_i][0]);
	not_said("look it up");
	expect("red/squad/mg.shock", cases[_i][1]);
	expect("red/squad/men.shock", cases[_i][2]);
}
END_TEST

START_TEST(he_asks_nothing_but_can_be_looked_up_in_mid_volley)
{
	start("combined");
	play("fire gun militia close");
	not_said("look up");
	play("answer skip; enter militia farm; fire gun militia close");
	said("look up what HE does");
	expect("questions", "to-hit");
	play("look-up; answer 1; answer hits 1; answer 4");
	expect("red/militia.shock", "1");
	play("fire bren militia close; answer hits 1; answer 4");
	expect("red/militia.shock", "1");
}
END_TEST

START_TEST(a_tank_may_choose_its_he)
{
	start("combined");
	play("look-up he_cover; answer 2; enter militia farm; fire-he tank militia close");
	expect("questions", "figure");
	play("answer 7");
	expect("result.dice", "7");
	play("answer hits 1; answer 3");
	expect("red/militia.shock", "1");
	play("fire tank militia close");
	expect("result.dice", "6");
	play("answer hits 1; answer 3; mark tank gun-out");
	expect("red/militia.shock", "1");
	refused("fire-he tank militia close", "overrule");
	refused("fire-he bren militia close", "no gun");
}
END_TEST

START_TEST(a_tank_with_no_weapon_is_asked_for_its_he)
{
	start("combined");
	refused("fire jeep militia close", "`dice 6`");
	play("fire panzer section close; answer 5");
	expect("result.dice", "5");
}
END_TEST

START_TEST(fire_into_a_bunker_asks_once)
{
	start("ground");
	play("enter men blockhouse");
	refused("odds fire gun men close", "from your book");
	play("fire gun men close; answer skip");
	expect("questions", "none");
	play("fire gun men close; answer 6 7; answer hits 3; answer 566");
	expect("red/squad/men.shock", "2");
	expect("red/squad/men.figures", "5");
	play("odds fire gun men close");
	expect("result.kills", "0");
	play("effect men 1");
	expect("questions", "effect");
}
END_TEST

START_TEST(a_target_that_enters_a_bunker_in_mid_volley_asks_then)
{
	start("ground");
	play("fire gun men close; enter men blockhouse; answer hits 2");
	expect("questions", "figure,to-hit");
	play("answer 6 7");
	expect("questions", "effect");
	expect("question.dice", "2");
}
END_TEST

START_TEST(heavy_going_limits_the_dice_and_takes_inches)
{
	start("ground");
	refused("move gun double drift", "not open ground");
	play("move gun normal drift");
	refused("answer 0 1", "from 1 to 10");
	play("answer 1 2; answer 5");
	expect("result.inches", "3");
	play("move gun normal drift hedge; answer 46");
	expect("result.inches", "2");
	play("look-up heavy_going; answer 2 2; move gun tactical drift; answer 6");
	expect("result.inches", "4");
	play("move gun normal drift; look-up heavy_going; answer 1 0; answer 66");
	expect("result.inches", "8");
}
END_TEST

START_TEST(a_major_obstacle_is_crossed_or_barred_as_the_book_has_it)
{
	start("ground");
	play("move tank rapid bank");
	expect("questions", "move");
	play("answer skip; move gun normal wall bank; answer 3 1; answer 645");
	expect("result.inches", "3");
	play("look-up major_obstacle; answer 0 0");
	refused("move gun normal bank", "cannot cross");
	play("overrule move gun normal bank; answer 34");
	expect("result.inches", "7");
}
END_TEST

START_TEST(soft_ground_is_tested_only_once_known)
{
	start("ground");
	play("move tank rapid mud; answer 33");
	expect("questions", "none");
	play("move tank rapid mud; look-up; answer 2 4; answer 33");
	expect("questions", "soft-ground");
	play("answer 23");
	expect("blue/tank.markers", "moved");
	play("undo; answer 22");
	expect("blue/tank.markers", "immobilised,moved");
	play("move gun normal mud; answer 33");
	expect("questions", "none");
}
END_TEST

START_TEST(looking_up_one_vehicles_test_serves_them_all)
{
	start("ground");
	play("mark crawler immobilised; mark tank immobilised; mark lorry immobilised");
	play(TO_THE_VEHICLES "; answer look-up; answer skip");
	expect("questions", "immobilised,immobilised,immobilised");
	refused("answer 5", "freed");
	play("answer look-up; answer 1 5 1; answer 5; answer 4; answer 1");
	expect("blue/crawler.markers", "none");
	expect("blue/tank.markers", "immobilised");
	expect("blue/tank.stuck_for_good", "false");
	expect("blue/lorry.stuck_for_good", "true");
	play("undo; answer freed");
	expect("blue/lorry.markers", "none");
}
END_TEST

START_TEST(a_building_is_rolled_for_by_its_own_figures)
{
	start("ground");
	play("enter rifles mill; enter men barn; mark mill unstable; mark barn collapsing");
	play(TO_THE_VEHICLES "; next; answer look-up; " BUILDINGS);
	expect("questions", "building,building");
	play("answer roll");
	expect("blue/section/rifles.shock", "3");
	expect("blue/section/rifles.figures", "6");
	play("answer roll");
	expect("red/squad/men.shock", "0");
	expect("red/squad/men.figures", "1");
	play("undo; leave men");
	refused("answer roll", "no longer");
	play("answer 1 2");
	expect("red/squad/men.shock", "2");
}
END_TEST

START_TEST(a_lost_platoons_test_is_rolled_once_looked_up)
{
	start("scenario: Three\nsides:\n- name: British\n  platoons:\n"
	      "  - {name: A, army: british-rifle, force_morale: 1}\n"
	      "  - {name: B, army: british-rifle, force_morale: 10}\n"
	      "  - {name: C, army: british-rifle, force_morale: 10}\n"
	      "- {name: German, army: german-infantry, force_morale: 9}\n");
	play("kill british/a/sergeant; answer 1; answer look-up; answer 1 1 2 2 3 4");
	expect("questions", "platoon-lost,platoon-lost");
	play("answer 6; answer 3");
	expect("british/b.force_morale", "6");
	expect("british/c.force_morale", "8");
}
END_TEST

START_TEST(a_smaller_use_of_points_is_named_once)
{
	start("combined");
	play("set blue.points 7; set red.points 1");
	refused("spend blue dig-in", "Cannot spend");
	refused("spend blue new Dig in", "what it costs");
	refused("spend blue new Dig in 7", "1 to 6");
	refused("spend blue new Ambush 2", "cannot be called");
	refused("spend blue 2 Dig in 2", "Only a new use");
	play("spend blue new Dig in 2");
	reopen();
	play("spend blue dig-in");
	expect("blue.points", "3");
	refused("spend red dig-in", "needs 2");
	play("undo; undo");
	refused("spend blue dig-in", "Cannot spend");
}
END_TEST

START_TEST(house_rules_may_name_uses_of_points)
{
	start("scenario: Uses\nrules: {base: chain-of-command, point_uses: {Dig in: 3}}\nsides:\n"
	      "- {name: Blue, army: us-rifle, force_morale: 9, points: 9}\n"
	      "- {name: Red, army: us-rifle, force_morale: 9}\n");
	reopen();
	play("spend blue dig-in");
	expect("blue.points", "6");
	play("spend blue new dig-in 1; spend blue dig-in");
	expect("blue.points", "4");
}
END_TEST

START_TEST(house_rules_cannot_hide_a_use_behind_a_built_in_one)
{
	const char *text =
		"scenario: Uses\nrules: {base: chain-of-command, point_uses: {Ambush: 3}}\n"
		"sides: [{name: Blue, army: us-rifle}, {name: Red, army: us-rifle}]\n";
	struct problems problems = {0};

	ck_assert_ptr_null(load_scenario_text("x.yaml", text, strlen(text), &problems));
	ck_assert_ptr_nonnull(strstr(problems_first_error(&problems), "cannot be called 'ambush'"));
	problems_free(&problems);
}
END_TEST

/* Each game begins in the midst of a rule, which random commands would seldom reach. */
START_TEST(random_games_hold_together_around_a_missing_figure)
{
	static const char *const openings[] = {
		"assault section squad dice 9 0; answer scored 2 0",
		"move tank rapid mud; look-up; answer 2 9",
		"move gun normal drift bank",
		"set blue.points 40; spend blue new Dig in 2",
		"enter squad blockhouse; enter section mill; fire gun squad close",
		"enter squad barn; fire tank squad close; answer 6; look-up",
		("mark tank immobilised; mark lorry immobilised; " TO_THE_VEHICLES
		 "; answer look-up"),
		("enter section mill; enter squad barn; mark mill unstable; mark barn "
		 "collapsing; " TO_THE_VEHICLES "; next; answer look-up"),
	};

	start("ground");
	play(openings[_i % 8]);
	play_on_at_random((unsigned)_i + 1, 120);
}
END_TEST

START_TEST(a_gun_with_no_dice_is_asked_for_its_he_once)
{
	start("crossroads");
	play("add german Pak 40; add german Panzerschreck");
	play("fire panzerschreck british/section-1 close");
	expect("questions", "none");
	play("fire pak-40 british/section-1 close dice 3");
	expect("questions", "to-hit");
	play("answer skip; fire pak-40 british/section-1 close");
	expect("questions", "figure");
	play("answer 5; answer skip; fire pak-40 british/section-1 close");
	expect("result.dice", "5");
}
END_TEST

START_TEST(small_arms_are_not_asked_for_an_ap_unless_overruled)
{
	start("combined");
	refused("shoot bren panzer", "has no anti-tank weapon");
	play("overrule shoot bren panzer; answer keep; answer 2; answer 5");
	expect("questions", "aim");
	expect("blue/section/bren.ap", "2");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_gun_with_no_dice_is_asked_for_its_he_once);
	tcase_add_test(tests, small_arms_are_not_asked_for_an_ap_unless_overruled);
	tcase_add_test(tests, the_losers_shock_is_offered_and_lands_once_looked_up);
	tcase_add_loop_test(tests, the_losers_shock_is_not_added_twice_or_late, 0, 3);
	tcase_add_loop_test(tests, the_losers_shock_lands_with_the_result_once_known, 0, 4);
	tcase_add_test(tests, he_asks_nothing_but_can_be_looked_up_in_mid_volley);
	tcase_add_test(tests, a_tank_may_choose_its_he);
	tcase_add_test(tests, a_tank_with_no_weapon_is_asked_for_its_he);
	tcase_add_test(tests, fire_into_a_bunker_asks_once);
	tcase_add_test(tests, a_target_that_enters_a_bunker_in_mid_volley_asks_then);
	tcase_add_test(tests, heavy_going_limits_the_dice_and_takes_inches);
	tcase_add_test(tests, a_major_obstacle_is_crossed_or_barred_as_the_book_has_it);
	tcase_add_test(tests, soft_ground_is_tested_only_once_known);
	tcase_add_test(tests, looking_up_one_vehicles_test_serves_them_all);
	tcase_add_test(tests, a_building_is_rolled_for_by_its_own_figures);
	tcase_add_test(tests, a_lost_platoons_test_is_rolled_once_looked_up);
	tcase_add_test(tests, a_smaller_use_of_points_is_named_once);
	tcase_add_test(tests, house_rules_may_name_uses_of_points);
	tcase_add_test(tests, house_rules_cannot_hide_a_use_behind_a_built_in_one);
	tcase_add_loop_test(tests, random_games_hold_together_around_a_missing_figure, 0, 16);
}
