/* Taking the sides of one plan to another scenario. */
#pragma once

#include "plan.h"

/*
 * A plan for that scenario, with these sides, platoons and armies in place of its own. It keeps the
 * rules too, unless the scenario has its own. NULL if there are errors.
 */
struct plan *plan_for_next_scenario(const struct plan *sides, const char *scenario,
				    struct problems *problems);
