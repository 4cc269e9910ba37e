/* The tables of the forces. Each begins with a row of headings, and has no column that is empty. */
#pragma once

#include "chronicle.h"

/* The order of battle: either the units of the force's list, or its supports and later arrivals. */
void forces_listed(const struct chronicle *chronicle, int force, bool supports, struct view *table);
/* The secret picks that were never brought on. It has none until the game is over. */
void forces_unused_picks(const struct chronicle *chronicle, int force, struct view *table);
/* Both sides' casualties, side by side. */
void forces_totals(const struct chronicle *chronicle, struct view *table);
/* The same for the platoons of one side. */
void forces_platoon_totals(const struct chronicle *chronicle, int side, struct view *table);
void forces_lost(const struct chronicle *chronicle, int force, struct view *table);
void forces_surviving(const struct chronicle *chronicle, int force, struct view *table);
