/* Parsing the faces that players type for real dice, and counting them. */
#include <string.h>

#include "adjutant/dice.h"
#include "adjutant/memory.h"

bool faces_parse(struct faces *faces, const char *text, struct phrase *error)
{
	int count = faces->count;

	for (const char *at = text; *at; at++) {
		if (strchr(" \t,", *at))
			continue;
		if (*at < '1' || *at > '6') {
			*error = phrase_format(
				"'%s' is not a roll; type faces from 1 to 6, as 66431",
				phrase_excerpt(text).text);
			return false;
		}
		if (count == DICE_MAX) {
			*error = phrase_format("too many faces; the most is %d", DICE_MAX);
			return false;
		}
		faces->face[count++] = *at - '0';
	}
	faces->count = count;
	return true;
}

int faces_total(const struct faces *faces)
{
	int total = 0;

	for (int i = 0; i < faces->count; i++)
		total += faces->face[i];
	return total;
}

int faces_at_least(const struct faces *faces, int face)
{
	int count = 0;

	for (int i = 0; i < faces->count; i++)
		count += faces->face[i] >= face;
	return count;
}

int faces_showing(const struct faces *faces, int face)
{
	return faces_at_least(faces, face) - faces_at_least(faces, face + 1);
}

struct phrase faces_phrase(const struct faces *faces)
{
	/* Short enough to leave room in a phrase for the words that go round it. */
	const size_t longest = PHRASE_SIZE / 2;
	struct buffer text = {0};
	int shown = 0;

	while (shown < faces->count && text.length < longest)
		buffer_list(&text, " ", "%d", faces->face[shown++]);
	if (shown < faces->count)
		buffer_format(&text, " and %d more", faces->count - shown);
	return phrase_take(&text);
}

int dice_count(const struct dice *dice)
{
	int count = 0;

	for (int i = 0; i < dice->term_count; i++)
		count += dice->terms[i].count;
	return count;
}

int dice_most_sides(const struct dice *dice)
{
	int most = 0;

	for (int i = 0; i < dice->term_count; i++)
		most = larger_of(most, dice->terms[i].sides);
	return most;
}

/* The sides of the die at this place among all the terms, or 0 past the last. */
static int sides_at(const struct dice *dice, int index)
{
	for (int i = 0; i < dice->term_count; index -= dice->terms[i++].count)
		if (index < dice->terms[i].count)
			return dice->terms[i].sides;
	return 0;
}

bool dice_read_faces(const struct dice *dice, const char *text, struct faces *faces,
		     struct phrase *error)
{
	bool one_digit = dice_most_sides(dice) < 10;
	bool sound = true;

	faces->count = 0;
	for (const char *at = text; sound && *(at += strspn(at, " ,"));) {
		size_t length = one_digit ? 1 : strcspn(at, " ,");
		int face = 0;

		sound = text_to_number(phrase_format("%.*s", (int)length, at).text, &face) &&
			face >= 1 && face <= sides_at(dice, faces->count);
		if (sound)
			faces->face[faces->count++] = face;
		at += length;
	}
	*error = phrase_format("'%s' is not a roll of %s; give %s%s, or roll",
			       phrase_excerpt(text).text, dice_phrase(dice).text,
			       phrase_count(dice_count(dice), "face", "faces").text,
			       one_digit || dice_count(dice) == 1 ? "" : " with spaces between");
	return sound && faces->count == dice_count(dice);
}
