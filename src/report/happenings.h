/* What happened: the things that are told alike in every game, and what is worth telling. */
#pragma once

#include "adjutant/narrator.h"

extern const struct deed note_deed;
/* Its subject is a force, and its amount how far that force's gauge fell. */
extern const struct deed gauge_deed;

/* Finds the step's changes, and tells them: the game's own, and those that any game may have. */
void happenings_tell_step(struct telling *telling, bool with_gauges);

/*
 * Adds up what is counted in each scene, picks the turning points, and gives an amount of 0 to all
 * that is not to be told. `opening` has each force's gauge at the start, by its ref.
 */
void happenings_condense(struct story *story, const int *opening);
