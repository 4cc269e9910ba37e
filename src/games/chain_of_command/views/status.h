/* The state of play in a few words: the headline and each side's line. */
#pragma once

#include "adjutant/game.h"

void coc_show_headline(const struct game *game, struct view *view);
void coc_show_side(const struct game *game, int side, enum detail detail, struct view *view);
void coc_show_waiting(const struct game *game, struct view *view);
int coc_gauge(const struct game *game, int side);
