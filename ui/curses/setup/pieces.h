/* The screens on which the players say what is in the game: armies, terrain and supports. */
#pragma once

#include "adjutant/plan.h"
#include "catalogue.h"
#include "curses/widgets/screen.h"

/* Edits the pieces of a force's army, or with PART_TERRAIN of the terrain. */
void pieces_open(struct screen *screen, struct plan *plan, struct catalogue *catalogue, int part);

void supports_open(struct screen *screen, struct plan *plan, struct catalogue *catalogue,
		   int force);
