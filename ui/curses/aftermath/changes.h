/* The keys and boxes that change the row under the cursor. */
#pragma once

#include "desk.h"

/* What Enter does. */
void changes_open(struct desk *desk);

/* Digits, + and -, and Del. Returns whether the key was one of those. */
bool changes_handle(struct desk *desk, int key);

/* Goes back to what the rules propose, setting aside any list from an earlier visit. */
void changes_start_again(struct desk *desk);
