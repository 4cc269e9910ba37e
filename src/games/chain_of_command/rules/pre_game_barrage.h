/* A pre-game barrage: an item that makes the enemy's units roll to deploy during the first Turn. */
#pragma once

#include "adjutant/piece.h"

bool coc_is_pre_game_barrage(const struct game *game, const struct piece *piece);
/* Whether the piece is one that has yet to lift. */
bool coc_pre_game_barrage_lasts(const struct game *game, const struct piece *piece);
/* Whether one that lasts is the enemy's. */
bool coc_is_under_pre_game_barrage(const struct game *game, int side);
/* Says what one that has just been added will do. */
void coc_announce_pre_game_barrage(struct game *game, const struct piece *barrage);
/* For the end of a Turn. */
void coc_lift_pre_game_barrages(struct game *game);
