/* Reading expressions and typed faces, and totalling a roll. */
#include <string.h>

#include "adjutant/dice.h"
#include "adjutant/memory.h"
#include "runner.h"

static const struct {
	const char *typed;
	const char *spelt;
	const char *faces;
	int total;
} sound[] = {
	{"3d6", "3d6", "164", 11},
	{"D6", "1d6", "5", 5},
	{"0d6", "0d6", "", 0},
	{"2d6+6", "2d6+6", "12", 9},
	{" 2d6 + 1d4 - 1 ", "2d6+1d4-1", "663", 14},
	{"10-d6", "-1d6+10", "4", 6},
	{"-1d6+10", "-1d6+10", "4", 6},
	{"2d6kh1", "2d6kh1", "25", 5},
	{"2D6KL", "2d6kl1", "52", 2},
	{"4d6kh3-2d6kl1", "4d6kh3-2d6kl1", "316254", 7},
	{"4d6>=4", "4d6>=4", "3461", 2},
	{"4D6 4+", "4d6>=4", "3461", 2},
	{"2d6 5+ + 2d6 >= 6 + 1", "2d6>=5+2d6>=6+1", "5556", 4},
	{"2d6 7+", "2d6>=7", "66", 0},
};

START_TEST(an_expression_is_read_spelt_and_totalled)
{
	struct dice dice;
	struct faces faces = {0};
	struct phrase error;
	struct phrase spelt;

	ck_assert_msg(dice_parse(&dice, sound[_i].typed, &error), "%s", error.text);
	spelt = dice_phrase(&dice);
	ck_assert_str_eq(spelt.text, sound[_i].spelt);
	ck_assert(faces_parse(&faces, sound[_i].faces, &error));
	ck_assert_int_eq(dice_total(&dice, &faces), sound[_i].total);
}
END_TEST

static const struct {
	const char *typed;
	const char *reason;
} unsound[] = {
	{"", "is not dice"},
	{"7", "is not dice"},
	{"2d", "is not dice"},
	{"2d6junk", "'2d6junk' is not dice"},
	{"2d6+", "is not dice"},
	{"2d6 3", "is not dice"},
	{"2d6 2d6", "is not dice"},
	{"2d6>=", "is not dice"},
	{"2d6+1>=7", "is not dice"},
	{"4d6kh2>=4", "is not dice"},
	{"1d0", "1 to 100 faces"},
	{"1d101", "1 to 100 faces"},
	{"1001d6", "the most is 1000"},
	{"500d6+501d6", "the most is 1000"},
	{"99999999999999999999d6", "the most is 1000"},
	{"21d6kh1", "kh or kl is 20"},
	{"2d6kh3", "no more than it rolls"},
	{"2d6kl0", "at least one"},
	{"2d6>=0", "from 1 to 100"},
	{"d6+99999999999999999999", "too much"},
	{"d6-1000000-1", "too much"},
};

START_TEST(a_bad_expression_is_refused_with_its_reason)
{
	struct dice dice;
	struct phrase error;

	ck_assert(!dice_parse(&dice, unsound[_i].typed, &error));
	ck_assert_msg(strstr(error.text, unsound[_i].reason), "%s", error.text);
}
END_TEST

START_TEST(terms_are_limited)
{
	struct buffer text = {0};
	struct dice dice;
	struct phrase error;

	buffer_repeat(&text, "+d6", DICE_MAX_TERMS);
	ck_assert(dice_parse(&dice, buffer_text(&text), &error));
	buffer_add(&text, "+d6");
	ck_assert(!dice_parse(&dice, buffer_text(&text), &error));
	ck_assert_ptr_nonnull(strstr(error.text, "too many terms"));
	buffer_free(&text);
}
END_TEST

START_TEST(a_roll_gives_every_face_kept_or_not)
{
	struct generator generator = {.seed = 42};
	struct buffer json = {0};
	struct dice dice;
	struct faces faces;
	struct phrase error;
	int total;

	ck_assert(dice_parse(&dice, "4d6kh2+1", &error));
	total = dice_roll(&dice, &generator, &faces);
	roll_json(&faces, total, &json);
	ck_assert_str_eq(buffer_text(&json), "\"faces\": [6, 4, 2, 1], \"total\": 11");
	buffer_free(&json);
}
END_TEST

static const char *const typings[] = {"66431", "6 6 4 3 1", "6,6,4,3,1", "66, 43 1"};

START_TEST(faces_are_typed_in_any_style)
{
	struct faces faces = {0};
	struct phrase phrase;

	ck_assert(faces_parse(&faces, typings[_i], &phrase));
	phrase = faces_phrase(&faces);
	ck_assert_str_eq(phrase.text, "6 6 4 3 1");
	ck_assert_int_eq(faces_total(&faces), 20);
	ck_assert_int_eq(faces_showing(&faces, 6), 2);
	ck_assert_int_eq(faces_showing(&faces, 5), 0);
	ck_assert_int_eq(faces_at_least(&faces, 4), 3);
}
END_TEST

START_TEST(bad_faces_add_nothing)
{
	struct faces faces = {0};
	struct phrase error;

	ck_assert(!faces_parse(&faces, "127", &error));
	ck_assert(!faces_parse(&faces, "10", &error));
	ck_assert(!faces_parse(&faces, "1x", &error));
	ck_assert_int_eq(faces.count, 0);
}
END_TEST

START_TEST(a_thousand_faces_is_the_most_and_their_phrase_says_what_it_leaves_out)
{
	struct faces faces = {0};
	struct phrase phrase;

	for (int i = 0; i < DICE_MAX; i++)
		ck_assert(faces_parse(&faces, "3", &phrase));
	ck_assert(!faces_parse(&faces, "3", &phrase));
	phrase = faces_phrase(&faces);
	ck_assert_ptr_nonnull(strstr(phrase.text, "3 and 839 more"));
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, an_expression_is_read_spelt_and_totalled, 0, COUNT_OF(sound));
	tcase_add_loop_test(tests, a_bad_expression_is_refused_with_its_reason, 0,
			    COUNT_OF(unsound));
	tcase_add_test(tests, terms_are_limited);
	tcase_add_test(tests, a_roll_gives_every_face_kept_or_not);
	tcase_add_loop_test(tests, faces_are_typed_in_any_style, 0, COUNT_OF(typings));
	tcase_add_test(tests, bad_faces_add_nothing);
	tcase_add_test(tests,
		       a_thousand_faces_is_the_most_and_their_phrase_says_what_it_leaves_out);
}
