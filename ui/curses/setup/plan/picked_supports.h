/* The supports that a force starts with, picked from those on its army's list. */
#pragma once

#include "plan.h"

struct bill {
	int count;
	int cost;
	int unpriced; /* how many of them have no known cost */
	bool has_budget;
	int budget;
};

int supports_count_picked(const struct plan *plan, int force, const struct outline_entry *support);
struct bill supports_bill(const struct plan *plan, int force);

/* The field that holds a force's budget, or NULL if the game has none. */
const struct field *supports_budget_field(const struct plan *plan, int force);

/* How far the known costs are over the budget; 0 if they are not, or if there is none. */
int bill_excess(struct bill bill);

/* Sets how many of a support the force starts with, and commits. */
bool supports_pick(struct plan *plan, int force, const struct outline_entry *support, int count);

/* These keep the picked supports in step with changes to the army's list. They do not commit. */
void supports_follow_name(struct plan *plan, int force, const char *old_name, const char *new_name);
void supports_drop_unlisted(struct plan *plan, int force);
