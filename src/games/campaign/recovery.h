/* A general's roll to bring his stack back to order. */
#pragma once

#include "stacks.h"

extern const struct stack_roll recovery_roll;
extern const struct command recovery_answers[];
