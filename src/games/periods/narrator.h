/* The report's words for a game of Periods. */
#pragma once

#include "adjutant/narrator.h"

extern const struct narrator periods_narrator;
