/* Anti-tank fire, from the aim to the crew bailing out. */
#include "playing.h"

static void start_with_no_book(void)
{
	start("scenario: No book\nsides:\n"
	      "- name: Blue\n  force_morale: 9\n  army:\n    units:\n"
	      "    - {name: Gun, kind: support, figures: 5, arms: none}\n"
	      "- name: Red\n  force_morale: 9\n  army:\n    units:\n"
	      "    - {name: Panzer, kind: vehicle, leader: Ace}\n"
	      "    - {name: Truck, kind: vehicle, hull: soft}\n");
}

START_TEST(a_shot_goes_from_the_aim_to_the_damage)
{
	start("tanks");
	play("shoot gun panzer side obscured");
	said("needing 7 (1st ed.)");
	expect("result.needs", "7");
	expect("result.ap", "9");
	expect("result.armour", "6");
	expect("question.side", "blue");
	play("answer 34");
	expect("questions", "pierce");
	expect("question.dice", "9");
	play("answer 666441123");
	expect("questions", "save");
	expect("question.side", "red");
	expect("question.strikes", "5");
	play("answer 556111");
	said("2 net hits");
	play("answer 1");
	expect("red/panzer.shock", "2");
	expect("red/panzer.markers", "driver-dead");
	expect("questions", "none");
}
END_TEST

START_TEST(it_ends_with_a_miss_no_strikes_more_saves_or_a_skip)
{
	static const char *const ends[] = {
		"answer 22",
		"answer miss",
		"answer skip",
		"answer hit; answer hits 0",
		"answer 23; answer 444444444",
		"answer hit; answer skip",
		"answer hit; answer hits 2; answer saves 3",
		"answer hit; answer hits 2; answer skip",
	};

	start("tanks");
	play("shoot gun panzer");
	play(ends[_i]);
	expect("questions", "none");
	expect("red/panzer.shock", "0");
}
END_TEST

START_TEST(as_many_saves_as_strikes_is_no_net_hits)
{
	start("tanks");
	play("shoot gun panzer; answer hit");
	refused("answer hits 10", "0 to 9");
	play("answer hits 2");
	refused("answer saves 7", "0 to 6");
	play("answer saves 2; answer 5");
	said("no net hits");
	expect("red/panzer.shock", "1");
}
END_TEST

START_TEST(shock_and_damaged_sights_spoil_the_aim_unless_a_score_is_given)
{
	start("tanks");
	play("shock tank 2; mark tank sights-damaged; shoot tank panzer hull-down");
	expect("result.needs", "12");
	play("answer skip; shoot tank panzer needs 4 ap 2");
	expect("result.needs", "4");
	expect("result.ap", "2");
	expect("blue/tank.ap", "7");
}
END_TEST

START_TEST(each_refusal_can_be_overruled)
{
	static const char *const cases[][3] = {
		{"mark tank gun-out", "shoot tank panzer", "Gun out"},
		{"mark tank gunner-dead", "shoot tank panzer", "Gunner dead"},
		{"mark tank gunner-panics", "shoot tank panzer", "Gunner panics"},
		{"mark tank commander-panics", "shoot tank panzer", "Commander panics"},
		{"shock gun 10", "shoot gun panzer", "Broken"},
		{"use panzerfaust", "shoot panzerfaust tank", "used up"},
		{"shock mg 20; answer 1", "shoot panzerfaust tank", "Squad is Broken"},
		{"exit squad", "shoot panzerfaust tank", "left the table"},
		{"deploy gun", "shoot gun tank", "own side"},
	};

	start("tanks");
	play(cases[_i][0]);
	refused(cases[_i][1], cases[_i][2]);
	play(phrase_format("overrule %s", cases[_i][1]).text);
	expect("questions", "aim");
}
END_TEST

START_TEST(a_volley_and_a_shot_each_keep_to_their_own_targets)
{
	start("tanks");
	refused("fire gun panzer close", "shoot");
	refused("fire panzerfaust section close", "shoot");
	refused("shoot gun squad", "not the kind");
	refused("shoot tank tank", "itself");
}
END_TEST

START_TEST(a_panzerfaust_is_spent_and_a_soft_hull_has_no_saves)
{
	start("tanks");
	play("shoot panzerfaust jeep");
	expect("result.armour", "0");
	expect("red/squad/panzerfaust.uses", "0");
	expect("red/squad/mg.deployed", "true");
	play("answer hit; answer hits 2");
	expect("questions", "table");
	play("answer 1");
	expect("blue/jeep.status", "wiped-out");
}
END_TEST

START_TEST(a_team_that_shoots_loses_tactical_and_is_spotted)
{
	start("tanks");
	play("enter gun farm; mark gun tactical; shoot gun panzer");
	expect("blue/gun.markers", "spotted");
}
END_TEST

START_TEST(a_bomb_is_not_aimed_and_may_be_stronger_against_an_open_vehicle)
{
	start("tanks");
	play("shoot gammon panzer");
	said("our reading");
	expect("questions", "pierce");
	expect("question.dice", "4");
	play("answer skip; shoot gammon halftrack");
	expect("question.dice", "8");
}
END_TEST

START_TEST(a_petrol_bomb_doubles_the_shock_of_its_own_damage_only)
{
	start("tanks");
	play("shoot petrol panzer; answer hits 1; answer saves 0; answer 4");
	expect("red/panzer.shock", "2");
	play("shoot petrol panzer; answer hits 1; answer saves 0; answer skip");
	play("damage panzer 1; answer 4");
	expect("red/panzer.shock", "3");
}
END_TEST

