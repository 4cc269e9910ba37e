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
	expect_refused("scenario: S\nrules: {base: chess}\n" TWO_SIDES, "f:2:15:", "'chess'");
}

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_row_is_replaced_and_the_rest_are_kept);
	tcase_add_loop_test(tests,
			    a_first_edition_row_keeps_a_label_only_if_it_is_listed_and_unchanged, 0,
			    COUNT_OF(labels));
	tcase_add_test(tests, adds_markers_and_reminders);
	tcase_add_test(tests, a_scenarios_setting_beats_its_house_rules);
	tcase_add_loop_test(tests, one_mistake_gives_one_message, 0, COUNT_OF(mistakes));
	tcase_add_test(tests, house_rules_name_their_game);
}
