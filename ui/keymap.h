/* The key that the terminal gives to each action, answer, marker and page that a game names. */
#pragma once

#include "adjutant/ruleset.h"

enum { KEYMAP_MAX_ACTIONS = 60 };

struct keymap {
	const struct action *actions;
	char keys[KEYMAP_MAX_ACTIONS]; /* for each of them */
};

void keymap_begin(struct keymap *keymap, const struct ruleset *ruleset);
/* The game's action on this key, or NULL. */
const struct action *keymap_action(const struct keymap *keymap, int key);
/* The key for one of the game's actions, or for one that every game shares; or else 0. */
int keymap_key(const struct keymap *keymap, const char *name);
/* Each of these is 0 if there is no usual key. An answer is named by its first argument. */
int key_for_answer(const struct command *answer);
int key_for_skipping(void);
int key_for_aftermath(void);
int key_for_marker(const char *name);
int key_for_page(const struct panel *panel);
/* Puts keys in place of the names in the view's advice. */
void keymap_fill_advice(const struct keymap *keymap, struct view *view);
