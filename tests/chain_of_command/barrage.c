/* A barrage, from the observer's call to the last round. */
#include <string.h>

#include "playing.h"
#include "random_command.h"

static bool shows(const char *words)
{
	struct buffer text = {0};

	public_text(&text);
	bool found = strstr(buffer_text(&text), words) != NULL;

	buffer_free(&text);
	return found;
}

static int number_at(const char *key)
{
	int number = -1;

	ck_assert(text_to_number(look_up(key).text, &number));
	return number;
}

static void start_under(const char *paths)
{
	start("defences");
	play(phrase_format("place bombardment Stonk 3 blue; under stonk %s", paths).text);
}

START_TEST(a_call_asks_its_rounds_once_then_the_aim_and_who_is_under)
{
	start("defences");
	play("call spotter");
	expect("questions", "figure");
	play("answer 5");
	expect("questions", "table");
	expect("question.table", "mortar-aim");
	expect("table/bombardment.rounds", "5");
	expect("table/bombardment.side", "blue");
	play("answer 44");
	expect("questions", "under");
	play("answer squad-1 truck");
	expect("red/squad-1/men.status", "pinned");
	expect("red/truck.under", "table/bombardment");
	refused("call spotter", "still falling");
	play("remove bombardment; call spotter");
	expect("questions", "table");
}

START_TEST(it_strays_a_die_for_each_point_short)
{
	start("defences");
	play("call spotter rounds 2; answer 32");
	expect("questions", "stray");
	expect("question.dice", "3");
	refused("answer total 19", "between 3 and 18");
	play("answer 124");
	expect("result.inches", "7");
	play("answer none");
	expect("questions", "none");
	refused("call section-1/bren", "not an observer");
}

START_TEST(the_first_edition_has_no_rounds_to_ask_for)
{
	start("scenario: First\nrules: chain-of-command-1e\nsides:\n"
	      "- {name: Blue, army: us-rifle, force_morale: 9, supports: [Mortar observer]}\n"
	      "- {name: Red, army: british-rifle, force_morale: 8}\n");
	play("call mortar-observer; answer 66; answer none; shell bombardment; shell bombardment");
	expect("table/bombardment", "present");
	play("end-turn; next all");
	expect("table/bombardment", "absent");
}

START_TEST(losses_land_together_after_the_last_team)
{
	start_under("squad-1 squad-2/men");
	play("shell stonk");
	expect("questions", "shelling,shelling,shelling");
	refused("answer 3 2", "4 dice cannot");
	play("answer 1 2; answer skip");
	expect("red/squad-1/mg.figures", "4");
	play("answer 0 3");
	expect("red/squad-1/mg.figures", "3");
	expect("red/squad-1/mg.shock", "2");
	expect("red/squad-1/men.shock", "0");
	expect("red/squad-2/men.shock", "3");
}

START_TEST(it_is_due_in_each_of_its_sides_phases_until_the_last_round)
{
	start_under("squad-1/mg");
	for (int left = 3; left > 0; left--) {
		ck_assert_int_eq(number_at("table/stonk.rounds"), left);
		ck_assert(shows("BARRAGE DUE"));
		play("shell stonk; answer 0 1");
		ck_assert(!shows("BARRAGE DUE"));
		play("next");
		ck_assert(!shows("BARRAGE DUE"));
		play("next");
	}
	expect("table/stonk", "absent");
	expect("red/squad-1/mg.shock", "3");
}

START_TEST(only_the_roll_needs_the_figure_for_cover)
{
	start_under("squad-1 squad-2");
	play("shell stonk; answer 0 1; answer roll");
	expect("questions", "figure,shelling,shelling,shelling");
	play("answer skip; answer 0 1; answer roll; answer keep");
	expect("questions", "none");
}

/* Every die hits, and every hit kills in light cover and is Shock in hard. */
static const char certain[] =
	"scenario: Certain\nrules:\n  base: chain-of-command\n"
	"  bombardment_cover: %d\n  bombardment_dice: 2\n"
	"  to_hit: {close: [7, 1, 7]}\n"
	"  fire_effect: {light: [7, 1], hard: [1, 7]}\n"
	"terrain: [{name: Wall, cover: hard}]\nsides:\n"
	"- {name: Blue, army: us-rifle, force_morale: 9}\n"
	"- {name: Red, force_morale: 8, army: {units: [{name: A, figures: 5},\n"
	"   {name: B, figures: 5, quality: elite}, {name: C, figures: 5}]}}\n";

START_TEST(a_roll_hits_as_at_close_range_in_worse_cover)
{
	start(phrase_format(certain, _i).text);
	play("enter red/a wall; enter red/c wall; place bombardment Stonk 3 blue");
	play("under stonk red/a red/b red/c; shell stonk; answer roll");
	expect("red/a.figures", _i ? "3" : "5");
	expect("red/a.shock", _i ? "0" : "2");
	expect("red/b.figures", "5");
	expect("red/c.figures", _i ? "3" : "5");
}

