/*
 * What a command changed, field by field: `set KEY OLD NEW`, where a key is `turn`, `p7.shock`
 * (the piece in slot 7), `p7+overwatch` (its marker) or `q1.text` (a question). Opening a save
 * applies these and runs no rules, so a game outlives any correction to them.
 */
#pragma once

#include "adjutant/game.h"
#include "line.h"

/* Every item of a line is this many words, the first of which says what it is. */
enum { ITEM_WORDS = 4 };

enum direction { FORWARDS, BACKWARDS };

void changes_write(struct journal *journal, const struct setup *setup, const struct state *from,
		   const struct state *to);

/*
 * Applies the `set` items among a line's words from `first` on. Fails, leaving the state unusable,
 * on a name it does not know or an old value that is not the present one.
 */
bool changes_apply(const struct line *line, int first, enum direction direction,
		   const struct setup *setup, struct state *state);
/* Whether any of those items changes this piece of the state, or a part of it. */
bool changes_touch(const struct line *line, int first, const struct state *state, int unit);
