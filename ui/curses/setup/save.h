/* Saving parts of a plan in the data folder. The plan's message says where, or why not. */
#pragma once

#include "adjutant/plan.h"

/* Saves an army or the ticked terrain, under a name that no file has. */
bool save_part(struct plan *plan, int part, const char *title);

/*
 * The house rules replace the file that they came from only if it has this title and is just as it
 * was saved, so that nothing written by hand is lost.
 */
bool save_house_rules(struct plan *plan, const char *title);
