/*
 * What Shock and losses make of the forces. Commands change figures, Shock and markers, and leave
 * the consequences to this file, which is run after each of them.
 */
#pragma once

#include "group.h"

/* Judges every status, and raises the Force Morale tests for what has broken or been wiped out. */
void coc_judge_forces(struct game *game);

/* Whether the command has changed the Shock of any team that was in this group before it. */
bool coc_shock_has_changed(const struct game *game, const struct game *before,
			   const struct group *was);

/* Logs the total of each group of teams whose Shock the command has changed. */
void coc_log_totals(struct game *game);
