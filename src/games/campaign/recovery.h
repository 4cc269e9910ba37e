/* A general's roll to bring his stack back to order. */
#pragma once

#include "adjutant/question.h"
#include "stacks.h"

extern const struct stack_roll recovery_roll;
extern const struct command recovery_answers[];

bool recovery_is_hopeless(const struct game *game, const struct question *question);
