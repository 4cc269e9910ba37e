/* Costs and Force Ratings that a list gives by edition. The figures here are made up. */
#include "adjutant/aftermath.h"
#include "playing.h"

#define GAME(rules)                                                                                \
	"scenario: Prices\nrules: " rules "\nsides:\n"                                             \
	"- name: Blue\n  force_morale: 9\n  army:\n    army: Guards\n"                             \
	"    force_rating: {first_edition: -2}\n"                                                  \
	"    units: [{name: Men, figures: 5}]\n    supports:\n"                                    \
	"    - {name: Old, kind: item, cost: {first_edition: 3}}\n"                                \
	"    - {name: New, kind: item, cost: {second edition: 4}}\n"                               \
	"    - {name: Both, kind: item, cost: {first-edition: 5, second-edition: 6}}\n"            \
	"    - {name: Plain, kind: item, cost: 7}\n"                                               \
	"- {name: Red, force_morale: 9, army: {units: [{name: Men, figures: 5}]}}\n"
#define WITH_RATINGS(base)                                                                         \
	GAME("{base: " base ", ratings: {Guards: {force_rating: 0, Old: {cost: 9}, "               \
	     "New: {cost: 8}, Plain: {cost: 1}}}}")

static int cost_of(const char *name)
{
	struct phrase error;

	return support_find(session_game(playing()), FIRST_SIDE, name, &error)->cost;
}

START_TEST(only_this_editions_prices_are_known)
{
	static const struct {
		const char *game;
		int old, new, both;
		const char *rating;
	} cases[] = {{GAME("chain-of-command"), 0, 4, 6, "null"},
		     {GAME("chain-of-command-1e"), 3, 0, 5, "-2"},
		     {WITH_RATINGS("chain-of-command"), 9, 8, 6, "0"},
		     {WITH_RATINGS("chain-of-command-1e"), 9, 8, 5, "0"}};

	start(cases[_i].game);
	reopen();
	ck_assert_int_eq(cost_of("old"), cases[_i].old);
	ck_assert_int_eq(cost_of("new"), cases[_i].new);
	ck_assert_int_eq(cost_of("both"), cases[_i].both);
	ck_assert_int_eq(cost_of("plain"), 7);
	expect("blue.force_rating", cases[_i].rating);
}
END_TEST

START_TEST(the_other_editions_is_offered_and_one_word_keeps_it)
{
	start(GAME("chain-of-command"));
	reopen();
	play("look-up blue");
	expect("question.text", "Check Guards against your book, just this once. We have Force "
				"Rating -2, but that is from the 1st ed.");
	expect("blue.force_rating", "null");
	play("answer keep");
	expect("blue.force_rating", "-2");
}
END_TEST

START_TEST(the_next_list_keeps_each_editions_prices)
{
	struct aftermath aftermath;

	start(GAME("chain-of-command"));
	play("look-up blue; answer 0; win blue");
	reopen();
	aftermath_begin(&aftermath, playing(), FIRST_SIDE, "2025-01-01");
	struct node *list = aftermath_list(&aftermath);
	const struct node *rating = node_find(list, "force_rating");
	struct node **supports = node_find(list, "supports")->items;

	ck_assert_str_eq(node_find_text(rating, "first_edition"), "-2");
	ck_assert_str_eq(node_find_text(rating, "second_edition"), "0");
	ck_assert_str_eq(node_find_text(node_find(supports[0], "cost"), "first_edition"), "3");
	ck_assert_ptr_null(node_find(node_find(supports[0], "cost"), "second_edition"));
	ck_assert_str_eq(node_find_text(node_find(supports[1], "cost"), "second_edition"), "4");
	ck_assert_str_eq(node_find_text(supports[3], "cost"), "7");
	node_free(list);
	aftermath_free(&aftermath);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, only_this_editions_prices_are_known, 0, 4);
	tcase_add_test(tests, the_other_editions_is_offered_and_one_word_keeps_it);
	tcase_add_test(tests, the_next_list_keeps_each_editions_prices);
}
