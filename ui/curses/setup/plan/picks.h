/* The supports that a side starts with, picked from those on its army's list. */
#pragma once

#include "plan.h"

struct bill {
	int count;
	int cost;
	int unpriced; /* how many of them have no known cost */
};

int picks_count(const struct plan *plan, int side, const struct outline_entry *support);
struct bill picks_bill(const struct plan *plan, int side);

/* Sets how many of a support the side starts with, and commits. */
bool picks_set(struct plan *plan, int side, const struct outline_entry *support, int count);

/* These keep the picks in step with changes to the army's list. They do not commit. */
void picks_follow_name(struct plan *plan, int side, const char *old_name, const char *new_name);
void picks_drop_unlisted(struct plan *plan, int side);
