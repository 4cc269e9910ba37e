/* The markers, and what damage stops a vehicle from doing. */
#pragma once

#include "adjutant/game.h"

extern const struct marker coc_markers[];

/* Takes off a marker, if it is on, for a deed such as "moving". */
void coc_lift_marker(struct game *game, struct piece *troops, int marker, const char *deed);
/* For the markers from MARKER_MUST_ENGAGE on: "it needs one more to hit". */
const char *coc_damage_meaning(int marker);
/* " (1st ed.)" while those meanings go with that edition's tables, or else "". */
const char *coc_damage_label(const struct game *game);
/* Objects to the command for each of these markers that the troops have. The list ends with 0. */
void coc_object_to_damage(struct game *game, const struct piece *troops, const int *markers);
/* Troops who fire from a building give themselves away. */
void coc_spot_firer(struct game *game, struct piece *troops);
