/* Saying how two positions of one game differ. */
#pragma once

#include "adjutant/game.h"

/* Adds a line, with no full stop, for each thing that is different now: "Squad 2 Rifles has 3
 * Shock". It leaves out whatever is a secret in either position. */
void differences_tell(const struct game *was, const struct game *now, struct outcome *outcome);
/* Whether anything that it leaves out is different. */
bool differences_are_secret(const struct game *was, const struct game *now);
