/* Asking a step's question of each stack in turn, and showing what each face does. */
#pragma once

#include "records.h"
#include "stacks.h"

extern const struct question_kind campaign_questions[QUESTION_COUNT];

/* NULL if the step asks nothing. */
const struct stack_roll *rolls_of_step(int step);
void roll_ask(struct game *game, const struct stack_roll *roll, const struct piece *stack);
/* Asks the roll of the step in hand, of every stack that it is due from. */
void rolls_ask(struct game *game);
/* Whether an open question still has its point. */
bool roll_stands(const struct game *game, const struct question *question);
void rolls_settle(struct game *game);
