/* The report's words for a game of Order Pool. */
#pragma once

#include "adjutant/narrator.h"

extern const struct narrator pool_narrator;
