/* House rules over the built-in ones, and the labels that rows keep or lose. */
#include "loading.h"

/* The house's keys begin on line 3. */
static struct phrase scenario_with(const char *keys)
{
	return phrase_format("scenario: S\nrules: {base: chain-of-command,\n%s}\n" TWO_SIDES, keys);
}

static const struct rule *morale_test(const struct setup *setup, const char *row)
{
	const struct rule *rule = rulebook_find(&setup->rulebook, "morale_tests", row);

	ck_assert_ptr_nonnull(rule);
	return rule;
}

START_TEST(a_row_is_replaced_and_the_rest_are_kept)
{
	struct setup *plain = load("scenario: S\n" TWO_SIDES);
	struct setup *house =
		load(scenario_with("Morale Tests: {JOP lost: [0, 0, 0, 0, 0, 3]}").text);
	const struct rule *changed = morale_test(house, "jop-lost");

	ck_assert_int_eq(changed->values[4], 0);
	ck_assert_int_eq(changed->values[5], 3);
	ck_assert_int_eq(changed->edition, EDITION_HOUSE);
	ck_assert_int_eq(house->rulebook.rule_count, plain->rulebook.rule_count);
	for (int i = 0; i < plain->rulebook.rule_count; i++) {
		const struct rule *was = &plain->rulebook.rules[i];
		const struct rule *now = &house->rulebook.rules[i];

		ck_assert(now == changed ||
			  (now->edition == was->edition &&
			   memcmp(now->values, was->values, sizeof(now->values)) == 0));
	}
	setup_free(plain);
	setup_free(house);
}

static const struct {
	const char *editions;
	bool same_numbers;
	enum edition edition;
} labels[] = {
	{"", true, EDITION_HOUSE},
	{"morale_tests: first", true, EDITION_FIRST},
	{"morale_tests: first, morale_tests.jop-lost: current", true, EDITION_CURRENT},
	{"morale_tests: first", false, EDITION_HOUSE},
	{"morale_tests.jop-lost: current", false, EDITION_HOUSE},
};

START_TEST(a_first_edition_row_keeps_a_label_only_if_it_is_listed_and_unchanged)
{
	struct setup *plain = load("scenario: S\n" TWO_SIDES);
	const struct rule *was = morale_test(plain, "jop-lost");
	struct buffer row = {0};

	ck_assert_int_eq(was->edition, EDITION_FIRST);
	for (int i = 0; i < was->count; i++)
		buffer_list(&row, ", ", "%d", labels[_i].same_numbers ? was->values[i] : 0);
	struct phrase keys = phrase_format("morale_tests: {jop-lost: [%s]}, editions: {%s}",
					   buffer_text(&row), labels[_i].editions);
	struct setup *house = load(scenario_with(keys.text).text);

	ck_assert_int_eq(morale_test(house, "jop-lost")->edition, labels[_i].edition);
	buffer_free(&row);
	setup_free(plain);
	setup_free(house);
}

START_TEST(a_result_row_may_be_keys_or_words_or_blank)
{
	struct setup *setup = load(
		scenario_with(
			"markers: [{name: lost, lasts: turn}], tables: {Fog: {dice: 2d6, rows: {"
			"2-6: {shock: 1, mark: [lost, moved], unmark: overwatch}, 7: It lifts, 8+: "
			"}}}")
			.text);
	const struct rulebook *book = &setup->rulebook;
	const struct result_table *table = results_find(book, "fog");
	static const char *const wanted[] = {"1 Shock, no longer Overwatch, Moved, lost",
					     "It lifts", "No effect"};

	ck_assert_int_eq(table->count, COUNT_OF(wanted));
	ck_assert_int_eq(table->rows[2].most, 12);
	for (int i = 0; i < COUNT_OF(wanted); i++) {
		struct phrase row = result_phrase(book, &table->rows[i]);

		ck_assert_str_eq(row.text, wanted[i]);
	}
	setup_free(setup);
}

static const struct {
	const char *editions;
	const char *first_row;
	enum edition edition;
} table_labels[] = {
	{"", "killed", EDITION_HOUSE},
	{"tables: first", "killed", EDITION_FIRST},
	{"tables: first", "stunned", EDITION_HOUSE},
	{"tables: first, tables.leader-hit: house", "killed", EDITION_HOUSE},
};

