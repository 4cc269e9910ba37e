/* What each key does at the table: a game's own actions, and those that every game has. */
#pragma once

#include "controls.h"

enum bar { OFF_BAR, LAST_ON_BAR, ON_BAR, ALWAYS_ON_BAR };

/* Returns whether the key has a meaning. */
bool key_act(struct controls *controls, int key);
/* Adds the shared actions that have this place on the key bar. */
void key_add_shared_hints(const struct keymap *keymap, enum bar bar, struct hints *hints);
/* Adds a game's keys, its own and then the shared ones, as rows of name and help. */
void keys_describe(const struct ruleset *ruleset, struct view *view);
