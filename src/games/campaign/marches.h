/* Marches, and forced marches with their risk. */
#pragma once

#include "stacks.h"

extern const struct stack_roll march_roll;
extern const struct stack_roll forced_march_roll;
extern const struct command march_answers[];
extern const struct command forced_march_answers[];
extern const struct command march_commands[];

bool march_is_forced(const struct game *game, const struct piece *stack);
/* The chance that a forced march would lose the stack troops. */
struct phrase march_risk(const struct game *game, const struct piece *stack);
