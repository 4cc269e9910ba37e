/* The Terrain panel, and house rules over the tables of sight, fire and movement. */
#include <string.h>

#include "playing.h"

static void panel_says(const char *words)
{
	const struct game *game = session_game(playing());
	struct view view = {0};
	struct buffer text = {0};

	for (const struct panel *panel = game->setup->ruleset->panels; panel->title; panel++) {
		if (panel->role == PANEL_REFERENCE)
			panel->fill(game, &view);
	}
	for (int i = 0; i < view.count; i++) {
		row_text(&view.rows[i], -1, &text);
		buffer_add(&text, "\n");
	}
	ck_assert_msg(strstr(buffer_text(&text), words), "no '%s' in:\n%s", words,
		      buffer_text(&text));
	buffer_free(&text);
	view_free(&view);
}

START_TEST(each_feature_is_put_in_plain_words)
{
	start("ground");
	panel_says("Mill hard cover building · sight only at its openings · can burn");
	panel_says("Copse light cover broken ground (slows a little) · sight 4\" in or out, 12\" "
		   "within");
	panel_says("Barley light cover if still open ground · sight clear");
	panel_says("soft (vehicles may stick)");
	panel_says(
		"Hedge light cover medium obstacle (up to head high) · sight reaches 2\" past it");
	panel_says("Wire no cover medium obstacle (up to head high) · sight clear");
	panel_says("minor obstacle (knee-deep stream)");
	panel_says("needs a bridge");
}
END_TEST

START_TEST(it_says_who_is_in_a_building_and_what_state_it_is_in)
{
	start("ground");
	play("enter squad mill; mark mill unstable");
	panel_says("Unstable: teams in it test at the Turn End\n");
	panel_says("In it: Squad MG, Squad Men\n");
}
END_TEST

static const char house_game[] =
	"scenario: House\n"
	"rules:\n"
	"  base: chain-of-command\n"
	"  small_arms: {rifle: [2, 1, 18, 0]}\n"
	"  to_hit: {close: [2, 2, 2]}\n"
	"  fire_effect: {none: [1, 7]}\n"
	"  infantry_paces: {normal: 4}\n"
	"  sight_limits: {past-medium-obstacle: 5}\n"
	"  barrage_breaks_sight: false\n"
	"sides:\n"
	"  - {name: A, force_morale: 9, army: {army: A, units: [{name: Left, figures: 1}]}}\n"
	"  - {name: B, force_morale: 9, army: {army: B, units: [{name: Right, figures: 1}]}}\n";

START_TEST(house_rules_change_the_rolls_and_the_odds_and_lose_the_label)
{
	start(house_game);
	panel_says("No terrain is listed");
	play("odds fire left right close");
	expect("result.dice", "2");
	expect("result.broken", "0.6944444");
	expect("result.kills", "0");
	not_said("1st ed.");
	play("fire left right close; answer 12; answer 6");
	expect("b/right.shock", "1");
	play("move left normal; answer 1234");
	expect("result.inches", "10");
	not_said("1st ed.");
	play("add terrain Hedge obstacle medium; sight 15 hedge@10 barrage@3");
	expect("result.sight", "obscured");
}
END_TEST

START_TEST(random_play_keeps_every_promise)
{
	play_random_game("ground", (unsigned)_i, 400);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, each_feature_is_put_in_plain_words);
	tcase_add_test(tests, it_says_who_is_in_a_building_and_what_state_it_is_in);
	tcase_add_test(tests, house_rules_change_the_rolls_and_the_odds_and_lose_the_label);
	tcase_add_loop_test(tests, random_play_keeps_every_promise, 1, 3);
}
