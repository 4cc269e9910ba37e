/* The generator, and rolling an expression with it. */
#include <stdlib.h>
#include <string.h>

#include "adjutant/dice.h"
#include "adjutant/json.h"

/* SplitMix64's finaliser: each bit of the input flips half the bits of the output. */
static uint64_t mixed(uint64_t bits)
{
	bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
	bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
	return bits ^ (bits >> 31);
}

/* The seed is mixed first. Otherwise two seeds could give the same dice, a few draws apart. */
static uint64_t draw(struct generator *generator)
{
	const uint64_t stride = UINT64_C(0x9e3779b97f4a7c15);

	generator->draws++;
	return mixed(mixed(generator->seed) + generator->draws * stride);
}

int generator_roll(struct generator *generator, int sides)
{
	uint64_t faces = (uint64_t)sides;
	/* Draws from here up would favour the low faces, so they are thrown away. */
	uint64_t uneven = UINT64_MAX - UINT64_MAX % faces;
	uint64_t bits = draw(generator);

	while (bits >= uneven)
		bits = draw(generator);
	return (int)(bits % faces) + 1;
}

static int ascending(const void *one, const void *other)
{
	return *(const int *)one - *(const int *)other;
}

static int kept_total(const struct dice_term *term, const int *face)
{
	int sorted[DICE_MAX_KEPT];
	int first = term->keep == KEEP_HIGHEST ? term->count - term->kept : 0;
	int total = 0;

	memcpy(sorted, face, (size_t)term->count * sizeof(*face));
	qsort(sorted, (size_t)term->count, sizeof(*sorted), ascending);
	for (int i = first; i < first + term->kept; i++)
		total += sorted[i];
	return total;
}

static int term_total(const struct dice_term *term, const int *face)
{
	int total = 0;

	if (term->keep != KEEP_ALL)
		return kept_total(term, face);
	for (int i = 0; i < term->count; i++)
		total += term->target ? face[i] >= term->target : face[i];
	return total;
}

int dice_total(const struct dice *dice, const struct faces *faces)
{
	const int *face = faces->face;
	int total = dice->constant;

	for (int i = 0; i < dice->term_count; i++) {
		total += dice->terms[i].sign * term_total(&dice->terms[i], face);
		face += dice->terms[i].count;
	}
	return total;
}

int dice_roll(const struct dice *dice, struct generator *generator, struct faces *faces)
{
	faces->count = 0;
	for (int i = 0; i < dice->term_count; i++) {
		const struct dice_term *term = &dice->terms[i];

		for (int die = 0; die < term->count; die++)
			faces->face[faces->count++] = generator_roll(generator, term->sides);
	}
	return dice_total(dice, faces);
}

void roll_describe(const struct dice *dice, const struct faces *faces, struct buffer *text)
{
	buffer_format(text, "%s gives %d", dice_phrase(dice).text, dice_total(dice, faces));
	for (int i = 0; i < faces->count; i++)
		buffer_format(text, "%s%d", i == 0 ? "  [" : " ", faces->face[i]);
	if (faces->count > 0)
		buffer_add_char(text, ']');
}

void roll_json(const struct faces *faces, int total, struct buffer *json)
{
	json_begin_array(json, "faces");
	for (int i = 0; i < faces->count; i++)
		json_number(json, NULL, faces->face[i]);
	json_end_array(json);
	json_number(json, "total", total);
}
