/* Army lists: kinds, counts, leaders, supports and names. */
#include "loading.h"

/* The army is Blue's, and its first line is line 6. Blue's own keys go on line 4. */
static void write_scenario(struct buffer *text, const char *side_keys, const char *army)
{
	buffer_format(text, "scenario: Test\nsides:\n  - name: Blue\n    %s\n    army:\n      ",
		      side_keys);
	for (; *army; army++)
		if (*army == '\n')
			buffer_add(text, "\n      ");
		else
			buffer_add_char(text, *army);
	buffer_add(text, "\n  - {name: Red, army: {units: [{name: Team, figures: 3}]}}\n");
}

static struct setup *load_army(const char *side_keys, const char *army)
{
	struct buffer text = {0};

	write_scenario(&text, side_keys, army);
	struct setup *setup = load(buffer_text(&text));

	buffer_free(&text);
	return setup;
}

static void find_problems(const char *side_keys, const char *army, struct problems *problems)
{
	struct buffer text = {0};

	write_scenario(&text, side_keys, army);
	struct setup *setup = load_scenario_text("f", buffer_text(&text), text.length, problems);

	ck_assert((setup == NULL) == (problems->errors > 0));
	setup_free(setup);
	buffer_free(&text);
}

static void expect_with(const struct setup *setup, const char *leader, const char *troops)
{
	ck_assert_int_eq(opening_piece(setup, leader)->with, opening_piece(setup, troops)->ref);
}

#define SECTIONS                                                                                   \
	"units:\n"                                                                                 \
	"  - name: Section\n"                                                                      \
	"    count: 2\n"                                                                           \
	"    leader: Corporal\n"                                                                   \
	"    teams: [{name: Bren, figures: 3}, {name: Rifles, figures: 6}]\n"

START_TEST(a_count_numbers_the_copies_and_each_has_its_own_leader)
{
	struct setup *setup = load_army("", SECTIONS "  - {name: PIAT, figures: 2, count: 1}");

	expect_field(setup, "blue/section-2/rifles", "figures", "6");
	expect_field(setup, "blue/piat", "figures", "2");
	expect_with(setup, "blue/section-1/corporal", "blue/section-1/bren");
	expect_with(setup, "blue/section-2/corporal", "blue/section-2/bren");
	setup_free(setup);
}

START_TEST(a_leader_is_with_a_unit_or_a_team_by_name_or_path)
{
	struct setup *setup = load_army("", "leaders:\n"
					    "  - Alone\n"
					    "  - {name: A, with: section 2}\n"
					    "  - {name: B, with: Section 1/Rifles}\n"
					    "  - {name: C, with: blue/section-2/rifles}\n"
					    "  - {name: D, with: Bren}\n" SECTIONS
					    "  - {name: Bren, figures: 2, leader: Gunner}");

	ck_assert_int_eq(opening_piece(setup, "blue/alone")->with, 0);
	expect_with(setup, "blue/a", "blue/section-2/bren");
	expect_with(setup, "blue/b", "blue/section-1/rifles");
	expect_with(setup, "blue/c", "blue/section-2/rifles");
	expect_with(setup, "blue/d", "blue/bren");
	expect_with(setup, "blue/bren/gunner", "blue/bren");
	setup_free(setup);
}

START_TEST(a_units_own_leader_may_start_with_another_of_its_teams)
{
	struct setup *setup =
		load_army("", "units:\n"
			      "  - name: Squad\n"
			      "    leader: {name: Corporal, with: Rifles}\n"
			      "    teams: [{name: Bren, figures: 3}, {name: Rifles, figures: 6}]");

	expect_with(setup, "blue/squad/corporal", "blue/squad/rifles");
	setup_free(setup);
}

START_TEST(one_word_for_kind_gives_a_group_or_a_lone_team)
{
	struct setup *setup =
		load_army("", "units:\n"
			      "  - {name: Gun, kind: Support, figures: 5}\n"
			      "  - {name: Guns, kind: support, teams: [{name: A, figures: 2}]}");
	const struct game game = {setup, setup->opening};

	ck_assert(piece_is(&game, opening_piece(setup, "blue/gun"), TRAIT_TROOPS));
	ck_assert(piece_is(&game, opening_piece(setup, "blue/guns"), TRAIT_GROUP));
	setup_free(setup);
}

