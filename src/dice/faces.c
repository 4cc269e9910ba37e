/* Parsing the faces that players type for real dice, and counting them. */
#include <string.h>

#include "adjutant/dice.h"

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
