/* A scenario's own keys: its sides, its terrain and its texts. */
#include "loading.h"

#define ARMY "army: {units: [{name: Team, figures: 3}]}"

START_TEST(keeps_its_title_and_briefing)
{
	struct setup *setup = load("scenario: The Mill\nbriefing: |\n  One.\n\n  Two.\n" TWO_SIDES);

	ck_assert_str_eq(setup->title, "The Mill");
	ck_assert_str_eq(setup->briefing, "One.\n\nTwo.");
	ck_assert_ptr_eq(setup->ruleset, ruleset_at(0));
	ck_assert_int_eq(opening_piece(setup, "blue")->ref, FIRST_SIDE);
	ck_assert_int_eq(opening_piece(setup, "red")->ref, SECOND_SIDE);
	setup_free(setup);
}

static const struct {
	const char *first;
	const char *second;
	int attacker;
} attackers[] = {
	{"", "", FIRST_SIDE},
	{"", "attacker: Yes", SECOND_SIDE},
	{"attacker: no", "", SECOND_SIDE},
	{"", "attacker: false", FIRST_SIDE},
	{"attacker: true", "attacker: false", FIRST_SIDE},
};

START_TEST(exactly_one_side_attacks)
{
	struct setup *setup = load(phrase_format("scenario: S\nsides:\n"
						 "- {name: A, " ARMY ", %s}\n"
						 "- {name: B, " ARMY ", %s}\n",
						 attackers[_i].first, attackers[_i].second)
					   .text);

	ck_assert_int_eq(setup->opening->attacker, attackers[_i].attacker);
	setup_free(setup);
}

START_TEST(first_names_a_side)
{
	struct setup *setup = load("scenario: S\nfirst: RED\n" TWO_SIDES);

	ck_assert_int_eq(setup->opening->active, SECOND_SIDE);
	setup_free(setup);
}

static const char *const terrains[] = {
	"terrain: [{name: Wood, cover: light}, Lane]\n",
	"terrain: {rules: chain-of-command, terrain: [{name: Wood, cover: Light}, Lane]}\n",
};

START_TEST(terrain_may_be_written_in_place)
{
	struct setup *setup = load(phrase_format("scenario: S\n%s" TWO_SIDES, terrains[_i]).text);

	expect_field(setup, "terrain/wood", "cover", "light");
	ck_assert_int_eq(opening_piece(setup, "terrain/lane")->ref, SECOND_SIDE + 2);
	setup_free(setup);
}

START_TEST(a_stack_starts_only_in_a_fortress_of_its_own_side)
{
	expect_refused("scenario: S\nrules: campaign\n"
		       "terrain: [{name: Keep, fortress: 8, owner: Red}]\n"
		       "sides:\n"
		       "- {name: Blue, army: {units: [{name: A, strength: 9, morale: 5, starts_in: "
		       "Keep}]}}\n"
		       "- {name: Red, army: {units: [{name: A, strength: 9, morale: 5}]}}\n",
		       "f:5:", "fortress of its own side");
}

START_TEST(a_support_is_told_why_it_cannot_start_in_a_fortress)
{
	expect_refused("scenario: S\nrules: campaign\n"
		       "terrain: [{name: Keep, fortress: 8, owner: Blue}]\n"
		       "sides:\n"
		       "- {name: Red, army: {units: [{name: A, strength: 9, morale: 5}]}}\n"
		       "- name: Blue\n"
		       "  army:\n"
		       "    units: [{name: A, strength: 9, morale: 5}]\n"
		       "    supports: [{name: B, strength: 2, morale: 3, starts_in: Keep}]\n",
		       "f:9:", "a support cannot have 'starts_in', since it may join after");
}

START_TEST(a_field_may_name_a_side)
{
	struct setup *setup =
		load("scenario: S\nrules: Campaign\n"
		     "terrain: [{name: Keep, fortress: 8, owner: Red}]\n"
		     "sides:\n"
		     "- {name: Blue, army: {units: [{name: A, strength: 9, morale: 5}]}}\n"
		     "- {name: Red, army: {units: [{name: A, strength: 9, morale: 5}]}}\n");

	expect_field(setup, "terrain/keep", "owner", "red");
	setup_free(setup);
}

