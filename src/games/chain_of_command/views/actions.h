/* The actions at the table, and when each matters. */
#pragma once

#include "adjutant/action.h"

extern const struct action coc_actions[];
