#include "tags.h"

#include <string.h>

enum { MOST_NUMBERS = 4 };

struct number_tag {
	struct selection selects;
	char tag[3];
};

struct number_tags {
	struct number_tag items[2 * SIDE_MAX_PLATOONS * MOST_NUMBERS];
	int count;
};

/* `first` is the place in the list of the number that is to be called 1. */
static void add_numbers(const struct game *game, const struct piece *force, const char *prefix,
			int first, struct number_tags *tags)
{
	struct view numbers = {0};

	game->setup->views.side(game, force->ref, DETAIL_LEAST, &numbers);
	FOR_EACH (row, numbers.rows, numbers.count) {
		FOR_EACH (span, row->spans, row->count) {
			if (!span->piece || tags->count - first == MOST_NUMBERS)
				continue;
			struct number_tag *item = &tags->items[tags->count++];

			item->selects = (struct selection){span->piece, span->field};
			text_copy(item->tag, sizeof(item->tag),
				  phrase_format("%s%d", prefix, tags->count - first).text);
		}
	}
	view_free(&numbers);
}

/* Two plain sides share 1 to 4. Among platoons each force counts from 1, after its own digit, which
 * for a side is 0. */
static struct number_tags list_numbers(const struct game *game)
{
	struct number_tags tags = {0};

	FOR_PIECES (force, game, 0, TRAIT_FORCE) {
		if (game_has_platoons(game))
			add_numbers(game, force, force->parent ? force->tag : "0", tags.count,
				    &tags);
		else
			add_numbers(game, force, "", 0, &tags);
	}
	return tags;
}

struct phrase tag_of_number(const struct game *game, struct selection selection)
{
	struct number_tags tags = list_numbers(game);

	for (int i = 0; i < tags.count; i++)
		if (selection_equal(tags.items[i].selects, selection))
			return phrase_format("%s", tags.items[i].tag);
	return (struct phrase){""};
}

struct selection tag_selects(const struct game *game, const char *tag)
{
	const struct piece *piece = piece_with_tag(game, tag);

	if (piece)
		return (struct selection){piece->ref};
	struct number_tags tags = list_numbers(game);

	for (int i = 0; i < tags.count; i++)
		if (strcmp(tags.items[i].tag, tag) == 0)
			return tags.items[i].selects;
	return (struct selection){0};
}

static bool is_start_of(const char *start, const char *tag)
{
	return strncmp(tag, start, strlen(start)) == 0 && strlen(tag) > strlen(start);
}

bool tag_is_begun(const struct game *game, const char *start)
{
	FOR_PIECES (piece, game, 0, TRAIT_ANY)
		if (is_start_of(start, piece->tag))
			return true;
	return game_has_platoons(game) && strcmp(start, "0") == 0;
}

struct phrase tag_prompt(const struct game *game, const char *typed)
{
	const struct piece *platoon = piece_with_tag(game, typed);

	if (platoon)
		return phrase_format("Go to %s: a letter, 1 or 2 for its numbers, or Enter",
				     platoon->name);
	if (game_has_platoons(game))
		return phrase_format(
			"Go to: press its tag, which begins with its platoon's digit %s", typed);
	return phrase_format("Go to: press its tag, or 1 to 4 for a side's numbers %s", typed);
}