START_TEST(a_result_table_keeps_its_label_in_the_same_way)
{
	struct phrase keys =
		phrase_format("editions: {%s}, tables: {leader-hit: {rows: {1: {leader: %s}, "
			      "2-3: {leader: stunned}, 4-6: {leader: wounded}}}}",
			      table_labels[_i].editions, table_labels[_i].first_row);
	struct setup *setup = load(scenario_with(keys.text).text);

	ck_assert_int_eq(results_find(&setup->rulebook, "leader-hit")->edition,
			 table_labels[_i].edition);
	ck_assert_int_eq(results_find(&setup->rulebook, "tank-1")->edition, EDITION_FIRST);
	setup_free(setup);
}

START_TEST(adds_markers_and_reminders)
{
	struct setup *setup =
		load(scenario_with("markers: [{name: Out of ammo, lasts: Next Phase}],"
				   "reminders: [Roll for wind, Make tea]")
			     .text);
	const struct rulebook *book = &setup->rulebook;

	const struct marker *last = &book->markers[book->marker_count - 1];

	ck_assert(last->is_house);
	ck_assert_str_eq(last->name, "out-of-ammo");
	ck_assert_int_eq(last->lasts, LASTS_NEXT_PHASE);
	ck_assert_int_eq(book->reminder_count, 2);
	ck_assert_str_eq(book->reminders[1], "Make tea");
	setup_free(setup);
}

START_TEST(a_scenarios_setting_beats_its_house_rules)
{
	struct setup *setup =
		load("scenario: S\n"
		     "rules: {base: periods, least_notice: 2}\n"
		     "Least notice: 3\n"
		     "sides: [{name: A, army: {units: [U]}}, {name: B, army: {units: [U]}}]");
	const struct rule *rule = rulebook_find(&setup->rulebook, "least_notice", "");

	ck_assert_int_eq(rule->values[0], 3);
	ck_assert_int_eq(rule->edition, EDITION_HOUSE);
	setup_free(setup);
}

static const struct {
	const char *keys;
	const char *warning;
} new_rows[] = {
	{"small_arms: {rifel: [1, 1, 18, 0]}", "did you mean rifle?"},
	{"small_arms: {belt-lgm: [1, 1, 18, 0]}", "did you mean belt-lmg?"},
	{"small_arms: {Rifle: [1, 1, 18, 0], shotgun: [2, 0, 6, 6]}", NULL},
	{"small_arms: {mk-ii: [1, 1, 9, 0]}, crewed_weapons: {mk-iii: [6, 2, 4, 18]}", NULL},
};

START_TEST(a_new_weapon_named_like_a_built_in_one_gets_a_warning)
{
	struct phrase text = scenario_with(new_rows[_i].keys);
	struct problems problems = {0};
	struct setup *setup = load_scenario_text("f", text.text, strlen(text.text), &problems);

	ck_assert_ptr_nonnull(setup);
	if (new_rows[_i].warning)
		expect_only_problem(&problems, "f:3:14:", new_rows[_i].warning);
	else
		expect_no_problems(&problems);
	setup_free(setup);
}

START_TEST(house_rules_may_be_based_on_the_first_edition)
{
	struct setup *setup = load("scenario: S\nrules: {base: chain-of-command-1e, title: Club, "
				   "lose_jop_at: 3}\n" TWO_SIDES);
	const struct rule *sixes = rulebook_find(&setup->rulebook, "points_for_enemy_sixes", "");

	ck_assert_int_eq(sixes->values[0], 0);
	ck_assert_int_eq(sixes->edition, EDITION_CURRENT);
	ck_assert_int_eq(morale_test(setup, "jop-lost")->edition, EDITION_CURRENT);
	ck_assert_int_eq(rulebook_find(&setup->rulebook, "lose_jop_at", "")->edition,
			 EDITION_HOUSE);
	setup_free(setup);
}

static struct setup *load_armed(const char *rules)
{
	return load(phrase_format("scenario: S\nrules: %s\nsides:\n"
				  "  - {name: Red, army: {units: [{name: Team, figures: 3}]}}\n"
				  "  - name: Blue\n"
				  "    army:\n"
				  "      rules: chain-of-command-1e\n"
				  "      units: [{name: Team, figures: 3, arms: shotgun}]\n"
				  "      small_arms: {shotgun: [2, 0, 6, 6], rifle: [9, 9, 9, 9]}\n"
				  "      assault_weapons: {shotgun: [1, 0]}\n",
				  rules)
			    .text);
}

