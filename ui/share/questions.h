/* Which questions a place may answer, and whether each is still the one that its phone was showing.
 */
#pragma once

#include "places.h"

/* A force may answer the oldest question, and the oldest of its own; but never the enemy's secret.
 */
bool force_may_answer(const struct game *game, int force, const struct question *question);

/* Call this after any change to the game, before a phone can see it. */
void questions_note(struct share *share);

/* The first question that the place may answer, or NULL. */
const struct question *place_first_question(const struct game *game,
					    const struct place_at_table *place);