static const struct mistake mistakes[] = {
	{"just words", "f:1:1:", "does not say what it is"},
	{"[scenario]", "f:1:1:", "does not say what it is"},
	{"scenario:S\nsides:none\n", "f:1:1:", "space after each colon"},
	{"army: Mine\n", "f:1:1:", "this is an army, but a scenario is needed"},
	{TWO_SIDES, "f:1:1:", "needs 'scenario:'"},
	{"senario: S\n" TWO_SIDES, "f:1:1:", "did you mean scenario?"},
	{"scenario: S\n", "f:1:1:", "needs 'sides:'"},
	{"scenario: S\nsides: [{name: A}]\n", "f:2:1:", "two sides, not 1"},
	{"scenario: S\n" TWO_SIDES "  - {name: Green}\n", "f:5:5:", "two sides, not 3"},
	{"scenario: S\nsides: [A, {name: B}]\n", "f:2:9:", "a side must be written"},
	{"scenario: S\nsides: [{name: A}, {name: B, " ARMY "}]", "f:2:9:", "needs 'army:'"},
	{"scenario: S\nsides:\n- {name: A, " ARMY "}\n- {name: a, " ARMY "}", "f:4:10:", "line 3"},
	{"scenario: S\nsides:\n- {name: A, " ARMY "}\n- {name: TABLE, " ARMY "}",
	 "f:4:10:", "cannot be called"},
	{"scenario: S\nsides:\n- {name: Terrain, " ARMY "}\n- {name: B, " ARMY "}",
	 "f:3:10:", "cannot be called"},
	{"scenario: S\nsides:\n- {attacker: y, name: A, " ARMY "}\n- {attacker: y, name: B, " ARMY
	 "}",
	 "f:4:14:", "both sides"},
	{"scenario: S\nsides:\n- {attacker: n, name: A, " ARMY "}\n- {attacker: n, name: B, " ARMY
	 "}",
	 "f:4:14:", "neither side"},
	{"scenario: S\nsides:\n- {attacker: ish, name: A, " ARMY "}\n- {name: B, " ARMY "}",
	 "f:3:14:", "true or false"},
	{"scenario: S\nsides:\n- {name: A, army: britsh-rifle, supports: [X]}\n- {name: B, " ARMY
	 "}",
	 "f:3:19:", "did you mean british-rifle?"},
	{"scenario: S\nfirst: Green\n" TWO_SIDES, "f:2:8:", "use Blue or Red"},
	{"scenario: S\nbriefing: {Blue: attack}\n" TWO_SIDES, "f:2:11:", "briefing: |"},
	{"scenario: S\nrules: chain-of-comand\n" TWO_SIDES, "f:2:8:", "mean chain-of-command?"},
	{"scenario: S\nterrain: british-rifle\n" TWO_SIDES,
	 "f:2:10:", "an army, not a terrain set"},
	{"scenario: S\nterrain: {name: Wood}\n" TWO_SIDES, "f:2:10:", "must be a list"},
	{"scenario: S\nterrain: [Wood, wood]\n" TWO_SIDES, "f:2:17:", "used twice"},
	{"scenario: S\nmorale_tests: {}\n" TWO_SIDES, "f:2:1:", "no key 'morale_tests'"},
};

START_TEST(one_mistake_gives_one_message)
{
	expect_refused(mistakes[_i].text, mistakes[_i].place, mistakes[_i].words);
}

static void write_with_text(struct buffer *text, const char *start, int length)
{
	buffer_truncate(text, 0);
	buffer_format(text, "%s%0*d\n" TWO_SIDES, start, length, 0);
}

static const struct {
	const char *start;
	int limit;
	const char *place;
} lengths[] = {
	{"scenario: ", 500, "f:1:11:"},
	{"scenario: S\nbriefing: ", 8000, "f:2:11:"},
};

START_TEST(texts_are_limited_in_length)
{
	struct buffer text = {0};

	write_with_text(&text, lengths[_i].start, lengths[_i].limit);
	setup_free(load(buffer_text(&text)));
	write_with_text(&text, lengths[_i].start, lengths[_i].limit + 1);
	expect_refused(buffer_text(&text), lengths[_i].place, "longer than");
	buffer_free(&text);
}

START_TEST(earlier_errors_in_the_list_do_not_count_against_it)
{
	static const char text[] = "scenario: S\n" TWO_SIDES;
	struct problems problems = {0};

	for (int i = 0; i < 2 * PROBLEMS_MAX; i++)
		problems_error(&problems, (struct location){"other", i + 1, 1}, "wrong");
	struct setup *setup = load_scenario_text("f", text, strlen(text), &problems);

	ck_assert_ptr_nonnull(setup);
	expect_field(setup, "red/team", "figures", "3");
	setup_free(setup);
	problems_free(&problems);
}

START_TEST(a_tree_can_be_changed_written_and_played)
{
	struct node *root = parse("scenario: S\n" TWO_SIDES);
	struct node *army = node_find(node_find(root, "sides")->items[1], "army");

	node_set_text(node_find(army, "units")->items[0], "name", "Squad #2: {Jäger}");
	struct setup *setup = load_tree(root);

	ck_assert_str_eq(opening_piece(setup, "red/squad-2-jäger")->name, "Squad #2: {Jäger}");
	setup_free(setup);
	node_free(root);
}

void add_tests(TCase *tests)
{
	tcase_add_test(tests, keeps_its_title_and_briefing);
	tcase_add_loop_test(tests, exactly_one_side_attacks, 0, COUNT_OF(attackers));
	tcase_add_test(tests, first_names_a_side);
	tcase_add_loop_test(tests, terrain_may_be_written_in_place, 0, COUNT_OF(terrains));
	tcase_add_test(tests, a_stack_starts_only_in_a_fortress_of_its_own_side);
	tcase_add_test(tests, a_support_is_told_why_it_cannot_start_in_a_fortress);
	tcase_add_test(tests, a_field_may_name_a_side);
	tcase_add_loop_test(tests, one_mistake_gives_one_message, 0, COUNT_OF(mistakes));
	tcase_add_loop_test(tests, texts_are_limited_in_length, 0, COUNT_OF(lengths));
	tcase_add_test(tests, earlier_errors_in_the_list_do_not_count_against_it);
	tcase_add_test(tests, a_tree_can_be_changed_written_and_played);
}
