/* Lists load as players first type them. */
#include "adjutant/plan.h"
#include "adjutant/unload.h"
#include "loading.h"
#include "playing.h"

static struct phrase with_team(const char *rules, const char *keys)
{
	return phrase_format("scenario: Names\nrules: {base: chain-of-command, %s}\nsides:\n"
			     "- {name: Blue, force_morale: 9, army: {units: [\n"
			     "   {name: Team, figures: 2, %s}]}}\n"
			     "- {name: Red, force_morale: 8, army: german-infantry}\n",
			     rules, keys);
}

static const char *const names[][2] = {
	{"MG42", "belt-lmg"},
	{"mg 42", "belt-lmg"},
	{"MG-34", "belt-lmg"},
	{"Bren", "magazine-lmg"},
	{"Bren gun", "magazine-lmg"},
	{"DP28", "magazine-lmg"},
	{"Vickers", "tripod-mg"},
	{"Maxim", "tripod-mg"},
	{"Stens", "smg"},
	{"MP40", "smg"},
	{"PPSh", "smg"},
	{"SMGs", "smg"},
	{"Garand", "semi-auto-rifle"},
	{"rifles", "rifle"},
	{"Bazooka", "anti-tank"},
	{"PIAT", "anti-tank"},
	{"antitank", "anti-tank"},
	{"Panzerschreck", "anti-tank"},
	{"2\" mortar", "light-mortar"},
};

START_TEST(a_real_name_loads_as_its_row)
{
	const char *name = names[_i][0];
	struct setup *setup =
		load(with_team("", phrase_format("weapon: %s, arms: %s", name, name).text).text);

	expect_field(setup, "blue/team", "weapon", names[_i][1]);
	expect_field(setup, "blue/team", "arms", names[_i][1]);
	setup_free(setup);
}

START_TEST(a_doubtful_name_is_refused_with_the_likely_ones)
{
	expect_refused(with_team("", "weapon: LMG").text,
		       "f:5:37:", "mean magazine-lmg or belt-lmg?");
	expect_refused(with_team("", "weapon: Panzershreck").text,
		       "f:5:37:", "mean Panzerschreck?");
	expect_refused(with_team("", "weapon: Sten Mk II").text, "f:5:37:", "mean Sten");
}

START_TEST(an_anti_tank_weapon_fires_only_its_he_at_infantry)
{
	start(with_team("", "weapon: PIAT").text);
	play("odds fire blue/team red/squad-1 close");
	expect("result.dice", "0");
	play("set blue/team.he 3; odds fire blue/team red/squad-1 close");
	expect("result.dice", "3");
}

START_TEST(house_rules_add_names_and_a_weapon_of_their_own_wins)
{
	struct phrase text = with_team("weapon_names: {smg: Beretta, bar: [Lewis]}, "
				       "crewed_weapons: {mg42: [9, 2, 5, 18]}",
				       "weapon: MG 42, arms: Beretta");
	struct setup *setup = load(text.text);
	struct node *again = unload_scenario(setup, NULL);
	const struct node *kept = node_find(node_find(again, "rules"), "weapon_names");

	expect_field(setup, "blue/team", "weapon", "mg42");
	expect_field(setup, "blue/team", "arms", "smg");
	ck_assert_int_eq(kept->count, 2);
	node_free(again);
	setup_free(setup);
	start(text.text);
	play("set blue/team.weapon Lewis");
	expect("blue/team.weapon", "bar");
	play_random_game(text.text, 1, 20);
	expect_refused(with_team("weapon_names: {smgg: Beretta}", "arms: smg").text,
		       "f:2:48:", "did you mean smg?");
}

static const char *const near_supports[][2] = {
	{"M4 Sherman", "did you mean Sherman?"},
	{"Sherman Firefly", "did you mean Sherman or Firefly?"},
	{"Churchil tank", "its list has Medic"},
	{"6 pdr", "did you mean 6-pounder?"},
	{"Vikers", "did you mean Vickers?"},
};

START_TEST(a_support_that_is_nearly_listed_is_suggested)
{
	start("crossroads");
	refused(phrase_format("add british %s", near_supports[_i][0]).text, near_supports[_i][1]);
}

