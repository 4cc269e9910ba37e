/* Items that stand on the table: medics, entrenchments, minefields, wire and roadblocks. */
#pragma once

#include "records.h"

extern const struct command coc_item_commands[];
extern const struct command coc_clear_answers[];

/* A medic is killed, or any other item is destroyed. */
void coc_lose_item(struct game *game, struct piece *item);
/* The lowest face that clears a minefield at the next try. */
int coc_clearing_score(const struct game *game, const struct piece *minefield);
bool coc_is_minefield(const struct game *game, const struct piece *piece);
