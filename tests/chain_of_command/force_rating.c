/* A list's Force Rating, which may be 0 or less, and may not be known. */
#include <stdlib.h>
#include <string.h>

#include "adjutant/aftermath.h"
#include "adjutant/unload.h"
#include "playing.h"

#define SIDES(rules, blue, red)                                                                    \
	"scenario: Ratings\n" rules "sides:\n"                                                     \
	"- {name: Blue, force_morale: 9, " blue "}\n"                                              \
	"- {name: Red, force_morale: 9, " red "}\n"
#define ARMY(title, more) "army: {army: " title ", " more "units: [{name: Men, figures: 5}]}"
#define UNRATED SIDES("", ARMY("Blue guards", ""), ARMY("Red guards", ""))

static struct phrase rating_in_next_list(int force)
{
	struct aftermath aftermath;

	aftermath_begin(&aftermath, playing(), force, "2025-01-01");
	struct node *list = aftermath_list(&aftermath);
	struct phrase rating = phrase_format("%s", node_find_text(list, "force_rating"));

	node_free(list);
	aftermath_free(&aftermath);
	return rating;
}

START_TEST(a_rating_of_nothing_is_not_the_same_as_none)
{
	start(SIDES("", ARMY("Blue guards", "force_rating: 0, "), ARMY("Red guards", "")));
	reopen();
	expect("blue.force_rating", "0");
	expect("red.force_rating", "null");
	play("win blue");
	ck_assert_str_eq(rating_in_next_list(FIRST_SIDE).text, "0");
	ck_assert_str_eq(rating_in_next_list(SECOND_SIDE).text, "");
}
END_TEST

START_TEST(a_side_overrules_its_list_and_set_corrects_it)
{
	start(SIDES("", "force_rating: -3, " ARMY("Blue guards", "force_rating: +7, "),
		    ARMY("Red guards", "force_rating: +7, ")));
	expect("blue.force_rating", "-3");
	expect("red.force_rating", "7");
	play("adjust blue.force_rating 1; set red.force_rating none");
	expect("blue.force_rating", "-2");
	expect("red.force_rating", "null");
	refused("set red.force_rating 31", "from -30 to 30");
}
END_TEST

START_TEST(a_rating_that_is_looked_up_goes_to_the_book_by_title)
{
	static const char *const ratings[] = {"-4", "0", "12"};

	start(UNRATED);
	play("look-up blue");
	expect("question.text",
	       "Look up Blue guards in your book, just this once: its Force Rating.");
	refused("answer keep", "no figures");
	refused("answer -31", "from -30 to 30");
	play(phrase_format("answer %s", ratings[_i]).text);
	reopen();
	expect("blue.force_rating", ratings[_i]);
	expect("red.force_rating", "null");
	struct node *book = unload_looked_up(session_game(playing()));
	const struct node *list = node_find(node_find(book, "ratings"), "Blue guards");

	ck_assert_str_eq(node_find_text(list, "force_rating"), ratings[_i]);
	node_free(book);
	play("look-up red");
	refused("answer keep", "no figures");
	play("undo; undo");
	expect("blue.force_rating", "null");
}
END_TEST

START_TEST(forces_with_one_list_share_the_answer)
{
	start(SIDES("", ARMY("Guards", ""), ARMY("Guards", "")));
	play("look-up red; answer -1");
	expect("blue.force_rating", "-1");
}
END_TEST

START_TEST(house_rules_give_it_and_it_can_be_corrected)
{
	start(SIDES("rules: {base: chain-of-command, ratings: {Blue guards: {force_rating: 0}, "
		    "Red guards: {force_rating: 5}}}\n",
		    ARMY("Blue guards", ""), ARMY("Red guards", "force_rating: 2, ")));
	reopen();
	expect("blue.force_rating", "0");
	expect("red.force_rating", "2");
	play("look-up blue");
	expect("question.text",
	       "Check Blue guards against your book: its Force Rating. It now has Force Rating 0.");
	play("answer -2");
	expect("blue.force_rating", "-2");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_rating_of_nothing_is_not_the_same_as_none);
	tcase_add_test(tests, a_side_overrules_its_list_and_set_corrects_it);
	tcase_add_loop_test(tests, a_rating_that_is_looked_up_goes_to_the_book_by_title, 0, 3);
	tcase_add_test(tests, forces_with_one_list_share_the_answer);
	tcase_add_test(tests, house_rules_give_it_and_it_can_be_corrected);
}
