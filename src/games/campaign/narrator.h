/* The report's words for a game of Map Campaign. */
#pragma once

#include "adjutant/narrator.h"

extern const struct narrator campaign_narrator;
