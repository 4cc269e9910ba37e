/* Missions: in a file of their own, written in a scenario, and with a scenario's own keys. */
#include "adjutant/mission.h"
#include "loading.h"
#include "scratch.h"

static struct phrase with_mission(const char *keys)
{
	return phrase_format("scenario: S\nmission:\n%s" TWO_SIDES, keys);
}

static const struct mistake mistakes[] = {
	{"  victory: [{holds: Farm, side: attacker}]\n", "f:3:", "no objective 'Farm'"},
	{"  objectives: [Farm]\n  victory: [{countdown: Fram}]\n", "f:4:", "Farm"},
	{"  victory:\n  - {exit: 1, side: attacker}\n", "f:4:", "no condition 'exit'"},
	{"  victory:\n  - {exits: 1, jops: 1, side: attacker}\n", "f:4:", "two conditions"},
	{"  victory:\n  - {exits: 1}\n", "f:4:", "side"},
	{"  victory:\n  - {exits: 1, side: Blue}\n", "f:4:", "attacker"},
	{"  victory:\n  - {phases: 0, side: defender}\n", "f:4:", "1 to 999"},
	{"  victory:\n  - {phases: 1000, side: defender}\n", "f:4:", "1 to 999"},
	{"  victory:\n  - Hold the farm\n", "f:4:", "is written as"},
	{"  support: {attacker: 2x6}\n", "f:3:", "not dice"},
	{"  support: {attacker: 13d6}\n", "f:3:", "12"},
	{"  support: {attacker: half, defender: half}\n", "f:3:", "half of the other's"},
	{"  support: 2d6\n", "f:3:", "for each side"},
	{"  patrol: {free_moves: half}\n", "f:3:", "free_moves"},
	{"  patrol: {attacker: 13}\n", "f:3:", "1 to 12"},
	{"  next: {won: nowhere.yaml}\n", "f:3:", "nowhere.yaml"},
	{"  objectives: Farm, Barn\n", "f:3:", "objectives: [Farm, Barn]"},
	{"  objectives: [Farm, farm]\n", "f:3:", "named twice"},
	{"  objectives: [A, B, C, D, E, F, G, H, I]\n", "f:3:", "at most 8"},
	{"  victory: [&a {jops: 1, side: attacker}, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, "
	 "*a]\n",
	 "f:3:", "at most 12"},
};

START_TEST(a_mistake_is_refused_with_its_line)
{
	expect_refused(with_mission(mistakes[_i].text).text, mistakes[_i].place,
		       mistakes[_i].words);
}
END_TEST

static const char *const spellings[] = {
	"  support: {attacker: 2d6, defender: half}\n  objectives: [Farm]\n"
	"  victory: [{holds: Farm, side: attacker}]\n",
	"  Support: {Attacker: 2D6, Defender: Half}\r\n  Objectives: Farm\r\n"
	"  Victory: {Holds: farm, Side: Attacker}\r\n",
};

START_TEST(it_loads_as_people_type_it)
{
	struct setup *setup = load(with_mission(spellings[_i]).text);
	const struct mission *mission = setup->missions[0];
	struct dice dice;

	ck_assert(allowance_dice(mission->support.attacker, &dice));
	assert_phrase(dice_phrase(&dice), "2d6");
	ck_assert_str_eq(mission->support.defender, ALLOWANCE_HALF);
	ck_assert_int_eq(mission->objectives[0].held_by, STANCE_DEFENDER);
	ck_assert_int_eq(mission->condition_count, 1);
	ck_assert_str_eq(mission->conditions[0].text, "Farm");
	ck_assert_int_eq(mission->conditions[0].side, STANCE_ATTACKER);
	setup_free(setup);
}
END_TEST

START_TEST(a_scenario_adds_to_its_mission_and_replaces_what_follows)
{
	struct setup *setup =
		load("scenario: S\nmission: delaying-action\nobjectives: [Mill]\n"
		     "victory: [{phases: 30, side: defender}]\nnext: crossroads\n" TWO_SIDES);
	const struct mission *mission = setup->missions[0];

	ck_assert_int_eq(mission->objective_count, 2);
	ck_assert_int_eq(mission->condition_count, 2);
	ck_assert_int_eq(mission->conditions[0].kind, CONDITION_COUNTDOWN);
	ck_assert_str_eq(mission->next_won, "crossroads");
	ck_assert_str_eq(mission->next_lost, "crossroads");
	setup_free(setup);
}
END_TEST

START_TEST(the_other_editions_terms_are_left_out)
{
	struct setup *setup = load(
		"scenario: S\nrules: chain-of-command-1e\nmission: delaying-action\n" TWO_SIDES);

	ck_assert_int_eq(setup->missions[0]->objective_count, 0);
	ck_assert_int_eq(setup->missions[0]->condition_count, 1);
	ck_assert_int_eq(setup->missions[0]->conditions[0].kind, CONDITION_JOPS);
	setup_free(setup);
	setup = load(with_mission("  objectives: [{name: Farm, edition: first}]\n"
				  "  victory: [{countdown: Farm}]\n")
			     .text);
	ck_assert_int_eq(setup->missions[0]->condition_count, 0);
	setup_free(setup);
}
END_TEST

START_TEST(missions_in_files_may_lead_to_each_other)
{
	write_scratch_file("one.yaml", "mission: One\nnext: two.yaml\n");
	write_scratch_file("two.yaml", "mission: Two\nnext: one.yaml\n");
	struct setup *setup = load(
		phrase_format("scenario: S\nmission: %s\n" TWO_SIDES, scratch_path("one.yaml").text)
			.text);

	ck_assert_str_eq(setup->missions[0]->title, "One");
	ck_assert_ptr_nonnull(strstr(setup->missions[0]->next_won, "/two.yaml"));
	setup_free(setup);
}
END_TEST

START_TEST(the_six_are_a_ladder)
{
	struct setup *setup = load("scenario: S\nmission: roll\n" TWO_SIDES);

	ck_assert_int_eq(setup->mission_count, 6);
	for (int i = 0; i < 6; i++) {
		ck_assert_str_eq(setup->missions[i]->next_lost, setup->missions[i]->name);
		ck_assert_str_eq(setup->missions[i]->next_won,
				 i < 5 ? setup->missions[i + 1]->name : "");
	}
	setup_free(setup);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, a_mistake_is_refused_with_its_line, 0, COUNT_OF(mistakes));
	tcase_add_loop_test(tests, it_loads_as_people_type_it, 0, COUNT_OF(spellings));
	tcase_add_test(tests, a_scenario_adds_to_its_mission_and_replaces_what_follows);
	tcase_add_test(tests, the_other_editions_terms_are_left_out);
	tcase_add_test(tests, missions_in_files_may_lead_to_each_other);
	tcase_add_test(tests, the_six_are_a_ladder);
}
