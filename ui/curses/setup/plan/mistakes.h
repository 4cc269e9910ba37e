/* What the loader would warn of in a plan's pieces, and settling it as they are edited. */
#pragma once

#include "plan.h"

/* Adds a line for each mistake about an entry. */
void describe_mistakes(const struct plan *plan, int part, int index, struct view *view);

/*
 * Commits an edit to the entry or its members, as plan_commit does. If that makes an entry with no
 * `kind` look like another kind, as a leader and more men make a team a section, it becomes one.
 */
bool commit_and_infer_kind(struct plan *plan, int part, int index, struct phrase message);
