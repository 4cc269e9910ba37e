/*
 * What Shock and losses make of the forces. Commands change figures, Shock and markers, and leave
 * the consequences to this file, which is run after each of them.
 */
#pragma once

#include "adjutant/game.h"

/* Judges every status, and raises the Force Morale tests for what has broken or been wiped out. */
void coc_judge_forces(struct game *game);

/* Logs the total of each group of teams whose Shock the command has changed. */
void coc_log_totals(struct game *game);
