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

int picks_count(const struct plan *plan, int force, const struct outline_entry *support);
struct bill picks_bill(const struct plan *plan, int force);

/* The field that holds a force's budget, or NULL if the game has none. */
const struct field *picks_budget_field(const struct plan *plan, int force);

/* How far the known costs are over the budget; 0 if they are not, or if there is none. */
int bill_excess(struct bill bill);

/* Sets how many of a support the force starts with, and commits. */
bool picks_set(struct plan *plan, int force, const struct outline_entry *support, int count);

/* These keep the picks in step with changes to the army's list. They do not commit. */
void picks_follow_name(struct plan *plan, int force, const char *old_name, const char *new_name);
void picks_drop_unlisted(struct plan *plan, int force);