START_TEST(an_army_brings_only_the_weapons_that_the_rules_lack)
{
	struct setup *plain = load_armed("chain-of-command");
	struct setup *house =
		load_armed("{base: chain-of-command, small_arms: {shotgun: [3, 0, 6, 6]}}");

	expect_field(plain, "blue/team", "arms", "shotgun");
	ck_assert_int_eq(rulebook_find(&plain->rulebook, "small_arms", "shotgun")->values[0], 2);
	ck_assert_int_eq(rulebook_find(&plain->rulebook, "assault_weapons", "shotgun")->values[0],
			 1);
	ck_assert_int_eq(rulebook_find(&plain->rulebook, "small_arms", "rifle")->values[0], 1);
	ck_assert_int_eq(rulebook_find(&house->rulebook, "small_arms", "shotgun")->values[0], 3);
	ck_assert_ptr_null(rulebook_find(&house->rulebook, "assault_weapons", "shotgun"));
	setup_free(plain);
	setup_free(house);
}

static const struct mistake mistakes[] = {
	{"moral_tests: {}", "f:3:1:", "did you mean morale_tests?"},
	{"morale_tests: {jop-lots: [1]}", "f:3:16:", "did you mean jop-lost?"},
	{"morale_tests: {jop-lost: [1, 2]}", "f:3:26:", "6 values"},
	{"morale_tests: {jop-lost: 1}", "f:3:26:", "6 values"},
	{"morale_tests: {jop-lost: [1, 1, 1, 1, 1, x]}", "f:3:26:", "'x'"},
	{"morale_tests: {jop-lost: [1,1,1,1,1,1,1,1,1,1,1,1,1]}", "f:3:26:", "13 values"},
	{"morale_tests: [1, 2]", "f:3:15:", "key: value"},
	{"editions: {morale_tests: frist}", "f:3:26:", "did you mean first?"},
	{"editions: {morale_test: first}", "f:3:12:", "did you mean morale_tests?"},
	{"title: [a, b]", "f:3:8:", "one value"},
	{"weapon_effects: {rifel: [0, 0, 0, 0, 0]}", "f:3:18:", "did you mean rifle?"},
	{"tables: {t: {rows: {1-6: {say: Stuck, fast}}}}", "f:3:39:", "in quotes"},
	{"editions: {tables.tank-9: first}", "f:3:12:", "not a table"},
	{"markers: [dug-in]", "f:3:11:", "lifetime"},
	{"markers: [{name: dug-in}]", "f:3:11:", "needs 'lasts:'"},
	{"markers: [{name: dug-in, lasts: ages}]", "f:3:33:", "phase, next-phase, turn or game"},
	{"markers: [{name: Overwatch, lasts: turn}]", "f:3:18:", "taken"},
	{"reminders: [{Remember: smoke}]", "f:3:13:", "colon in quotes"},
};

START_TEST(one_mistake_gives_one_message)
{
	expect_refused(scenario_with(mistakes[_i].text).text, mistakes[_i].place,
		       mistakes[_i].words);
}

START_TEST(house_rules_name_their_game)
{
	expect_refused("scenario: S\nrules: {markers: []}\n" TWO_SIDES, "f:2:8:", "add 'base: ");
	expect_refused("scenario: S\nrules: {base: chain-of-command-1ed}\n" TWO_SIDES,
		       "f:2:15:", "did you mean chain-of-command-1e?");
	expect_refused("scenario: S\nrules: {base: chess}\n" TWO_SIDES, "f:2:15:", "'chess'");
}

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_row_is_replaced_and_the_rest_are_kept);
	tcase_add_loop_test(tests,
			    a_first_edition_row_keeps_a_label_only_if_it_is_listed_and_unchanged, 0,
			    COUNT_OF(labels));
	tcase_add_test(tests, a_result_row_may_be_keys_or_words_or_blank);
	tcase_add_loop_test(tests, a_result_table_keeps_its_label_in_the_same_way, 0,
			    COUNT_OF(table_labels));
	tcase_add_test(tests, adds_markers_and_reminders);
	tcase_add_test(tests, a_scenarios_setting_beats_its_house_rules);
	tcase_add_loop_test(tests, one_mistake_gives_one_message, 0, COUNT_OF(mistakes));
	tcase_add_loop_test(tests, a_new_weapon_named_like_a_built_in_one_gets_a_warning, 0,
			    COUNT_OF(new_rows));
	tcase_add_test(tests, house_rules_may_be_based_on_the_first_edition);
	tcase_add_test(tests, an_army_brings_only_the_weapons_that_the_rules_lack);
	tcase_add_test(tests, house_rules_name_their_game);
}
