/* Movement: the inches, the markers, the refusals and the odds. */
#include <stdlib.h>

#include "adjutant/memory.h"
#include "playing.h"

static const struct {
	const char *commands;
	const char *inches;
} moves[] = {
	{"move gun tactical; answer 4", "4"},
	{"move gun normal copse barley; answer 25", "7"},
	{"move gun double barley; answer 256", "13"},
	{"move gun normal wall; answer 25", "5"},
	{"move gun normal ditch; answer 25", "5"},
	{"move gun normal wire; answer 52", "2"},
	{"move gun normal hedge wall; answer 25", "2"},
	{"move gun tactical rubble; answer 4", "3"},
	{"move gun normal rubble copse; answer 25", "5"},
	{"move gun normal rubble wall; answer 25", "4"},
	{"shock gun 2; shock rifles 1; move gun normal; answer 25", "5"},
	{"shock gun 2; shock rifles 1; move blue/section normal; answer 25", "4"},
	{"shock gun 5; move gun normal; answer 12", "0"},
	{"move gun normal; shock gun 2; answer 25", "5"},
	{"move crawler rapid; answer 25", "7"},
	{"move tank cautious; answer 2", "3"},
	{"move tank flat-out; answer 256", "16"},
	{"move cruiser rapid; answer 25", "11"},
	{"move lorry flat-out; answer 256", "26"},
	{"move lorry rapid copse; answer 25", "7"},
	{"move cruiser flat-out rubble; answer 526", "11"},
	{"move cruiser cautious rubble; answer 6", "0"},
	{"shock tank 3; move tank rapid hedge; answer 25", "9"},
};

START_TEST(the_inches_go_by_pace_ground_obstacle_and_shock)
{
	start("ground");
	play(moves[_i].commands);
	expect("result.inches", moves[_i].inches);
}
END_TEST

START_TEST(moving_changes_the_markers_once_it_is_rolled)
{
	start("ground");
	play("mark blue/section overwatch; move gun tactical");
	expect("blue/section/gun.markers", "overwatch");
	play("answer 3");
	expect("blue/section/gun.markers", "moved,tactical");
	expect("blue/section/rifles.markers", "overwatch");
	play("move blue/section normal; answer 33");
	expect("blue/section/gun.markers", "moved");
	expect("blue/section/rifles.markers", "moved");
	play("move raiders double; answer skip");
	expect("blue/raiders.markers", "none");
	expect("blue/raiders.shock", "0");
}
END_TEST

START_TEST(the_doubles_shock_comes_after_the_move_and_may_pin)
{
	start("ground");
	play("shock raiders 3; move raiders double; answer 444");
	expect("result.inches", "9");
	expect("blue/raiders.shock", "4");
	expect("blue/raiders.status", "pinned");
}
END_TEST

START_TEST(what_cannot_be_done_is_refused_with_a_way_round)
{
	start("ground");
	refused("move gun rapid", "tactical, normal or double");
	refused("move tank normal", "cautious, rapid or flat-out");
	refused("move gun tactical wall", "Move past Wall as if it were not there");
	refused("move gun double ditch", "overrule move gun double ditch");
	refused("move gun double copse", "not open ground");
	refused("move gun normal river", "bridge");
	refused("move tank rapid river", "bridge");
	refused("move tank rapid drift", "impassable");
	refused("move lorry rapid rubble", "tracks");
	play("mark tank immobilised; split gun; shock gun 5");
	refused("move tank rapid", "it stays immobilised");
	refused("move blue/section normal", "Gun is Pinned");
	play("move rifles normal");
	refused("move raiders normal", "answer");
}
END_TEST

START_TEST(what_we_have_no_figures_for_is_handed_to_the_driver)
{
	start("ground");
	play("shock tank; move tank rapid mud wall");
	said("The ground is soft");
	said("Wall is not counted");
	said("Shock does not slow it");
	not_said("1st ed.");
	play("answer 11; move gun normal mud");
	not_said("soft");
	said("2D6 (1st ed.)");
}
END_TEST

START_TEST(the_ground_that_it_starts_in_counts_only_if_named)
{
	start("ground");
	play("enter gun rubble; move gun normal");
	said("It starts in Rubble");
	play("answer 33");
	expect("result.inches", "6");
	play("move gun normal rubble");
	not_said("It starts in");
}
END_TEST

static const char *const two_dice[] = {
	"shock gun 4; move gun normal rubble",
	"move gun normal hedge",
	"move gun normal wall",
	"move lorry rapid",
	"move tank rapid rubble",
};

START_TEST(the_chances_shown_are_those_of_the_36_rolls)
{
	int rolls_going[25] = {0};
	int at_least = 0;

	start("ground");
	play(two_dice[_i]);
	for (int roll = 0; roll < 36; roll++) {
		play(phrase_format("answer %d%d", roll / 6 + 1, roll % 6 + 1).text);
		rolls_going[strtol(look_up("result.inches").text, NULL, 10)]++;
		play("undo");
	}
	start("ground");
	play(two_dice[_i]);
	for (int inches = COUNT_OF(rolls_going) - 1; inches >= 0; inches--) {
		at_least += rolls_going[inches];
		if (rolls_going[inches] > 0)
			said(phrase_format(" %d\" %4s", inches,
					   phrase_percent(at_least / 36.0).text)
				     .text);
	}
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, the_inches_go_by_pace_ground_obstacle_and_shock, 0,
			    COUNT_OF(moves));
	tcase_add_test(tests, moving_changes_the_markers_once_it_is_rolled);
	tcase_add_test(tests, the_doubles_shock_comes_after_the_move_and_may_pin);
	tcase_add_test(tests, what_cannot_be_done_is_refused_with_a_way_round);
	tcase_add_test(tests, what_we_have_no_figures_for_is_handed_to_the_driver);
	tcase_add_test(tests, the_ground_that_it_starts_in_counts_only_if_named);
	tcase_add_loop_test(tests, the_chances_shown_are_those_of_the_36_rolls, 0,
			    COUNT_OF(two_dice));
}
