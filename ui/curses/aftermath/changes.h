/* The keys and boxes that change the row under the cursor. */
#pragma once

#include "screen_state.h"

/* What Enter does. */
void changes_open(struct aftermath_screen *after);

/* Digits, + and -, and Del. Returns whether the key was one of those. */
bool changes_handle(struct aftermath_screen *after, int key);

/* Goes back to what the rules propose, setting aside any list from an earlier visit. */
void changes_start_again(struct aftermath_screen *after);
