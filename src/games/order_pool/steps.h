/* The steps of the Turn, and whose go it is. */
#pragma once

#include "records.h"

extern const char *const pool_steps[];

const char *pool_step_title(int step);
/* `why` begins the sentence that says the Turn is over. */
void orders_end(struct game *game, const char *why);
void pool_go_to_step(struct game *game, enum pool_step step, int active);
/* Makes the side active if it has orders, or else the other; with neither, the Turn ends. */
void orders_offer_to(struct game *game, int side);
