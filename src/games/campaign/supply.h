/* What a stack loses for want of supply. The players' own table gives the figure. */
#pragma once

#include "stacks.h"

extern const struct stack_roll attrition_roll;
extern const struct command attrition_answers[];
