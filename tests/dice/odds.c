/* Exact odds, against every way the dice can fall, and their chart. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/odds.h"
#include "runner.h"

static struct dice parsed(const char *text)
{
	struct dice dice;
	struct phrase error;

	ck_assert_msg(dice_parse(&dice, text, &error), "%s", error.text);
	return dice;
}

static struct odds odds_for(const char *text)
{
	struct dice dice = parsed(text);

	return odds_of(&dice);
}

/* Counts up like an odometer. False once every fall has been seen. */
static bool next_fall(const struct dice *dice, struct faces *faces)
{
	int *face = faces->face;

	for (int i = 0; i < dice->term_count; i++) {
		for (int die = 0; die < dice->terms[i].count; die++, face++) {
			if (++*face <= dice->terms[i].sides)
				return true;
			*face = 1;
		}
	}
	return false;
}

static const char *const small[] = {
	"0d6",	  "d6",	     "2d6+6",	     "6d6",	"2d6+1d4-1",
	"2d100",  "3d1",     "d2+d100",	     "d100+d2", "2d7-3d4",
	"2d6kh1", "2d6kl1",  "4d6kh3",	     "5d8kl2",	"3d6kh3",
	"3d1kh2", "14d2kh9", "2d100kl1",     "6d6>=4",	"3d6>=1",
	"3d6>=7", "0d6>=4",  "d10-3d4>=3+2", "-3d6kh2", "3d4kh2-3d5kl2+2d3>=2-d4",
};

START_TEST(odds_agree_with_every_fall_of_the_dice)
{
	struct dice dice = parsed(small[_i]);
	struct odds odds = odds_of(&dice);
	int *counts = memory_new((size_t)odds.count * sizeof(*counts));
	struct faces faces;
	double falls = 0;
	double sum = 0;
	double at_least = 0;

	for (int i = 0; i < DICE_MAX; i++)
		faces.face[i] = 1;
	do {
		int total = dice_total(&dice, &faces);

		counts[total - odds.lowest]++;
		sum += total;
		falls++;
	} while (next_fall(&dice, &faces));
	for (int i = odds.count - 1; i >= 0; i--) {
		at_least += counts[i] / falls;
		ck_assert_int_gt(counts[i], 0);
		ck_assert_double_eq_tol(odds.chance[i], counts[i] / falls, 1e-9);
		ck_assert_double_eq_tol(odds_at_least(&odds, odds.lowest + i), at_least, 1e-9);
	}
	ck_assert_double_eq_tol(odds_mean(&odds), sum / falls, 1e-9);
	free(counts);
	odds_free(&odds);
}
END_TEST

static const struct {
	const char *text;
	double mean;
} large[] = {
	{"1000d100", 50500},  {"500d100-500d99", 250},	       {"1000d100>=100", 10},
	{"20d100kh20", 1010}, {"20d100kh10+20d100kl10", 1010},
};

START_TEST(the_largest_expressions_have_sound_chances)
{
	struct odds odds = odds_for(large[_i].text);
	double sum = 0;
	int negative = 0;

	for (int i = 0; i < odds.count; i++) {
		negative += odds.chance[i] < 0;
		sum += odds.chance[i];
	}
	ck_assert_int_eq(negative, 0);
	ck_assert_double_eq_tol(sum, 1, 1e-9);
	ck_assert_double_eq_tol(odds_mean(&odds), large[_i].mean, 1e-9);
	odds_free(&odds);
}
END_TEST

START_TEST(the_far_tails_are_accurate_for_their_size)
{
	struct odds odds = odds_for("100d6");
	double one_way = pow(6, -100);

	ck_assert_double_eq_tol(odds_exactly(&odds, 600) / one_way, 1, 1e-9);
	ck_assert_double_eq_tol(odds_exactly(&odds, 598) / one_way, 5050, 1e-6);
	ck_assert_double_eq(odds_exactly(&odds, 601), 0);
	ck_assert_double_eq(odds_at_least(&odds, 601), 0);
	ck_assert_double_eq(odds_at_least(&odds, 99), 1);
	ck_assert_double_eq_tol(odds_d6_at_least(2, 10), 1.0 / 6, 1e-9);
	odds_free(&odds);
}
END_TEST

START_TEST(a_small_chart_has_a_bar_for_each_total)
{
	struct odds odds = odds_for("2d2+1");
	struct view view = {.width = 35};
	struct buffer text = {0};

	odds_chart(&odds, &view);
	view_text(&view, view.width, &text);
	ck_assert_str_eq(buffer_text(&text), "Total  Exactly  At least\n"
					     "    3    25.0%      100% │████\n"
					     "    4    50.0%     75.0% │████████\n"
					     "    5    25.0%     25.0% │████\n"
					     "Mean 4\n");
	buffer_free(&text);
	view_free(&view);
	odds_free(&odds);
}
END_TEST

START_TEST(tails_are_folded_before_the_likely_totals_are_grouped)
{
	struct odds odds = odds_for("3d6");
	struct view view = {.height = 16};
	struct buffer text = {0};

	odds_chart(&odds, &view);
	view_text(&view, 80, &text);
	ck_assert_ptr_nonnull(strstr(buffer_text(&text), "  3–4     1.9%"));
	ck_assert_ptr_nonnull(strstr(buffer_text(&text), "   10    12.5%"));
	buffer_free(&text);
	view_free(&view);
	odds_free(&odds);
}
END_TEST

static const char *const wide[] = {"d100", "100d6", "20d100kh1", "50d6-50d6", "1000d100>=100"};

START_TEST(a_long_chart_fits_its_room_and_leaves_nothing_out)
{
	struct odds odds = odds_for(wide[_i]);

	for (int height = 7; height < 60; height++) {
		struct view view = {.width = 60, .height = height};
		double percent = 0;

		odds_chart(&odds, &view);
		ck_assert_int_le(view.count, height);
		for (int i = 1; i < view.count - 1; i++) {
			ck_assert_int_le(row_width(&view.rows[i]), view.width);
			percent += strtod(view.rows[i].spans[1].text, NULL);
		}
		ck_assert_double_eq_tol(percent, 100, 0.05 * view.count);
		view_free(&view);
	}
	odds_free(&odds);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, odds_agree_with_every_fall_of_the_dice, 0, COUNT_OF(small));
	tcase_add_loop_test(tests, the_largest_expressions_have_sound_chances, 0, COUNT_OF(large));
	tcase_add_test(tests, the_far_tails_are_accurate_for_their_size);
	tcase_add_test(tests, tails_are_folded_before_the_likely_totals_are_grouped);
	tcase_add_test(tests, a_small_chart_has_a_bar_for_each_total);
	tcase_add_loop_test(tests, a_long_chart_fits_its_room_and_leaves_nothing_out, 0,
			    COUNT_OF(wide));
}
