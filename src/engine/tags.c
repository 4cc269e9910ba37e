/*
 * Tags: a letter for each piece, lower case for the first side and capitals for the second. Past
 * 26 the letter has digits in front, so no tag is the start of another. The screen keeps 1 to 4
 * for the sides' own numbers.
 *
 * A platoon's tag is a digit, which also begins the tag of each of its pieces. Those have the lower
 * case letters and then the capitals. A side with no platoons is then facing at most four, so their
 * digits are never its prefixes.
 */
#include "tags.h"

#include <string.h>

#include "roster.h"

enum { LETTERS = 26, PREFIXES = 5, FIRST_PREFIX = 5 };

static struct phrase side_tag(int side, int number)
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

static struct phrase tag_for(const struct piece *force, int number)
{
	if (!force->parent)
		return side_tag(force->ref, number);
	if (number < LETTERS)
		return phrase_format("%s%s", force->tag, side_tag(FIRST_SIDE, number).text);
	return phrase_format("%s%s", force->tag, side_tag(SECOND_SIDE, number - LETTERS).text);
}

struct piece *piece_with_tag(const struct game *game, const char *tag)
{
	FOR_PIECES (piece, game, 0, TRAIT_ANY)
		if (*tag && strcmp(piece->tag, tag) == 0)
			return piece;
	return NULL;
}

/* No two forces can have the same tag, so only its own pieces need be looked at. */
static bool force_has_tag(const struct game *game, const struct piece *force, const char *tag)
{
	for (int ref = force->ref; ref < game->state->part_ends[force->ref]; ref++) {
		const char *other = game->state->pieces[ref].tag;

		if (other[0] == tag[0] && other[1] == tag[1] && strcmp(other, tag) == 0)
			return true;
	}
	return false;
}

static bool lacks_tag(const struct game *game, const struct piece *piece)
{
	return !*piece->tag && piece->parent && !piece_is_secret(game, piece);
}

/* No tag before `number` is free. */
static void assign(struct game *game, struct piece *piece, int *number)
{
	const struct piece *force = piece_at(game, piece_force(game, piece));

	if (!lacks_tag(game, piece))
		return;
	struct phrase tag = tag_for(force, (*number)++);

	while (force_has_tag(game, force, tag.text))
		tag = tag_for(force, (*number)++);
	text_copy(piece->tag, sizeof(piece->tag), tag.text);
}

static void assign_unit(struct game *game, struct piece *unit, int *number)
{
	assign(game, unit, number);
	for (const unsigned *traits = roster_member_order; *traits; traits++)
		FOR_PIECES (member, game, unit->ref, *traits)
			assign(game, member, number);
}

/* Tags follow the roster, whose supports come last. So an army's own tags are the same in every
 * game. */
static void assign_force(struct game *game, int force)
{
	struct view rows = {0};
	int number = 0;

	game->setup->views.roster(game, force, DETAIL_MOST, &rows);
	FOR_EACH (row, rows.rows, rows.count)
		FOR_EACH (span, row->spans, row->count)
			if (span->piece)
				assign_unit(game, piece_unit(game, piece_at(game, span->piece)),
					    &number);
	FOR_PIECES (piece, game, force, TRAIT_ON_TABLE)
		assign(game, piece, &number);
	view_free(&rows);
}

void tags_assign(struct game *game)
{
	char digit = '1';

	FOR_PIECES (platoon, game, 0, TRAIT_PLATOON)
		platoon->tag[0] = digit++;
	FOR_PIECES (piece, game, 0, TRAIT_ON_TABLE)
		if (lacks_tag(game, piece))
			assign_force(game, piece_force(game, piece));
}

void piece_show(struct view *view, const struct piece *piece, enum tone tone, const char *text)
{
	if (*piece->tag) {
		view_add(view, tone == TONE_FAINT ? TONE_FAINT : TONE_KEY, "%s ", piece->tag);
		view_role(view, ROLE_TAG);
		view_selects(view, piece->ref, NULL);
	}
	view_add(view, tone, "%s", text);
	view_selects(view, piece->ref, NULL);
}
