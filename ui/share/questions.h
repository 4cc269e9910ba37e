/* Which questions a place may answer, and whether each is still the one that its phone was showing.
 */
#pragma once

#include "places.h"

/* A force may answer the oldest question, and the oldest of its own; but never the enemy's secret.
 */
bool force_may_answer(const struct game *game, int force, const struct question *question);

/* Call this after any change to the game, before a phone can see it. */
void questions_note(struct share *share);

/* The slot of the first question that the place may answer, or 0. */
int place_first_question(const struct place_at_table *place);
/* The revision since which the place could answer the question in this slot, or with 0 since which
 * its first has been first. -1 if it cannot. */
int place_question_since(const struct place_at_table *place, int slot);
