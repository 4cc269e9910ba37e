/* Bidding to go first. A held bid changes nothing that the players can see. */
#pragma once

#include "adjutant/command.h"

extern const struct command bid_answers[];
extern const struct command open_bid_answers[];
extern const struct command bid_roll_off_answers[];

/* Asks for whatever is still needed to settle the bidding. */
void bids_ask(struct game *game);
void bids_clear(struct game *game);
bool bids_are_known(const struct game *game, int side);
void bid_show_question(const struct game *game, const struct question *question, struct view *view);
