/* Comparing two positions of one game, in which a piece may have different slots. */
#pragma once

#include "adjutant/game.h"

/* 0 unless the questions have the same kind and subject; higher the more alike they are. */
int questions_likeness(const struct game *one_game, const struct question *one,
		       const struct game *other_game, const struct question *other);

/* Adds a line, with no full stop, for each thing that is different now: "Squad 2 Rifles has 3
 * Shock". It leaves out whatever is a secret in either position. */
void differences_tell(const struct game *was, const struct game *now, struct outcome *outcome);
