/* Chain of Command's part of the report: what each unit is, and what became of it. */
#pragma once

#include "adjutant/narrator.h"

extern const struct narrator coc_narrator;
