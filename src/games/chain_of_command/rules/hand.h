/* The Phase in hand: how many Command Dice each force has, what it rolled, and what that means for
 * the next Phase. */
#pragma once

#include "records.h"

enum { FACE_TEAM = 1, FACE_SECTION, FACE_JUNIOR, FACE_SENIOR, FACE_POINT, FACE_SIX };
enum { SIXES_TO_KEEP_PHASE = 2, SIXES_TO_END_TURN = 3, SIXES_FOR_EVENT = 4 };

/* The Command Dice at the force's present Force Morale, without the red die. */
int coc_hand_size(const struct game *game, int force);
/* All that it rolls, the red die too. */
int coc_dice_due(const struct game *game, int force);

/* The hand of one of the active side's forces. */
struct hand *coc_hand(const struct game *game, int force);
bool coc_is_rolled(const struct hand *hand);
/* The hand from highest to lowest, and then the red die. */
void coc_hand_faces(const struct hand *hand, struct faces *faces);
/* Adds its `dice` and `unspent`. */
void coc_hand_json(const struct hand *hand, struct buffer *json);

/* Whether the force has a hand in this Phase, rolled or still to come. */
bool coc_plays(const struct game *game, const struct piece *force);
/* The first force whose hand is still to come, or NULL. */
struct piece *coc_next_roller(const struct game *game);
bool coc_any_hand_is_rolled(const struct game *game);
/* Sixes are never pooled, so this is the most in any one hand. */
int coc_most_sixes(const struct game *game);
/* Whether its sixes can bring a Random Event and end the final countdown. */
bool coc_hand_leads(const struct game *game, int force);
bool coc_hand_brings_event(const struct game *game, int force);
bool coc_event_is_rolled(const struct game *game);
/* Whether the force, which is the active side's, plays in the next Phase too. */
bool coc_goes_again(const struct game *game, const struct piece *force);

int coc_next_side(const struct game *game);
bool coc_turn_is_ending(const struct game *game);
/* The game is always in one of these three. The first is a mission's steps before Phase 1. */
bool coc_before_play(const struct game *game);
bool coc_in_phase(const struct game *game);
bool coc_in_turn_end(const struct game *game);
/* The open question about the force's starting Force Morale, or NULL. */
struct question *coc_starting_question(const struct game *game, int force);
bool coc_morale_is_known(const struct game *game, int force);
