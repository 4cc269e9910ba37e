/* The generator: a seed's dice are a promise, and they are fair. */
#include "adjutant/dice.h"
#include "adjutant/memory.h"
#include "runner.h"

static const struct {
	uint64_t seed;
	int d6[12];
	int d100[4];
} promised[] = {
	{0, {2, 1, 2, 5, 2, 1, 6, 3, 6, 3, 2, 5}, {84, 32, 18, 8}},
	{42, {6, 4, 2, 1, 4, 2, 2, 3, 4, 4, 3, 3}, {93, 51, 53, 48}},
	{UINT64_MAX, {3, 1, 4, 2, 1, 6, 2, 6, 6, 5, 4, 1}, {11, 56, 98, 70}},
};

START_TEST(a_seeds_dice_never_change)
{
	struct generator generator = {.seed = promised[_i].seed};

	for (int i = 0; i < COUNT_OF(promised[_i].d6); i++)
		ck_assert_int_eq(generator_roll(&generator, 6), promised[_i].d6[i]);
	for (int i = 0; i < COUNT_OF(promised[_i].d100); i++)
		ck_assert_int_eq(generator_roll(&generator, 100), promised[_i].d100[i]);
	ck_assert_uint_eq(generator.draws, 16);
}
END_TEST

START_TEST(the_count_of_draws_is_all_that_resuming_needs)
{
	struct generator resumed = {.seed = 42, .draws = 12};

	ck_assert_int_eq(generator_roll(&resumed, 100), 93);
}
END_TEST

/* Pearson's statistic must lie within about four deviations of its mean: too even is suspect too.
 */
static void assert_even(const int *counts, int cells, int throws)
{
	double expected = (double)throws / cells;
	double excess = -(cells - 1);

	for (int i = 0; i < cells; i++)
		excess += (counts[i] - expected) * (counts[i] - expected) / expected;
	ck_assert_double_lt(excess * excess, 16 * 2 * (cells - 1));
}

static const int usual_sides[] = {2, 3, 6, 10, 20, 97, 100};

START_TEST(every_face_is_as_likely)
{
	enum { THROWS = 600000 };
	struct generator generator = {.seed = 7};
	int counts[DICE_MAX_SIDES] = {0};

	for (int i = 0; i < THROWS; i++)
		counts[generator_roll(&generator, usual_sides[_i]) - 1]++;
	assert_even(counts, usual_sides[_i], THROWS);
}
END_TEST

START_TEST(a_die_says_nothing_of_the_next_two)
{
	enum { THROWS = 216000 };
	struct generator generator = {.seed = 1};
	int counts[216] = {0};

	for (int i = 0; i < THROWS; i++) {
		int run = 0;

		for (int die = 0; die < 3; die++)
			run = run * 6 + generator_roll(&generator, 6) - 1;
		counts[run]++;
	}
	assert_even(counts, COUNT_OF(counts), THROWS);
}
END_TEST

START_TEST(neighbouring_seeds_have_unrelated_dice)
{
	enum { THROWS = 72000 };
	int counts[36] = {0};

	for (uint64_t i = 0; i < THROWS; i++) {
		struct generator one = {.seed = 2 * i, .draws = (uint64_t)_i};
		struct generator next = {.seed = 2 * i + 1};

		counts[(generator_roll(&one, 6) - 1) * 6 + generator_roll(&next, 6) - 1]++;
	}
	assert_even(counts, COUNT_OF(counts), THROWS);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, a_seeds_dice_never_change, 0, COUNT_OF(promised));
	tcase_add_test(tests, the_count_of_draws_is_all_that_resuming_needs);
	tcase_add_loop_test(tests, every_face_is_as_likely, 0, COUNT_OF(usual_sides));
	tcase_add_test(tests, a_die_says_nothing_of_the_next_two);
	tcase_add_loop_test(tests, neighbouring_seeds_have_unrelated_dice, 0, 2);
}
