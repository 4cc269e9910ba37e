/* Comparing two positions of one game, in which a piece may have different slots. */
#pragma once

#include "adjutant/game.h"

/* The piece as it is in another position, or NULL. */
const struct piece *piece_counterpart(const struct game *game, const struct piece *piece,
				      const struct game *other_game);

/* 0 unless the questions have the same kind and subject; higher the more alike they are. */
int questions_likeness(const struct game *one_game, const struct question *one,
		       const struct game *other_game, const struct question *other);

/* Adds a line, with no full stop, for each thing that is different now: "Squad 2 Rifles has 3
 * Shock". It leaves out whatever is a secret in either position. */
void differences_tell(const struct game *was, const struct game *now, struct outcome *outcome);
/* Whether anything that it leaves out is different. */
bool differences_are_secret(const struct game *was, const struct game *now);
