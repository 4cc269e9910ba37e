/* Objectives: who holds each, and the final countdown that taking one may start. */
#pragma once

#include "records.h"

extern const struct command coc_objective_commands[];

/* Puts the mission's objectives on the table, once it is known. False if that is refused. */
bool coc_place_objectives(struct game *game);
/* The final countdown, or NULL if it is not running. */
struct piece *coc_final_countdown(const struct game *game);
/* Adds each `take` that could be given now. */
void coc_list_takings(const struct game *game, struct choices *choices);
void coc_objectives_end_phase(struct game *game);
/* The force has just rolled its hand, which may end the countdown. */
void coc_hand_meets_countdown(struct game *game, int force);