#define SUPPORTS                                                                                   \
	"supports:\n"                                                                              \
	"  - {name: Tank, kind: vehicle, leader: Commander, cost: 6}\n"                            \
	"  - {name: Medic, kind: item}\n"

START_TEST(only_the_chosen_supports_begin_in_the_game)
{
	struct setup *setup = load_army("supports: [tank, Tank]", SECTIONS SUPPORTS);

	expect_with(setup, "blue/tank/commander", "blue/tank");
	expect_with(setup, "blue/tank-2/commander", "blue/tank-2");
	ck_assert_ptr_null(piece_find(&(struct game){setup, setup->opening}, "blue/medic"));
	ck_assert_int_eq(piece_in(setup, setup->supports, "blue/tank")->cost, 6);
	ck_assert_int_eq(piece_in(setup, setup->supports, "blue/medic")->parent, FIRST_SIDE);
	ck_assert_int_eq(piece_in(setup, setup->supports, "red")->ref, SECOND_SIDE);
	setup_free(setup);
}

START_TEST(an_unknown_support_is_refused_with_the_list)
{
	struct problems problems = {0};

	find_problems("supports: [Tiger]", SECTIONS SUPPORTS, &problems);
	expect_only_problem(&problems, "f:4:16:", "Tank, Medic");
}

START_TEST(a_side_may_start_with_ninety_nine_supports)
{
	struct problems problems = {0};
	struct buffer list = {0};

	buffer_repeat(&list, "M,", 99);
	setup_free(load_army(phrase_format("supports: [%s]", buffer_text(&list)).text, SUPPORTS));
	find_problems(phrase_format("supports: [%sM]", buffer_text(&list)).text, SUPPORTS,
		      &problems);
	expect_only_problem(&problems, "f:4:214:", "more than 99 supports");
	buffer_free(&list);
}

START_TEST(keys_and_words_are_read_in_any_case)
{
	struct setup *setup = load_army(
		"Force Morale: '09'",
		"Command-Dice: 6\nUNITS: [{Name: Gun, FIGURES: 3, weapon: Belt LMG}]\nleaders:");

	expect_field(setup, "blue", "force_morale", "9");
	expect_field(setup, "blue", "command_dice", "6");
	expect_field(setup, "blue/gun", "weapon", "belt-lmg");
	setup_free(setup);
}

