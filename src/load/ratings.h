/* A rules file's `ratings`: the costs and ratings that the players' book gives to pieces by name.
 */
#pragma once

#include "adjutant/ruleset.h"
#include "source.h"

void ratings_read(struct rulebook *book, const struct source *source);

/* Gives them to a force's pieces and supports, wherever its list has none of its own. */
void ratings_apply(struct game *opening, int force);
