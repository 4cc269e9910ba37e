/* Who goes on to the next game. All of it is our reading. */
#pragma once

#include "adjutant/losses.h"

extern const struct aftermath_rules coc_aftermath;