static const struct mistake mistakes[] = {
	{"units: [{name: A, figrues: 3}]", "f:6:25:", "'figrues'; did you mean figures?"},
	{"units: [{nmae: A, figures: 3}]", "f:6:16:", "did you mean name?"},
	{"units: [{name: A, team: [{name: B, figures: 3}]}]", "f:6:25:", "did you mean teams?"},
	{"units: [{name: A, figures: 3, speed: fast}]", "f:6:37:", "'kind: vehicle'"},
	{"units: [{name: A, figures: 3, cost: 1}]", "f:6:37:", "no key 'cost'"},
	{"units: [{name: A}]", "f:6:15:", "figures"},
	{"units: [{figures: 3}]", "f:6:15:", "needs 'name:'"},
	{"units: [{name: A, figures: 0}]", "f:6:34:", "from 1 to 99"},
	{"units: [{name: A, figures: 100}]", "f:6:34:", "from 1 to 99"},
	{"units: [{name: A, figures: 2d6}]", "f:6:34:", "'2d6'"},
	{"units: [{name: A, figures: 2.5}]", "f:6:34:", "whole number"},
	{"units: [{name: A, figures: [3]}]", "f:6:34:", "not a list"},
	{"units:\n- name: A\n  figures:", "f:8:", "blank"},
	{"units: [{name: A, figures: 3, weapon: rifel}]", "f:6:45:", "rifle"},
	{"units: [{name: A, figures: 3, weapon: LMG}]",
	 "f:6:45:", "did you mean magazine-lmg or belt-lmg?"},
	{"units: [{name: A, figures: 3, weapon: Mortar}]",
	 "f:6:45:", "did you mean light-mortar or medium-mortar?"},
	{"dice: 5", "f:6:7:", "command_dice"},
	{"units: [{name: A, kind: vehical}]", "f:6:31:", "did you mean vehicle?"},
	{"units: [{name: A, figures: 3, count: 0}]", "f:6:44:", "from 1 to 99"},
	{"units: [{name: A, figures: x, count: 9}]", "f:6:34:", "'x'"},
	{"units: [{name: A, teams: []}]", "f:6:25:", "at least one"},
	{"units: [[A]]", "f:6:15:", "not a list"},
	{"units: [{name: A, figures: 3, leader: [[B]]}]", "f:6:46:", "not a list"},
	{"units:\n  name: A\n  figures: 3", "f:7:9:", "must be a list"},
	{"leaders: Captain, Sergeant", "f:6:16:", "must be a list"},
	{"leaders:\n  -Captain", "f:7:9:", "write '- Captain'"},
	{"leaders:\n  - name:Captain", "f:7:11:", "write 'name: Captain'"},
	{"leaders:\n  - name: #2", "f:7:", "# begins a comment"},
	{"leaders: ['...']", "f:6:17:", "no letter or digit"},
	{"leaders: [\"A\\nB\"]", "f:6:17:", "line break"},
	{"leaders:\n- Jäger\n- JA\u0308GER", "f:8:9:", "as 'Jäger' on line 7"},
	{"leaders: [Gun 2]\nunits: [{name: Gun, figures: 1, count: 2}]", "f:7:22:", "on line 6"},
	{"leaders: [{name: A, with: Secton 1}]\n" SECTIONS, "f:6:33:", "did you mean Section 1?"},
	{"leaders: [{name: A, with: Sec}]\n" SECTIONS, "f:6:33:", "no unit or team 'Sec'"},
	{"leaders: [{name: A, with: Bren}]\n" SECTIONS, "f:6:33:", "'Section 1/Bren'"},
	{"leaders: [{name: A, with: Team}]", "f:6:33:", "no unit or team 'Team'"},
	{"force_morale: 9", "f:6:7:", "an army has no key"},
	{"rules: periods\nunits: [A]", "f:6:14:", "this is for Periods"},
};

START_TEST(one_mistake_gives_one_message)
{
	struct problems problems = {0};

	find_problems("", mistakes[_i].text, &problems);
	expect_only_problem(&problems, mistakes[_i].place, mistakes[_i].words);
}

START_TEST(every_mistake_is_reported_in_one_run)
{
	struct problems problems = {0};

	find_problems("points: lots",
		      "units:\n"
		      "- {name: A, figures:3}\n"
		      "- {name: A, figures: none}\n"
		      "supports: [{name: B, figures: 2, cost: dear}]",
		      &problems);
	ck_assert_int_eq(problems.count, 5);
	expect_problem(&problems, 0, "f:7:", "space");
	expect_problem(&problems, 1, "f:4:", "lots");
	expect_problem(&problems, 2, "f:8:", "twice");
	expect_problem(&problems, 3, "f:8:", "none");
	expect_problem(&problems, 4, "f:9:", "dear");
	problems_free(&problems);
}

START_TEST(a_name_cut_short_by_a_hash_is_a_warning)
{
	struct problems problems = {0};

	find_problems("", "units:\n- name: Squad #2\n  figures: 3 #men", &problems);
	ck_assert_int_eq(problems.errors, 0);
	expect_only_problem(&problems, "f:7:15: warning:", "short at 'Squad'");
}

static const struct mistake doubts[] = {
	{"leaders:\n  - Captain\n    - Sergeant", "f:7:11:", "as 'Captain - Sergeant'"},
	{"leaders:\n  - name: Captain\n      Sergeant", "f:7:17:", "as 'Captain Sergeant'"},
	{"army: Mine\n  - Captain", "f:6:13:", "runs on"},
	{"units: [{name: Squad, count: 2, leader: A, figures: 6}]", "f:6:15:",
	 "Squad: 6 men and a leader with no kind are played as a team; give it 'kind: section'"},
	{"supports: [{name: Squad, leader: A, figures: 10}]", "f:6:18:", "'kind: section'"},
	{"units: [{name: A, kind: section, figures: 7, weapon: smg}]",
	 "f:6:15:", "only one man of 7; write 'arms: smg'"},
	{"units: [{name: A, count: 2, teams: [{name: B, figures: 2, weapon: pistol}]}]",
	 "f:6:43:", "'arms: pistol'"},
	{"units: [{name: A, figures: 3, arms: belt-lmg}]", "f:6:15:", "write 'weapon: belt-lmg'"},
	{"units: [{name: A, figures: 3, weapon: rifle, arms: bar}]",
	 "f:6:15:", "write 'weapon: bar'"},
};

