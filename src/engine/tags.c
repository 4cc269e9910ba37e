/*
 * Tags: a letter for each piece, lower case for the first side and capitals for the second. Past
 * 26 the letter has digits in front, so no tag is the start of another. The screen keeps 1 to 4
 * for the sides' own numbers.
 */
#include "tags.h"

#include <string.h>

#include "adjutant/piece.h"

enum { LETTERS = 26, PREFIXES = 5, FIRST_PREFIX = 5 };

static struct phrase tag_for(int side, int number)
{
	int letter = (side == FIRST_SIDE ? 'a' : 'A') + number % LETTERS;
	int round = number / LETTERS;

	if (round == 0)
		return phrase_format("%c", letter);
	if (round <= PREFIXES)
		return phrase_format("%d%c", FIRST_PREFIX + round - 1, letter);
	round -= PREFIXES + 1;
	return phrase_format("%d%d%c", FIRST_PREFIX + round / PREFIXES,
			     FIRST_PREFIX + round % PREFIXES, letter);
}

static bool is_taken(const struct game *game, const char *tag)
{
	for (int ref = 1; ref < game->state->piece_end; ref++)
		if (strcmp(game->state->pieces[ref].tag, tag) == 0)
			return true;
	return false;
}

static void assign_side(struct game *game, int side)
{
	/* What is selected most often has first call on the single letters. */
	static const unsigned order[] = {TRAIT_TROOPS | TRAIT_LEADER, TRAIT_GROUP, TRAIT_OTHER, 0};
	int number = 0;

	for (const unsigned *traits = order; *traits; traits++) {
		FOR_PIECES (piece, game, side, *traits) {
			if (*piece->tag || piece_is_secret(game, piece))
				continue;
			while (is_taken(game, tag_for(side, number).text))
				number++;
			text_copy(piece->tag, sizeof(piece->tag), tag_for(side, number).text);
		}
	}
}

void tags_assign(struct game *game)
{
	assign_side(game, FIRST_SIDE);
	assign_side(game, SECOND_SIDE);
}

void piece_show(struct view *view, const struct piece *piece, enum tone tone, const char *text)
{
	if (*piece->tag) {
		view_add(view, tone == TONE_FAINT ? TONE_FAINT : TONE_KEY, "%s ", piece->tag);
		view_selects(view, piece->ref, NULL);
	}
	view_add(view, tone, "%s", text);
	view_selects(view, piece->ref, NULL);
}
