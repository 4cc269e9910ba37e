/* The keys or taps that a burst is made of, which its entry keeps in order. */
#pragma once

#include "entry.h"

/* A key that was pressed several times running is one press. A burst ends when it has this many. */
enum { BURST_MAX_PRESSES = BURST_MAX_PIECES };

struct keys {
	int count;
	struct press {
		const struct action *action;
		struct phrase path;
		int times;
	} presses[BURST_MAX_PRESSES];
};

/* False if the entry is not a burst. */
bool keys_read(const struct session *session, int entry, struct keys *keys);
void keys_write(struct journal *journal, const struct keys *keys);
/* Writes the command that they come to in this position; or nothing, if they cancel out. */
void keys_command(const struct game *game, const struct keys *keys, struct buffer *command);
/* Takes off the last key. */
void keys_take_back(struct keys *keys);
/* Names the last key, as pressed so many times: "Shock on Section 1 Bren." */
struct phrase keys_last_words(const struct game *game, const struct keys *keys, int times);