START_TEST(a_sticky_bomb_kills_its_user_on_a_one)
{
	start("tanks");
	play("shoot sticky panzer; answer 23");
	expect("blue/section/bren.figures", "3");
	play("shoot sticky panzer; answer hits 0");
	said("If any die was a 1");
	play("shoot sticky panzer; answer 16");
	expect("blue/section/bren.figures", "2");
	expect("questions", "save");
}
END_TEST

START_TEST(a_shot_outlives_its_firer_but_not_its_target)
{
	start("tanks");
	play("shoot sticky panzer; remove sticky; answer 16; kill panzer");
	expect("questions", "support-killed");
}
END_TEST

START_TEST(a_crew_bails_out_on_more_shock_than_its_quality_takes)
{
	start("tanks");
	play("enter squad panzer; shock panzer 3");
	expect("red/panzer.status", "normal");
	play("shock panzer");
	said("bails out on 4 Shock");
	expect("red/panzer.status", "routed");
	expect("red/panzer/ace.status", "routed");
	expect("red/squad/mg.in", "null");
	expect("red/squad/corporal.status", "fit");
	expect("questions", "support-routs,junior-routs");
	play("shock jeep 3");
	expect("blue/jeep.status", "routed");
}
END_TEST

START_TEST(a_vehicle_has_a_gauge_once_the_limit_is_known)
{
	start_with_no_book();
	play("shock panzer 2");
	const struct game *game = session_game(playing());
	const struct piece *panzer = piece_find(game, "red/panzer");

	ck_assert_int_eq(game->setup->views.meter(game, panzer).most, 0);
	play("look-up; answer 2 4 5");
	game = session_game(playing());
	struct meter meter = game->setup->views.meter(game, piece_find(game, "red/panzer"));

	ck_assert_int_eq(meter.value, 2);
	ck_assert_int_eq(meter.mark, 4);
	ck_assert_int_eq(meter.most, 5);
}
END_TEST

START_TEST(shock_only_offers_the_limit_and_the_answer_applies_it)
{
	start_with_no_book();
	play("shock panzer 7");
	said("may bail out");
	expect("questions", "none");
	expect("red/panzer.status", "normal");
	play("look-up; answer 2 3 4");
	expect("red/panzer.status", "routed");
	expect("questions", "support-routs,junior-routs");
	play("shock truck");
	not_said("may bail out");
}
END_TEST

START_TEST(what_a_shot_lacks_is_asked_once)
{
	start_with_no_book();
	refused("odds shoot gun panzer", "nti-tank");
	play("shoot gun panzer");
	expect("questions", "figure");
	play("answer keep; answer 8; answer 5");
	expect("blue/gun.ap", "8");
	expect("red/panzer.armour", "5");
	expect("questions", "aim");
	play("answer miss; shoot gun panzer");
	expect("questions", "aim");
	play("answer miss; shoot gun truck");
	expect("questions", "aim");
}
END_TEST

START_TEST(a_rating_that_is_given_or_skipped_is_not_kept)
{
	start_with_no_book();
	play("shoot gun truck ap 4; answer keep");
	expect("questions", "aim");
	expect("blue/gun.ap", "0");
	play("answer miss; shoot gun truck; answer skip");
	expect("questions", "none");
}
END_TEST

START_TEST(a_shot_that_is_played_again_keeps_the_score_that_it_had)
{
	start("tanks");
	play("shock tank; shoot tank panzer; answer 33; answer hits 1; answer saves 0; answer 4");
	play("revise 1 shock tank 3");
	expect("blue/tank.shock", "3");
	expect("red/panzer.markers", "engine-damaged");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_shot_goes_from_the_aim_to_the_damage);
	tcase_add_loop_test(tests, it_ends_with_a_miss_no_strikes_more_saves_or_a_skip, 0, 8);
	tcase_add_test(tests, as_many_saves_as_strikes_is_no_net_hits);
	tcase_add_test(tests, shock_and_damaged_sights_spoil_the_aim_unless_a_score_is_given);
	tcase_add_loop_test(tests, each_refusal_can_be_overruled, 0, 9);
	tcase_add_test(tests, a_volley_and_a_shot_each_keep_to_their_own_targets);
	tcase_add_test(tests, a_panzerfaust_is_spent_and_a_soft_hull_has_no_saves);
	tcase_add_test(tests, a_team_that_shoots_loses_tactical_and_is_spotted);
	tcase_add_test(tests, a_bomb_is_not_aimed_and_may_be_stronger_against_an_open_vehicle);
	tcase_add_test(tests, a_petrol_bomb_doubles_the_shock_of_its_own_damage_only);
	tcase_add_test(tests, a_sticky_bomb_kills_its_user_on_a_one);
	tcase_add_test(tests, a_shot_outlives_its_firer_but_not_its_target);
	tcase_add_test(tests, a_crew_bails_out_on_more_shock_than_its_quality_takes);
	tcase_add_test(tests, a_vehicle_has_a_gauge_once_the_limit_is_known);
	tcase_add_test(tests, shock_only_offers_the_limit_and_the_answer_applies_it);
	tcase_add_test(tests, what_a_shot_lacks_is_asked_once);
	tcase_add_test(tests, a_rating_that_is_given_or_skipped_is_not_kept);
	tcase_add_test(tests, a_shot_that_is_played_again_keeps_the_score_that_it_had);
}
