/* The exact distribution of an expression's total. */
#include <stdlib.h>

#include "adjutant/json.h"
#include "adjutant/memory.h"
#include "adjutant/odds.h"

static struct odds odds_new(int lowest, int count)
{
	return (struct odds){lowest, count, memory_new((size_t)count * sizeof(double))};
}

static struct odds odds_certain(int total)
{
	struct odds odds = odds_new(total, 1);

	odds.chance[0] = 1;
	return odds;
}

static bool is_plain(const struct dice_term *term)
{
	return term->keep == KEEP_ALL && !term->target;
}

/*
 * Adds one die to a sum of plain dice with a sliding window. Such a sum is a symmetrical hump, so
 * only its rising half is worked out. That matters: a window sliding down the far side would
 * subtract large chances to leave tiny ones, which would be mostly rounding error, or negative.
 */
static void add_plain_die(const double *from, double *to, int count, int sides)
{
	double share = 1.0 / sides;
	double window = 0;

	for (int i = 0; i < (count + 1) / 2; i++) {
		window += from[i] - (i >= sides ? from[i - sides] : 0);
		to[i] = to[count - 1 - i] = window * share;
	}
}

/* The odds of the constant and the plain terms. Subtracting a die only shifts the distribution. */
static struct odds plain_odds(const struct dice *dice)
{
	int room = 1;

	for (int i = 0; i < dice->term_count; i++)
		room += dice->terms[i].count * (dice->terms[i].sides - 1);
	struct odds odds = odds_new(dice->constant, room);
	double *spare = odds_new(0, room).chance;

	odds.count = 1;
	odds.chance[0] = 1;
	for (int i = 0; i < dice->term_count; i++) {
		const struct dice_term *term = &dice->terms[i];

		for (int die = 0; is_plain(term) && die < term->count; die++) {
			double *before = odds.chance;

			odds.lowest += term->sign > 0 ? 1 : -term->sides;
			odds.count += term->sides - 1;
			odds.chance = spare;
			add_plain_die(before, odds.chance, odds.count, term->sides);
			spare = before;
		}
	}
	free(spare);
	return odds;
}

struct odds odds_successes(int tries, double chance)
{
	struct odds odds;

	if (chance <= 0 || chance >= 1)
		return odds_certain(chance <= 0 ? 0 : tries);
	odds = odds_new(0, tries + 1);
	odds.chance[0] = 1;
	for (int tried = 1; tried <= tries; tried++) {
		for (int i = tried; i > 0; i--)
			odds.chance[i] =
				odds.chance[i] * (1 - chance) + odds.chance[i - 1] * chance;
		odds.chance[0] *= 1 - chance;
	}
	return odds;
}

/*
 * One step of highest_odds. `sums[placed]` holds the totals of `placed` dice that show more than
 * `face`, and any of the other dice may show `face`. The caller goes from most placed to fewest, so
 * that no chance is moved twice for one face.
 */
static void place_face(const struct dice_term *term, int face, int placed, struct odds *sums)
{
	struct odds showing = odds_successes(term->count - placed, 1.0 / face);
	double *from = sums[placed].chance;

	for (int more = term->count - placed; more > 0; more--) {
		int kept = smaller_of(more, term->kept - placed);
		double *to = sums[placed + kept].chance + kept * face;
		double chance = odds_exactly(&showing, more);

		for (int sum = placed * face; sum < sums[placed].count; sum++)
			to[sum] += from[sum] * chance;
	}
	for (int sum = placed * face; sum < sums[placed].count; sum++)
		from[sum] *= odds_exactly(&showing, 0);
	odds_free(&showing);
}

/* The odds of the highest dice: assigns faces from the highest down, until enough dice are kept. */
static struct odds highest_odds(const struct dice_term *term)
{
	struct odds sums[DICE_MAX_KEPT + 1];
	struct odds odds = odds_new(term->kept, term->kept * (term->sides - 1) + 1);

	sums[0] = odds_certain(0);
	for (int placed = 1; placed <= term->kept; placed++)
		sums[placed] = odds_new(0, placed * term->sides + 1);
	for (int face = term->sides; face > 0; face--) {
		for (int placed = term->kept - 1; placed >= 0; placed--)
			place_face(term, face, placed, sums);
	}
	for (int i = 0; i < odds.count; i++)
		odds.chance[i] = odds_exactly(&sums[term->kept], odds.lowest + i);
	for (int placed = 0; placed <= term->kept; placed++)
		odds_free(&sums[placed]);
	return odds;
}

static void reverse(struct odds *odds)
{
	for (int low = 0, high = odds->count - 1; low < high; low++, high--) {
		double chance = odds->chance[low];

		odds->chance[low] = odds->chance[high];
		odds->chance[high] = chance;
	}
}

/* A term that keeps some dice, or counts them. */
static struct odds term_odds(const struct dice_term *term)
{
	double success = (double)(term->sides - term->target + 1) / term->sides;
	struct odds odds = term->target ? odds_successes(term->count, success) : highest_odds(term);

	if (term->keep == KEEP_LOWEST)
		reverse(&odds);
	if (term->sign < 0) {
		reverse(&odds);
		odds.lowest = -(odds.lowest + odds.count - 1);
	}
	return odds;
}

/* The distribution of the sum. Frees both arguments. */
static struct odds sum_of(struct odds one, struct odds other)
{
	struct odds sum = odds_new(one.lowest + other.lowest, one.count + other.count - 1);

	for (int i = 0; i < one.count; i++) {
		double chance = one.chance[i];

		for (int j = 0; chance > 0 && j < other.count; j++)
			sum.chance[i + j] += chance * other.chance[j];
	}
	odds_free(&one);
	odds_free(&other);
	return sum;
}

struct odds odds_of(const struct dice *dice)
{
	struct odds odds = plain_odds(dice);

	for (int i = 0; i < dice->term_count; i++) {
		if (!is_plain(&dice->terms[i]))
			odds = sum_of(odds, term_odds(&dice->terms[i]));
	}
	return odds;
}

double odds_exactly(const struct odds *odds, int total)
{
	if (total < odds->lowest || total >= odds->lowest + odds->count)
		return 0;
	return odds->chance[total - odds->lowest];
}

double odds_at_least(const struct odds *odds, int total)
{
	double chance = 0;

	if (total <= odds->lowest)
		return 1;
	for (int i = odds->count - 1; i >= 0 && odds->lowest + i >= total; i--)
		chance += odds->chance[i];
	return chance < 1 ? chance : 1;
}

/* Sums outwards from the middle total, so that the rounding errors of the two halves cancel. */
double odds_mean(const struct odds *odds)
{
	double middle = (odds->count - 1) / 2.0;
	double lean = 0;

	for (int low = 0, high = odds->count - 1; low < high; low++, high--)
		lean += (high - middle) * (odds->chance[high] - odds->chance[low]);
	return odds->lowest + middle + lean;
}

void odds_free(struct odds *odds)
{
	free(odds->chance);
	*odds = (struct odds){0};
}

double odds_d6_at_least(int count, int total)
{
	struct dice dice = {.terms = {{.sign = 1, .count = count, .sides = 6}}, .term_count = 1};
	struct odds odds = odds_of(&dice);
	double chance = odds_at_least(&odds, total);

	odds_free(&odds);
	return chance;
}

void odds_json(const struct odds *odds, struct buffer *json)
{
	json_real(json, "mean", odds_mean(odds));
	json_begin_object(json, "chances");
	for (int i = 0; i < odds->count; i++)
		json_real(json, phrase_format("%d", odds->lowest + i).text, odds->chance[i]);
	json_end_object(json);
}