static const char elite[] = "scenario: Elite\nsides:\n"
			    "- {name: Blue, army: british-rifle, quality: elite, command_dice: 6}\n"
			    "- name: Red\n  platoons:\n"
			    "  - {name: A, army: german-infantry, quality: green}\n"
			    "  - {name: B, army: german-infantry}\n";

START_TEST(a_force_may_give_its_lists_quality)
{
	start(elite);
	expect("blue/piat.quality", "elite");
	expect("blue.command_dice", "6");
	expect("red/a/squad-1.quality", "green");
	expect("red/b/squad-1.quality", "regular");
}

START_TEST(set_up_keeps_that_quality_with_the_army)
{
	struct problems problems = {0};
	struct node *tree = parse(elite);
	struct plan *plan = plan_from_tree(tree, &problems);

	expect_field(plan->setup, "blue", "quality", "elite");
	ck_assert(plan_use_army(plan, FIRST_SIDE, "us-rifle"));
	expect_field(plan->setup, "blue", "quality", "regular");
	plan_free(plan);
	node_free(tree);
}

static struct phrase with_units(const char *units)
{
	return phrase_format(
		"scenario: Names\nsides:\n"
		"- {name: Blue, force_morale: 9, army: {units: [{name: Team, figures: 2},\n"
		"   %s]}}\n"
		"- {name: Red, force_morale: 8, army: german-infantry}\n",
		units);
}

static const char *const directions[][2] = {
	{"{name: Gun, figures: 5, weapon: 75mm}", "'ap:' and 'he:'"},
	{"{name: Gun, figures: 5, weapon: 6 pounder}", "'ap:' and 'he:'"},
	{"{name: Tank, kind: vehicle, weapon: 7.5cm KwK}", "'ap:' and 'he:'"},
	{"{name: Tube, figures: 5, weapon: 81mm mortar}", "medium-mortar"},
	{"{name: MG, figures: 5, weapon: HMG}", "write tripod-mg"},
	{"Medic", "{name: Medic, kind: item}, or 'kind: vehicle'"},
	{"{name: Minefield, count: 2}", "{name: Minefield, kind: item}"},
	{"{name: FO, figures: 2}", "'observer: true'"},
	{"{name: Forward observer, kind: item}", "'observer: true'"},
	{"{name: Slit trenches, kind: item}", "'cover: hard'"},
	{"{name: AT mines, kind: item}", "'role: minefield'"},
};

START_TEST(a_mistake_in_a_support_names_what_to_write)
{
	struct phrase text = with_units(directions[_i][0]);
	struct problems problems = {0};

	setup_free(load_scenario_text("f", text.text, strlen(text.text), &problems));
	expect_only_problem(&problems, "f:4:", directions[_i][1]);
}

START_TEST(a_name_or_an_overrule_puts_a_support_right)
{
	start(with_units("{name: Entrenchments, kind: item}, {name: Mines, kind: item}, "
			 "{name: Logs, kind: item}, {name: FO, figures: 2, observer: false}")
		      .text);
	expect("blue/mines.role", "minefield");
	play("enter blue/team entrenchments");
	expect("blue/team.cover", "hard");
	refused("enter blue/fo logs", "overrule");
	play("overrule enter blue/fo logs; overrule call blue/fo rounds 2");
	expect("blue/fo.cover", "hard");
	expect("blue/fo.observer", "true");
}

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, a_mistake_in_a_support_names_what_to_write, 0,
			    COUNT_OF(directions));
	tcase_add_test(tests, a_name_or_an_overrule_puts_a_support_right);
	tcase_add_loop_test(tests, a_real_name_loads_as_its_row, 0, COUNT_OF(names));
	tcase_add_test(tests, a_doubtful_name_is_refused_with_the_likely_ones);
	tcase_add_test(tests, an_anti_tank_weapon_fires_only_its_he_at_infantry);
	tcase_add_test(tests, house_rules_add_names_and_a_weapon_of_their_own_wins);
	tcase_add_loop_test(tests, a_support_that_is_nearly_listed_is_suggested, 0,
			    COUNT_OF(near_supports));
	tcase_add_test(tests, a_force_may_give_its_lists_quality);
	tcase_add_test(tests, set_up_keeps_that_quality_with_the_army);
}
