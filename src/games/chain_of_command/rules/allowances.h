/* What a mission gives each side before play: support points, Chain of Command points and free
 * moves. Each may be rolled for, and its dice may have to be looked up first. */
#pragma once

#include "adjutant/mission.h"
#include "records.h"

enum allowance { ALLOWANCE_SUPPORT, ALLOWANCE_POINTS, ALLOWANCE_FREE_MOVES };

/* Asks `figure` if the mission's dice are to come from the players' book, and have not yet. */
void coc_look_up_allowance(struct game *game, enum allowance allowance);
/* Asks each side that has dice for it, the attacker first. */
void coc_ask_allowance(struct game *game, enum allowance allowance);
/* A side's dice, number or ALLOWANCE_HALF; "" if it has none, or they are not known. */
struct phrase coc_allowance(const struct game *game, enum allowance allowance, int side);

/* Whether the mission has to work out a budget for the side, since the scenario gave it none. */
bool coc_lacks_budget(const struct game *game, int side);

/* These two follow the answers. */
void coc_give_support(struct game *game);
void coc_give_starting_points(struct game *game);

struct rolling {
	char expression[WORD_SIZE];
};

extern const struct field coc_rolling_fields[];
struct dice coc_rolling_dice(const struct game *game, const struct question *question);
/* Whether a question that has such dice can be answered with them. */
bool coc_rolling_is_sound(const struct question *question);
extern const struct command coc_allowance_answers[];
extern const struct command coc_total_answers[];
/* `allot`. */
extern const struct command coc_allowance_commands[];
