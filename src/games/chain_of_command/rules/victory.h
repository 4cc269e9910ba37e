/* A mission's conditions of victory. One that is met is put to the players, who have the last word.
 */
#pragma once

#include "adjutant/mission.h"
#include "records.h"

/* The checklist's entry for what is logged and asked here. */
#define VICTORY_HEADING "victory"

struct claim {
	int condition; /* its index in the mission */
};
QUESTION_RECORD(claim, coc_claim, QUESTION_VICTORY);

extern const struct field coc_claim_fields[];
extern const struct command coc_victory_answers[];

/* The next of the game's conditions after `after`, which is NULL to begin; or NULL. */
const struct condition *coc_next_condition(const struct game *game, const struct condition *after);

/* NOLINTBEGIN(bugprone-macro-parentheses): the loop's variable is declared here. */
#define FOR_CONDITIONS(each, game)                                                                 \
	for (const struct condition *each = coc_next_condition(game, NULL); each;                  \
	     each = coc_next_condition(game, each))
/* NOLINTEND(bugprone-macro-parentheses) */

/* The objective that a condition names. NULL if it is not about one. */
struct piece *coc_objective_of(const struct game *game, const struct condition *condition);
/* The side that would win by it now. For a countdown that is the objective's holder, if any. */
int coc_claimant(const struct game *game, const struct condition *condition);
/* The units that have left, the Jump-Off Points captured or the Phases ended, as it counts them. */
int coc_tally(const struct game *game, const struct condition *condition);
/* The condition that ended the game, or NULL. */
const struct condition *coc_winning_condition(const struct game *game);
/* How that condition was met, as a sentence. */
struct phrase coc_grounds_of_victory(const struct game *game);

/* Says that a condition is met, and asks whether that wins the game. */
void coc_claim_victory(struct game *game, const struct condition *condition);
/* Claims each condition that the command in hand has met, and drops claims that it has undone. */
void coc_judge_victory(struct game *game);
/* Adds the Phases of the Turn that is ending to the game's count. */
void coc_count_phases(struct game *game);
/* Whether all that a save says about objectives and victory fits its mission. */
bool coc_contest_is_sound(const struct game *game);
