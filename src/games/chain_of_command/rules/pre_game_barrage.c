#include "pre_game_barrage.h"

#include "records.h"

bool coc_is_pre_game_barrage(const struct game *game, const struct piece *piece)
{
	return piece_is(game, piece, TRAIT_ITEM) && coc_item_role(piece) == ITEM_PRE_GAME_BARRAGE;
}

bool coc_pre_game_barrage_lasts(const struct game *game, const struct piece *piece)
{
	return game->state->turn <= 1 && coc_is_pre_game_barrage(game, piece) &&
	       coc_item(piece)->uses > 0;
}

bool coc_is_under_pre_game_barrage(const struct game *game, int side)
{
	FOR_STANDING (item, game, other_side(side), TRAIT_ITEM)
		if (coc_pre_game_barrage_lasts(game, item))
			return true;
	return false;
}

void coc_announce_pre_game_barrage(struct game *game, const struct piece *barrage)
{
	if (coc_pre_game_barrage_lasts(game, barrage))
		game_log(game, TONE_NOTICE,
			 "Until the first Turn ends, each unit of %s needs %d+%s to deploy.",
			 side_name(game, other_side(piece_side(game, barrage))),
			 rule_setting(game, "pre_game_barrage"),
			 rule_label(game, "pre_game_barrage", ""));
	else
		game_log(game, TONE_CAUTION, "The first Turn is over, so it has no effect.");
}

void coc_lift_pre_game_barrages(struct game *game)
{
	FOR_STANDING (item, game, 0, TRAIT_ITEM) {
		if (!coc_pre_game_barrage_lasts(game, item))
			continue;
		coc_item(item)->uses = 0;
		game_log(game, TONE_NOTICE, "%s lifts.", piece_label(game, item).text);
		game_brief(game, BRIEF_OTHER, "%s would lift", piece_label(game, item).text);
	}
}
