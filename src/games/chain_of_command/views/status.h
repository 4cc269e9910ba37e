/* The state of play in a few words: the headline and each side's line. */
#pragma once

#include "adjutant/game.h"

void coc_show_headline(const struct game *game, struct view *view);
void coc_show_side(const struct game *game, int force, enum detail detail, struct view *view);
void coc_show_waiting(const struct game *game, struct view *view);

/* What a platoon is doing in this Phase, unless it is playing its hand or waiting for the enemy. */
struct meter coc_score(const struct game *game, int force);
void coc_show_platoon(const struct game *game, const struct piece *platoon, struct view *view);
