/* The rules in our own words, and the tutorial. */
#pragma once

#include "adjutant/ruleset.h"

extern const struct topic coc_topics[];
extern const struct lesson coc_lessons[];
