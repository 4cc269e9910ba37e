#include "tags.h"

#include <string.h>

enum { MOST_DIGITS = 4 };

static struct selection side_number(const struct game *game, int wanted)
{
	struct selection found = {0};
	struct view numbers = {0};
	int number = 0;

	game->setup->views.side(game, FIRST_SIDE, DETAIL_LEAST, &numbers);
	game->setup->views.side(game, SECOND_SIDE, DETAIL_LEAST, &numbers);
	for (const struct row *row = numbers.rows; row < numbers.rows + numbers.count; row++)
		for (const struct span *span = row->spans; span < row->spans + row->count; span++)
			if (span->piece && ++number == wanted)
				found = (struct selection){span->piece, span->field};
	view_free(&numbers);
	return found;
}

int tag_digit(const struct game *game, struct selection selection)
{
	for (int number = 1; number <= MOST_DIGITS; number++)
		if (selection_equal(side_number(game, number), selection))
			return '0' + number;
	return 0;
}

struct selection tag_selects(const struct game *game, const char *tag)
{
	if (*tag >= '1' && *tag <= '0' + MOST_DIGITS)
		return side_number(game, *tag - '0');
	const struct piece *piece = piece_with_tag(game, tag);

	return (struct selection){piece ? piece->ref : 0};
}

bool tag_is_begun(const struct game *game, const char *start)
{
	FOR_PIECES (piece, game, 0, TRAIT_ANY)
		if (strncmp(piece->tag, start, strlen(start)) == 0)
			return true;
	return false;
}
