/* What the writer of a list probably meant, and what to tell him. */
#pragma once

#include "adjutant/piece.h"

extern const struct likely_mistake coc_team_mistakes[];
extern const struct likely_mistake coc_item_mistakes[];

/* The `advice` of the fields that name a weapon. */
const char *coc_weapon_advice(const char *text);
