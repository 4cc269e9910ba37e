/* Only the numbers, gauges and badges of a game, as large as they will go. */
#pragma once

#include "adjutant/game.h"
#include "curses/widgets/canvas.h"

void scoreboard_draw(struct canvas *canvas, struct rect room, const struct game *game);
