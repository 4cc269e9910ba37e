#include "units.h"

const char *const unit_statuses[] = {"normal", "removed", NULL};

struct phrase units_named(const struct game *game, int side, unsigned traits, unit_test *test)
{
	struct name_list names = {0};

	FOR_STANDING (piece, game, side, traits)
		if (test(game, piece))
			name_list_add(&names, piece_label(game, piece).text);
	return name_list_take(&names);
}

struct piece *units_join(struct game *game, int kind, const struct piece *side, const char *name)
{
	struct piece *piece = piece_add(game, kind, side->ref, name);

	if (piece)
		game_log(game, TONE_GOOD, "%s is joined by %s.", side->name, piece->name);
	return piece;
}

bool units_selected(const struct game *game, const struct piece *selected)
{
	return piece_is(game, selected, TRAIT_TROOPS) && !piece_is_gone(game, selected);
}
