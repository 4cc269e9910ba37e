/* The Random Events that four sixes bring, and the end of the rain. */
#pragma once

#include "adjutant/command.h"

#define EVENT_HEADING "random-event"

extern const struct command coc_random_event_answers[];
extern const struct command coc_rain_answers[];
extern const struct command coc_block_jop_answers[];
extern const struct command coc_strike_area_answers[];
extern const struct command coc_strike_answers[];

const char *coc_event_title(const struct game *game, int face);
void coc_ask_random_event(struct game *game, int force);

/* Whether the Turn End is waiting for a question of its Random Event. */
bool coc_event_is_in_hand(const struct game *game);