START_TEST(a_roll_at_a_bunker_asks_for_its_figures_first)
{
	start_under("squad-1");
	play("enter squad-1/men bunker; shell stonk; answer roll; answer keep");
	expect("questions", "figure,shelling,shelling");
	play("answer 7 7");
	expect("questions", "none");
	expect("red/squad-1/men.figures", "5");
	expect("red/squad-1/men.shock", "0");
	int shock = number_at("red/squad-1/mg.shock");

	play("revise 1 place bombardment Stonk 5 blue");
	ck_assert_int_eq(number_at("red/squad-1/mg.shock"), shock);
}

START_TEST(a_revision_keeps_the_teams_and_the_dice)
{
	start_under("squad-1");
	play("shell stonk; answer roll; answer keep");
	int shock = number_at("red/squad-1/men.shock");
	int men = number_at("red/squad-1/men.figures");

	play("revise 2 under stonk squad-1/men squad-2");
	said("still falls on the teams");
	ck_assert_int_eq(number_at("red/squad-1/men.shock"), shock);
	ck_assert_int_eq(number_at("red/squad-1/men.figures"), men);
	expect("red/squad-2/mg.shock", "0");
}

START_TEST(vehicles_roll_on_their_tables_and_shield_their_passengers)
{
	start_under("none");
	play("enter squad-1/men truck; enter squad-2/mg halftrack");
	play("under stonk squad-1 panzer-iv halftrack truck; shell stonk");
	expect("questions", "shelling,table,table,table");
	play("answer skip");
	expect("question.table", "barrage-tank");
	play("answer 4");
	expect("red/panzer-iv/commander.orders", "1");
	play("answer 6");
	expect("red/halftrack.status", "wiped-out");
	expect("red/squad-2/mg.in", "null");
	expect("question.table", "barrage-soft");
	play("answer 4");
	expect("questions", "support-killed,aboard");
}

START_TEST(a_six_on_a_tank_is_a_net_hit)
{
	start_under("panzer-iv");
	play("shell stonk; answer 6");
	expect("question.table", "tank-1");
	play("answer 5");
	expect("red/panzer-iv.shock", "2");
}

START_TEST(the_tables_for_aiming_can_be_consulted_by_themselves)
{
	start("defences");
	play("consult mortar-aim; answer 35");
	said("on target");
	play("consult mortar-smoke; answer 2");
	said("6\" to the left");
}

START_TEST(a_released_save_takes_the_tables_from_the_built_in_rules)
{
	struct problems problems = {0};
	struct buffer save = {0};

	read_source_file("tests/fixtures/garands-1.game", &save);
	start_session(session_parse("old", save.bytes, save.length, SESSION_READ, &problems));
	buffer_free(&save);
	play("answer skip; add german vehicle Truck hull soft; overrule call us/squad/bar");
	play("answer 2; answer 66; answer truck; shell bombardment; answer 5");
	expect("german/truck.status", "wiped-out");
}

START_TEST(random_barrages_hold_together)
{
	random_favour((const char *const[]){"call", "shell", "under", "enter", "revise", NULL});
	play_random_game("defences", (unsigned)_i + 1, 300);
	random_favour(NULL);
	ck_assert(strstr(session_text(playing()), "calls down"));
	ck_assert(strstr(session_text(playing()), "Shells on"));
}

START_TEST(the_last_round_lifts_only_after_its_losses)
{
	start("defences");
	play("place bombardment Stonk 1 blue; under stonk squad-1 truck; shell stonk");
	not_said("Take off");
	play("answer 1 0; answer 0 0");
	expect("red/squad-1/mg.figures", "3");
	expect("table/stonk", "present");
	reopen();
	play("answer 1");
	said("Take off Stonk");
	expect("table/stonk", "absent");
	play("place bombardment Again 1 blue; shell again");
	expect("table/again", "absent");
}

void add_tests(TCase *tests)
{
	tcase_add_test(tests, the_last_round_lifts_only_after_its_losses);
	tcase_add_test(tests, a_call_asks_its_rounds_once_then_the_aim_and_who_is_under);
	tcase_add_test(tests, it_strays_a_die_for_each_point_short);
	tcase_add_test(tests, the_first_edition_has_no_rounds_to_ask_for);
	tcase_add_test(tests, losses_land_together_after_the_last_team);
	tcase_add_test(tests, it_is_due_in_each_of_its_sides_phases_until_the_last_round);
	tcase_add_test(tests, only_the_roll_needs_the_figure_for_cover);
	tcase_add_loop_test(tests, a_roll_hits_as_at_close_range_in_worse_cover, 0, 2);
	tcase_add_test(tests, a_roll_at_a_bunker_asks_for_its_figures_first);
	tcase_add_test(tests, a_revision_keeps_the_teams_and_the_dice);
	tcase_add_test(tests, vehicles_roll_on_their_tables_and_shield_their_passengers);
	tcase_add_loop_test(tests, random_barrages_hold_together, 0, 3);
	tcase_add_test(tests, a_released_save_takes_the_tables_from_the_built_in_rules);
	tcase_add_test(tests, a_six_on_a_tank_is_a_net_hit);
	tcase_add_test(tests, the_tables_for_aiming_can_be_consulted_by_themselves);
}
