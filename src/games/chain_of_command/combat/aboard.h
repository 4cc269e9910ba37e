/*
 * Hits on a vehicle's passengers. The same result may get them out, so each team that it strikes
 * keeps the vehicle in `struck_in` until the hits are known.
 */
#pragma once

#include "../rules/records.h"

extern const struct command aboard_answers[];

/* Notes who is aboard now. It must come before anything that would get them out. */
void aboard_note(struct game *game, const struct piece *vehicle);
/* Asks for the hits on those who were noted, as so many D6; with 0 dice, each man is hit once. */
void aboard_hit(struct game *game, const struct piece *vehicle, int dice);
/* After every command: forgets teams whose hits are known, and questions that have no team left. */
void aboard_settle(struct game *game);
