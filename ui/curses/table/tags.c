#include "tags.h"

#include <string.h>

enum { MOST_DIGITS = 4 };

/* The sides' own numbers are 1 to 4, in the order that they are shown. */
static struct selection side_number(const struct game *game, int wanted)
{
	struct selection found = {0};
	int number = 0;

	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++) {
		struct selection last = {0};
		struct view line = {0};

		game->setup->views.side(game, side, &line);
		for (int i = 0; line.count > 0 && i < line.rows[0].count; i++) {
			const struct span *span = &line.rows[0].spans[i];
			struct selection selects = {span->piece, span->field};

			if (span->piece && !selection_equal(selects, last) && ++number == wanted)
				found = selects;
			last = span->piece ? selects : last;
		}
		view_free(&line);
	}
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
	FOR_PIECES (piece, game, 0, TRAIT_ANY)
		if (strcmp(piece->tag, tag) == 0)
			return (struct selection){piece->ref};
	return (struct selection){0};
}

bool tag_is_begun(const struct game *game, const char *start)
{
	FOR_PIECES (piece, game, 0, TRAIT_ANY)
		if (strncmp(piece->tag, start, strlen(start)) == 0)
			return true;
	return false;
}
