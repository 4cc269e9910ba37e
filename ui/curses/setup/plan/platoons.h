/* Giving a side more platoons, or fewer. Each edit commits, or says why not. */
#pragma once

#include "plan.h"

/* A side with one army has one force, itself. */
int plan_count_forces(const struct plan *plan, int side);

/* The ref of a side's force, counting from 0; or of its last, if it has too few. */
int plan_force(const struct plan *plan, int side, int place);

/*
 * Adds a platoon to a force's side, after any others, with a copy of that force's list. A side's
 * single army becomes its first platoon.
 */
bool platoon_add(struct plan *plan, int force);

/* If that leaves one platoon, the side takes over its army, supports and settings. */
bool platoon_remove(struct plan *plan, int platoon);