START_TEST(a_doubtful_list_loads_with_one_warning)
{
	struct problems problems = {0};

	find_problems("", doubts[_i].text, &problems);
	ck_assert_int_eq(problems.errors, 0);
	expect_only_problem(&problems, doubts[_i].place, doubts[_i].words);
}

static const char *const beyond_doubt[] = {
	"army: Hill 112 - the\n  second day",
	"units: [{name: A, kind: team, leader: B, figures: 10}]",
	"units: [{name: A, leader: B, figures: 5, weapon: tripod-mg}]",
	"units: [{name: A, leader: B, figures: 6, ap: 9}]",
	"units: [{name: A, figures: 10}]",
	"units: [{name: A, teams: [{name: B, figures: 8, leader: C}]}]",
	"units: [{name: A, figures: 7, weapon: smg, arms: rifle}]",
	"units: [{name: A, figures: 1, weapon: smg}]",
	"units: [{name: A, figures: 2, weapon: sniper-rifle}]",
};

START_TEST(a_list_that_says_what_it_means_gets_no_warning)
{
	setup_free(load_army("", beyond_doubt[_i]));
}

START_TEST(a_name_may_have_sixty_characters_with_its_number)
{
	static const char army[] = "units: [{name: %0*d, figures: 1, count: 2}]";
	struct problems problems = {0};

	setup_free(load_army("", phrase_format(army, NAME_MAX_CHARACTERS - 2, 0).text));
	find_problems("", phrase_format(army, NAME_MAX_CHARACTERS - 1, 0).text, &problems);
	expect_only_problem(&problems, "f:6:22:", "longer than 60 characters");
}

START_TEST(counts_cannot_multiply_past_the_limit_on_pieces)
{
	static const char *const lists[] = {"units", "supports"};
	struct problems problems = {0};

	find_problems("",
		      phrase_format("%s: [{name: A, count: 99, teams: [{name: B, figures: 1, "
				    "count: 99}]}]",
				    lists[_i])
			      .text,
		      &problems);
	expect_only_problem(&problems, "f:6:", "more than 600 pieces");
}

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_count_numbers_the_copies_and_each_has_its_own_leader);
	tcase_add_test(tests, a_leader_is_with_a_unit_or_a_team_by_name_or_path);
	tcase_add_test(tests, a_units_own_leader_may_start_with_another_of_its_teams);
	tcase_add_test(tests, one_word_for_kind_gives_a_group_or_a_lone_team);
	tcase_add_test(tests, only_the_chosen_supports_begin_in_the_game);
	tcase_add_test(tests, an_unknown_support_is_refused_with_the_list);
	tcase_add_test(tests, a_side_may_start_with_ninety_nine_supports);
	tcase_add_test(tests, keys_and_words_are_read_in_any_case);
	tcase_add_loop_test(tests, one_mistake_gives_one_message, 0, COUNT_OF(mistakes));
	tcase_add_test(tests, every_mistake_is_reported_in_one_run);
	tcase_add_test(tests, a_name_cut_short_by_a_hash_is_a_warning);
	tcase_add_loop_test(tests, a_doubtful_list_loads_with_one_warning, 0, COUNT_OF(doubts));
	tcase_add_loop_test(tests, a_list_that_says_what_it_means_gets_no_warning, 0,
			    COUNT_OF(beyond_doubt));
	tcase_add_test(tests, a_name_may_have_sixty_characters_with_its_number);
	tcase_add_loop_test(tests, counts_cannot_multiply_past_the_limit_on_pieces, 0, 2);
}
