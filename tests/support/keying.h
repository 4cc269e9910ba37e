/* Playing as the terminal and the phones do: by keys, and from a seat that signs what it does. */
#pragma once

#include "playing.h"

enum { TERMINAL = 0 };

/* What follows comes from this side's or platoon's phone, or from the TERMINAL. */
void sign_as(int force);

/* Presses each of a burst's keys with the piece selected. Returns the last one's refusal, or "". */
struct phrase press_keys(const char *path, const char *keys);

/* Each runs as whoever has signed, and returns all that it says, or its refusal. */
struct phrase give(const char *command);
struct phrase tap_undo(void);
/* What the Undo button of that seat names. */
struct phrase undo_button(void);
