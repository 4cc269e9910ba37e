/* Making a plan from files, and replacing its parts with other files. */
#pragma once

#include "plan.h"

/* Each returns NULL if there are errors. */
struct plan *plan_from_scenario(const char *source, struct problems *problems);
struct plan *plan_from_tree(const struct node *scenario, struct problems *problems);
struct plan *plan_from_armies(const struct ruleset *ruleset, const char *first, const char *second,
			      struct problems *problems);

/* Replaces an army, the terrain or the rules with a file's. */
bool plan_use_army(struct plan *plan, int force, const char *source);
bool plan_use_terrain(struct plan *plan, const char *source);
bool plan_use_rules(struct plan *plan, const char *source, const char *title);

/* Renames a side, and everything that refers to it by name. Does not commit. */
void plan_name_side(struct plan *plan, int side, const char *name);

/* Rewrites the keys that name a side or a feature with its new name, or removes them if that is
 * NULL. */
void plan_follow_piece(struct plan *plan, const struct piece *piece, const char *name);
