/* The tables that are shown with a question, so that nobody need look them up. */
#pragma once

#include "adjutant/game.h"

void coc_show_morale_test(const struct game *game, const struct question *question,
			  struct view *view);
void coc_show_starting_morale(const struct game *game, const struct question *question,
			      struct view *view);
void coc_show_random_events(const struct game *game, const struct question *question,
			    struct view *view);

void coc_show_leader_hit(const struct game *game, const struct question *question,
			 struct view *view);
