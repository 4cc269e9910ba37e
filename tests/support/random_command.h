/* Commands made up from a game's own tables: mostly sensible, and now and then not. */
#pragma once

#include "adjutant/game.h"

/* 0 to count - 1. */
int random_below(struct generator *generator, int count);
/* Makes most commands come from these, ending with NULL, so that a procedure of several steps is
 * reached often. With NULL all are equally likely again. */
void random_favour(const char *const *names);
/* The slot of the oldest question of some side or platoon, which its phone could answer out of
 * turn; or 0. */
int random_question(const struct game *game, struct generator *generator);
/* An answer is for the question that the game is `answering`. */
void random_command(const struct game *game, struct generator *generator, struct buffer *line);
