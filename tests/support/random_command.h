/* Commands made up from a game's own tables: mostly sensible, and now and then not. */
#pragma once

#include "adjutant/game.h"

/* 0 to count - 1. */
int random_below(struct generator *generator, int count);
/* The slot of the oldest question of some side or platoon, which its phone could answer out of
 * turn; or 0. */
int random_question(const struct game *game, struct generator *generator);
/* An answer is for the question that the game is `answering`. */
void random_command(const struct game *game, struct generator *generator, struct buffer *line);
