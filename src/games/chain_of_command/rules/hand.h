/* The Phase in hand: how many Command Dice a side has, what it rolled, and what that means for the
 * next Phase. */
#pragma once

#include "adjutant/game.h"

enum { FACE_TEAM = 1, FACE_SECTION, FACE_JUNIOR, FACE_SENIOR, FACE_POINT, FACE_SIX };
enum { SIXES_TO_KEEP_PHASE = 2, SIXES_TO_END_TURN = 3, SIXES_FOR_EVENT = 4 };

/* The Command Dice at the side's present Force Morale, without the red die. */
int coc_hand_size(const struct game *game, int side);
/* All that the active side rolls, the red die too. */
int coc_dice_due(const struct game *game);
bool coc_hand_is_rolled(const struct game *game);
/* The hand from highest to lowest, and then the red die. */
void coc_hand_faces(const struct game *game, struct faces *faces);
int coc_next_side(const struct game *game);
bool coc_turn_is_ending(const struct game *game);
bool coc_in_phase(const struct game *game);
/* The open question about the side's starting Force Morale, or NULL. */
struct question *coc_starting_question(const struct game *game, int side);
bool coc_morale_is_known(const struct game *game, int side);
