/* Mortars, flamethrowers, HE, hits from anywhere, and sight from a height. */
#include "playing.h"

START_TEST(a_mortar_makes_cover_one_worse)
{
	start("combined");
	play("enter militia farm; fire mortar militia close");
	expect("result.dice", "2");
	said("Spotted");
	play("answer hits 2; answer 44");
	expect("red/militia.shock", "2");
}
END_TEST

START_TEST(a_flamethrower_leaves_no_cover_and_doubles_shock)
{
	start("combined");
	play("enter militia farm; fire flame militia close");
	expect("result.dice", "12");
	play("answer hits 3; answer 345");
	expect("red/militia.shock", "4");
	expect("red/militia.figures", "7");
	play("fire flame militia effective");
	expect("result.dice", "0");
}
END_TEST

static void start_at_a_wall(const char *rules, const char *army)
{
	start(phrase_format(
		      "scenario: Wall\nrules: %s\nterrain: [{name: Wall, cover: hard}]\nsides:\n"
		      "- {name: Blue, force_morale: 9, army: %s}\n"
		      "- {name: Red, force_morale: 8, army: {units: [{name: Men, figures: 9}]}}\n",
		      rules, army)
		      .text);
	play("enter red/men wall");
}

START_TEST(a_rifle_grenade_leaves_no_cover_from_18_to_60_inches)
{
	start_at_a_wall("chain-of-command", "french-1940");
	play("fire blue/grenadier men effective");
	expect("result.dice", "2");
	said("rifle grenade 18-60\"");
	play("answer hits 2; answer 33");
	expect("red/men.shock", "2");
	play("fire blue/section-1/rifles men effective");
	expect("result.dice", "6");
	said("counts only if it fires by itself");
}
END_TEST

START_TEST(at_close_range_a_grenadier_has_only_his_rifle)
{
	start_at_a_wall("chain-of-command", "french-1940");
	play("fire blue/grenadier men close");
	expect("result.dice", "1");
	play("answer hits 1; answer 4");
	expect("red/men.shock", "0");
	play("fire blue/section-1/rifles men close");
	expect("result.dice", "5");
	not_said("grenade");
}
END_TEST

START_TEST(a_cannon_and_a_top_mounted_mg_make_cover_one_worse)
{
	start_at_a_wall("chain-of-command", _i ? "us-rifle" : "german-1940");
	play(_i ? "add blue M20; fire m20 men close" : "add blue SdKfz; fire sdkfz men close");
	expect("result.dice", _i ? "10" : "6");
	said(_i ? "top-mounted MG to 24\"" : "20mm cannon to 24\"");
	play("answer hits 2; answer 34");
	expect("red/men.shock", "1");
}
END_TEST

START_TEST(a_grenade_dischargers_figures_are_asked_for_once)
{
	start_at_a_wall(_i ? "chain-of-command-1e" : "chain-of-command", "japanese");
	play("fire blue/section-4 men close");
	expect("questions", "figure");
	play("answer 3 2 1 0");
	expect("questions", "figure");
	play("answer 2 0 0 0 0");
	expect("questions", "to-hit");
	play("answer skip");
	reopen();
	play("fire blue/section-4/discharger-1 men close");
	expect("result.dice", "5");
	play("answer skip; set blue/section-4/discharger-1.arms none");
	play("fire blue/section-4/discharger-1 men close; answer hits 1; answer 3");
	expect("red/men.shock", "1");
}
END_TEST

START_TEST(he_is_halved_by_a_pin_but_not_by_shock)
{
	start("combined");
	play("shock gun 4; fire gun militia close");
	expect("result.dice", "4");
	play("answer skip; shock gun 2; fire gun militia close");
	expect("result.dice", "2");
}
END_TEST

START_TEST(a_house_weapon_fires)
{
	start("combined");
	play("fire escort militia close");
	expect("result.dice", "12");
	expect("blue/sappers/escort.arms", "shotgun");
}
END_TEST

START_TEST(hits_from_anywhere_ask_only_their_effect)
{
	start("combined");
	play("enter militia farm; effect militia 3 cover none");
	expect("questions", "effect");
	play("answer 135");
	expect("red/militia.shock", "1");
	expect("red/militia.figures", "7");
}
END_TEST

START_TEST(spotted_goes_on_leaving_the_building)
{
	start("combined");
	play("enter militia farm; mark militia spotted; fire bren militia close");
	not_said("Spotted");
	play("answer skip; leave militia");
	expect("red/militia.markers", "none");
}
END_TEST

START_TEST(only_teams_that_fire_from_a_building_are_spotted)
{
	start("combined");
	play("enter sappers farm; enter bren orchard; odds fire sappers militia close");
	expect("blue/sappers/flame.markers", "none");
	play("set escort.arms rifle; fire sappers militia effective; answer skip");
	expect("blue/sappers/escort.markers", "spotted");
	expect("blue/sappers/flame.markers", "none");
	play("fire militia escort close");
	not_said("Spotted");
	play("answer skip; fire bren militia close");
	expect("blue/section/bren.markers", "none");
}
END_TEST

START_TEST(a_height_sees_over_figures_and_a_hull_hides_men)
{
	static const char *const lines[][2] = {
		{"sight 20 figures@5", "broken"},
		{"sight 20 figures@5 from turret", "clear"},
		{"sight 20 wall@2 wall@4 wall@6 wall@8 from upper", "clear"},
		{"sight 20 aboard transport", "clear"},
		{"sight 20 aboard carrier", "broken"},
		{"sight 20 aboard carrier exposed", "clear"},
		{"sight 20 aboard tank exposed", "broken"},
	};

	start("combined");
	for (size_t i = 0; i < sizeof(lines) / sizeof(*lines); i++) {
		play(lines[i][0]);
		expect("result.sight", lines[i][1]);
	}
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_mortar_makes_cover_one_worse);
	tcase_add_test(tests, a_flamethrower_leaves_no_cover_and_doubles_shock);
	tcase_add_test(tests, a_rifle_grenade_leaves_no_cover_from_18_to_60_inches);
	tcase_add_test(tests, at_close_range_a_grenadier_has_only_his_rifle);
	tcase_add_loop_test(tests, a_cannon_and_a_top_mounted_mg_make_cover_one_worse, 0, 2);
	tcase_add_loop_test(tests, a_grenade_dischargers_figures_are_asked_for_once, 0, 2);
	tcase_add_test(tests, he_is_halved_by_a_pin_but_not_by_shock);
	tcase_add_test(tests, a_house_weapon_fires);
	tcase_add_test(tests, hits_from_anywhere_ask_only_their_effect);
	tcase_add_test(tests, spotted_goes_on_leaving_the_building);
	tcase_add_test(tests, only_teams_that_fire_from_a_building_are_spotted);
	tcase_add_test(tests, a_height_sees_over_figures_and_a_hull_hides_men);
}
